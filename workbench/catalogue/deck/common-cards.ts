/** The cards that the decks of ASTER and SEARCH have in common. */
import { CAUSE, EXPECTED, FIELD } from '../../report/wording/decks.ts';
import type { Inspector } from './inspector.ts';
import { DECK_LIMITS, KEYWORD_COLUMNS, KEYWORDS_PER_CARD } from './limits.ts';

const READER_AND_PRINTER = [5, 6];
const KEYWORD_NUMBERS = Array.from({ length: DECK_LIMITS.keywordsOnCard }, (_, index) =>
  FIELD.keywordNumber({ number: index + 1 }),
);
/** No printed routine uses NFICH8. */
const UNUSED_FILE = 8;

export function readUnits(cards: Inspector, count: number): void {
  cards.next('units', EXPECTED.units({ count }));
  const given = new Map<number, string>();
  for (let file = 1; file <= count; file++) {
    const name = `NFICH${file}`;
    const unit = cards.integerIn(name, 5, file === UNUSED_FILE ? 0 : 1, 99_999);
    const other = given.get(unit);
    if (READER_AND_PRINTER.includes(unit)) cards.fault(CAUSE.unitOfDevice({ unit, file: name }));
    else if (other) cards.fault(CAUSE.unitTwice({ unit, file: name, other }));
    if (unit > 0) given.set(unit, name);
  }
  // The cards of the two programs are often punched alike.
  if (count < 9) cards.integer('NFICH9', 5);
  cards.restIsBlank();
}

/** `vet` sees each keyword while its field is the current one. */
export function readKeywords(
  cards: Inspector,
  count: number,
  vet?: (keyword: string, index: number) => void,
): string[] {
  const keywords: string[] = [];
  while (keywords.length < count) {
    cards.next('keywords', EXPECTED.keyword({ number: keywords.length + 1, count }));
    for (let place = 0; place < KEYWORDS_PER_CARD && keywords.length < count; place++) {
      const keyword = cards.text(FIELD.keyword({ number: keywords.length + 1 }), KEYWORD_COLUMNS).trimEnd();
      vet?.(keyword, keywords.length);
      keywords.push(keyword);
    }
    cards.restIsBlank();
  }
  return keywords;
}

/** The 25 keyword numbers of a document or a question, counted from 0. `vet` sees each as it is read. */
export function readKeywordNumbers(cards: Inspector, keywordCount: number, vet?: (keyword: number) => void): number[] {
  const keywords: number[] = [];
  let ended = false;
  for (const field of KEYWORD_NUMBERS) {
    const number = cards.integer(field, 3);
    if (number === 0) ended = true;
    else if (number < 0 || number > keywordCount) cards.fault(CAUSE.noSuchKeyword({ number, count: keywordCount }));
    else if (Number.isNaN(number)) continue;
    else if (ended) cards.fault(CAUSE.afterEmptyField({ number }));
    else {
      vet?.(number - 1);
      keywords.push(number - 1);
    }
  }
  return keywords;
}

/** The card that ends a list is read with the same FORMAT, so a word after its -1 would stop the program. */
export function readEnd(cards: Inspector): void {
  for (let place = 1; place <= DECK_LIMITS.keywordsOnCard; place++) cards.integer(FIELD.afterEnd(), 3);
}
