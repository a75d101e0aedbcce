/** The cards that the decks of ASTER and SEARCH have in common. */
import { KEYWORD_COLUMNS, KEYWORDS_PER_CARD } from '../../catalogue/deck/limits.ts';
import { MACHINE_LIMITS } from '../limits.ts';
import type { Inspector } from './inspector.ts';

const READER_AND_PRINTER: Record<number, string> = { 5: 'the card reader', 6: 'the printer' };
/** No printed routine uses NFICH8. */
const UNUSED_FILE = 8;

export function readUnits(cards: Inspector, count: number): void {
  cards.next('units', `the unit numbers of NFICH1-${count}`);
  const given = new Map<number, string>();
  for (let file = 1; file <= count; file++) {
    const name = `NFICH${file}`;
    const unit = cards.integerIn(name, 5, file === UNUSED_FILE ? 0 : 1, 99_999);
    const owner = READER_AND_PRINTER[unit] ?? given.get(unit);
    if (owner) cards.fault(`unit ${unit} is given twice: to ${name} and to ${owner}`);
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
    cards.next('keywords', `keyword ${keywords.length + 1} of ${count}`);
    for (let place = 0; place < KEYWORDS_PER_CARD && keywords.length < count; place++) {
      const keyword = cards.text(`keyword ${keywords.length + 1}`, KEYWORD_COLUMNS).trimEnd();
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
  for (let place = 1; place <= MACHINE_LIMITS.keywordsOnCard; place++) {
    const number = cards.integer(`keyword number ${place}`, 3);
    if (number === 0) ended = true;
    else if (number < 0 || number > keywordCount)
      cards.fault(`keyword ${number} is out of range: NBTERM is ${keywordCount}`);
    else if (Number.isNaN(number)) continue;
    else if (ended) cards.fault(`keyword ${number} follows an empty field, where the program stops reading`);
    else {
      vet?.(number - 1);
      keywords.push(number - 1);
    }
  }
  return keywords;
}

/** The card that ends a list is read with the same FORMAT, so a word after its -1 would stop the program. */
export function readEnd(cards: Inspector): void {
  for (let place = 1; place <= MACHINE_LIMITS.keywordsOnCard; place++) cards.integer('a field after the end mark', 3);
}
