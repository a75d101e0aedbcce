import { DECK_LIMITS, KEYWORDS_PER_CARD } from './limits.ts';

export type DeckKind = 'aster' | 'search';

/** Room for the three cards that begin a deck, its keywords and one card more, each with its line end. */
const HEAD_LENGTH = 82 * (4 + DECK_LIMITS.keywords / KEYWORDS_PER_CARD);

/** Columns 73-80 may hold a sequence number. */
const numbersOn = (card = ''): string[] =>
  /^[\s\d]*$/.test(card.slice(0, 72)) ? (card.slice(0, 72).match(/\d+/g) ?? []) : [];

/** Which program a text is punched for, by its first cards. A deck with faults is still a deck. */
export function deckKind(text: string): DeckKind | undefined {
  const cards = text
    .slice(0, HEAD_LENGTH)
    .replace(/^\s*\n/, '')
    .split(/\r\n|\r|\n/);
  const [sizes, units] = [numbersOn(cards[0]), numbersOn(cards[1])];
  if (sizes.length < 2 || units.length < 7) return undefined;
  // The first cards of the two are often punched alike. After the keywords, ASTER has a title and SEARCH a number.
  const afterKeywords = cards[3 + Math.ceil(Number(sizes[0]) / KEYWORDS_PER_CARD)] ?? '';
  const hasSearchHead = units.length > 8 || /^.{5} {0,4}\S/.test(cards[2] ?? '');
  return hasSearchHead && /^( [\s\d-]*)?$/.test(afterKeywords.slice(0, 72)) ? 'search' : 'aster';
}
