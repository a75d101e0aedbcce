import { CAUSE, EXPECTED, FIELD, HINT } from '../../report/wording/decks.ts';
import { readEnd, readKeywordNumbers, readKeywords, readUnits } from './common-cards.ts';
import { faultless, type Inspection, type Inspector, inspect } from './inspector.ts';
import { DECK_LIMITS, highestWeight } from './limits.ts';

export interface SearchDeck {
  readonly x: number;
  readonly y: number;
  /** Asked without the thesaurus. Keywords are numbered from 0. */
  readonly questions: readonly number[][];
  /** Asked with it. */
  readonly batches: readonly { readonly weight: number; readonly questions: readonly number[][] }[];
  /** Without the empty lines at the end of the file. */
  readonly cards: readonly string[];
}

/** The collection for which ASTER filled a pack. */
export interface FilledFor {
  /** As punched, without their trailing blanks. */
  readonly keywords: readonly string[];
  readonly documents: number;
  /** The most keywords on one document. */
  readonly longestDocument: number;
}

const LARGEST_HALFWORD = 32_767;

/** Undefined for the negative number that ends a list. */
function readQuestion(cards: Inspector, keywordCount: number): number[] | undefined {
  cards.next('question', EXPECTED.question());
  if (cards.isBlank) cards.faultOnCard(CAUSE.emptyQuestion());
  if (!(cards.integer(FIELD.questionNumber(), 5) < 0)) return readKeywordNumbers(cards, keywordCount);
  readEnd(cards);
  cards.recast('end');
  return undefined;
}

function readBatch(cards: Inspector, keywordCount: number, longestDocument: number): SearchDeck['batches'][number] {
  cards.next('weight', EXPECTED.variables({ names: ['NPARAM'] }), HINT.weight());
  if (cards.isBlank) cards.faultOnCard(CAUSE.emptyWeight());
  const weight = cards.integer('NPARAM', 5);
  if (weight < 0) cards.fault(CAUSE.weightExpected());
  if (weight > LARGEST_HALFWORD) cards.fault(CAUSE.pastHalfword({ weight }));
  cards.restIsBlank();
  cards.stopAtFault();
  const questions: number[][] = [];
  for (let asked = readQuestion(cards, keywordCount); asked; asked = readQuestion(cards, keywordCount)) {
    if (questions.push(asked) === DECK_LIMITS.questionsInBatch + 1) {
      cards.faultOnCard(CAUSE.batchTooLong());
    }
    if (weight > highestWeight(asked.length, keywordCount, longestDocument)) {
      cards.faultOnCard(CAUSE.weightOverflows({ weight }));
    }
  }
  return { weight, questions };
}

/** With a pack's label, also checks that ASTER filled that pack for this deck. */
export function inspectSearchDeck(text: string, label?: FilledFor): Inspection<SearchDeck> {
  return inspect(text, (cards) => {
    const size = (name: string, min: number, max: number, onPack: number | undefined): number => {
      const value = cards.integerIn(name, 5, min, max);
      if (value >= min && value <= max && onPack !== undefined && value !== onPack) {
        cards.fault(CAUSE.otherSize({ name, value, onPack }));
      }
      return value;
    };
    cards.next('sizes', EXPECTED.variables({ names: ['NBTERM', 'NBDOC', 'NBQUES'] }));
    const keywordCount = size('NBTERM', 1, DECK_LIMITS.keywords, label?.keywords.length);
    size('NBDOC', 2, DECK_LIMITS.documents, label?.documents);
    const questionCount = cards.integerIn('NBQUES', 5, 0, 99_999);
    cards.stopAtFault();
    cards.restIsBlank();
    readUnits(cards, 9);
    cards.next('severities', EXPECTED.variables({ names: ['X', 'Y'] }));
    const [x, y] = ['X', 'Y'].map((name) => cards.real(name, 2).value);
    cards.restIsBlank();
    readKeywords(cards, keywordCount, (keyword, index) => {
      if (!label || keyword === label.keywords[index]) return;
      cards.fault(CAUSE.otherKeyword({ number: index + 1, keyword, onPack: label.keywords[index] }));
      cards.stopAtFault();
    });
    const questions: number[][] = [];
    for (let asked = readQuestion(cards, keywordCount); asked; asked = readQuestion(cards, keywordCount)) {
      if (questions.push(asked) >= questionCount) break;
    }
    const batches: SearchDeck['batches'][number][] = [];
    while (!cards.atEnd) batches.push(readBatch(cards, keywordCount, label?.longestDocument ?? 1));
    return { x, y, questions, batches, cards: cards.taken };
  });
}

/** Throws a DeckError if SEARCH would misread the deck. */
export function readSearchDeck(text: string, label?: FilledFor): SearchDeck {
  return faultless(inspectSearchDeck(text, label));
}
