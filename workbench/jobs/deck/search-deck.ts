import { highestWeight } from '../../catalogue/deck/limits.ts';
import { MACHINE_LIMITS } from '../limits.ts';
import type { PackLabel } from '../pack/pack.ts';
import { readEnd, readKeywordNumbers, readKeywords, readUnits } from './common-cards.ts';
import { faultless, type Inspection, type Inspector, inspect } from './inspector.ts';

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

const LARGEST_HALFWORD = 32_767;
const OTHER_DECK = 'ASTER filled the pack from another deck';

/** Undefined for the negative number that ends a list. */
function readQuestion(cards: Inspector, keywordCount: number): number[] | undefined {
  cards.next('question', 'a question, or the -1 that ends the questions');
  if (cards.isBlank) cards.faultOnCard('an empty card here is a question with no keyword; remove it, or number it');
  if (!(cards.integer('the question number', 5) < 0)) return readKeywordNumbers(cards, keywordCount);
  readEnd(cards);
  cards.recast('end');
  return undefined;
}

function readBatch(cards: Inspector, keywordCount: number, longestDocument: number): SearchDeck['batches'][number] {
  cards.next('weight', 'NPARAM', 'if this is a question, correct NBQUES on card 1');
  if (cards.isBlank) cards.faultOnCard('an empty card here is a weight of 0; remove it, or punch the 0');
  const weight = cards.integer('NPARAM', 5);
  if (weight < 0) cards.fault('a weight is expected here: once NBQUES questions are read, no negative number follows');
  if (weight > LARGEST_HALFWORD) cards.fault(`NPARAM is ${weight}, and a halfword holds ${LARGEST_HALFWORD} at most`);
  cards.restIsBlank();
  cards.stopAtFault();
  const questions: number[][] = [];
  for (let asked = readQuestion(cards, keywordCount); asked; asked = readQuestion(cards, keywordCount)) {
    if (questions.push(asked) === MACHINE_LIMITS.questionsInBatch + 1) {
      cards.faultOnCard('a 26th question would spill into the first; end the batch with -1 and give the weight again');
    }
    if (weight > highestWeight(asked.length, keywordCount, longestDocument)) {
      cards.faultOnCard(`with a weight of ${weight}, this question's correlations can overflow a word`);
    }
  }
  return { weight, questions };
}

/** With a pack's label, also checks that ASTER filled that pack for this deck. */
export function inspectSearchDeck(text: string, label?: PackLabel): Inspection<SearchDeck> {
  return inspect(text, (cards) => {
    const size = (name: string, min: number, max: number, things: string, onPack: number | undefined): number => {
      const value = cards.integerIn(name, 5, min, max, ` ${things}`);
      if (value >= min && value <= max && value !== (onPack ?? value)) {
        cards.fault(`${name} is ${value}, but ${OTHER_DECK}, of ${onPack} ${things}`);
      }
      return value;
    };
    cards.next('sizes', 'NBTERM, NBDOC and NBQUES');
    const keywordCount = size('NBTERM', 1, MACHINE_LIMITS.keywords, 'keywords', label?.keywords.length);
    size('NBDOC', 2, MACHINE_LIMITS.documents, 'documents', label?.documents);
    const questionCount = cards.integerIn('NBQUES', 5, 0, 99_999);
    cards.stopAtFault();
    cards.restIsBlank();
    readUnits(cards, 9);
    cards.next('severities', 'X and Y');
    const [x, y] = ['X', 'Y'].map((name) => cards.real(name, 2).value);
    cards.restIsBlank();
    readKeywords(cards, keywordCount, (keyword, index) => {
      if (!label || keyword === label.keywords[index]) return;
      cards.fault(`keyword ${index + 1} is "${keyword}", but ${OTHER_DECK}, where it is "${label.keywords[index]}"`);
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
export function readSearchDeck(text: string, label?: PackLabel): SearchDeck {
  return faultless(inspectSearchDeck(text, label));
}
