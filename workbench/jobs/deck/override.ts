/** Options that take the place of cards. Every other card keeps its number. */
import { inspectAsterDeck } from '../../catalogue/deck/aster-deck.ts';
import { cardsOf } from '../../catalogue/deck/cards.ts';
import type { SearchJobOptions } from '../options.ts';
import { cutoffCards, deckOf, realField } from './fields.ts';

/** The cutoff or the severities. */
const THIRD = 2;

export function withCutoffs(deck: string, cutoffs: readonly number[]): string {
  if (cutoffs.length === 0) return deck;
  const cards = cardsOf(deck);
  if (cards.length <= THIRD) return deck;
  const [first, ...others] = cutoffCards(cutoffs);
  cards[THIRD] = first;
  const end = inspectAsterDeck(deckOf(cards)).layout.findIndex(({ kind }) => kind === 'end');
  // Where the documents have no end, the check or the program says so.
  return deckOf(end < 0 ? cards : [...cards.slice(0, end + 1), ...others]);
}

export function withSeverities(deck: string, { severityX, severityY }: SearchJobOptions): string {
  if (severityX === undefined && severityY === undefined) return deck;
  const cards = cardsOf(deck);
  if (cards.length <= THIRD) return deck;
  const card = cards[THIRD].padEnd(10);
  const x = severityX === undefined ? card.slice(0, 5) : realField('severityX', severityX);
  const y = severityY === undefined ? card.slice(5, 10) : realField('severityY', severityY);
  return deckOf(cards.with(THIRD, x + y + card.slice(10)));
}
