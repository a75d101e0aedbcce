import type { Decimal } from '../../../emulator/hex-float.ts';
import { type Collection, collectionFromRows } from '../../core/collection.ts';
import { CAUSE, EXPECTED, FIELD, HINT } from '../../report/wording/decks.ts';
import { readEnd, readKeywordNumbers, readKeywords, readUnits } from './common-cards.ts';
import { faultless, type Inspection, type Inspector, inspect } from './inspector.ts';
import { DECK_LIMITS } from './limits.ts';

export interface CutoffCard {
  readonly cutoff: number;
  readonly decimal: Decimal;
  readonly findsCliques: boolean;
  readonly spoilsMatrix: boolean;
}

export interface AsterDeck {
  readonly collection: Collection;
  readonly cutoffs: readonly CutoffCard[];
  /** Without the empty lines at the end of the file. */
  readonly cards: readonly string[];
}

/** RWDATA holds this many documents at a time, and never goes back. */
const BLOCK = 100;
/** An I5 and one or more I3, all right-justified. */
const DOCUMENT_CARD = /^(?: {4}\d| {3}\d\d| {2}\d{3})(?: {2}\d| \d\d|\d{3})+$/;
/** Ten thousand times the cutoff must fit a word. */
const HIGHEST_CUTOFF = 214_748;

function readCutoff(cards: Inspector, before?: CutoffCard): CutoffCard {
  const isFirst = !before;
  cards.next('cutoff', EXPECTED.cutoff(), isFirst ? undefined : HINT.cutoff());
  if (cards.isBlank) cards.faultOnCard(CAUSE.emptyCutoff());
  const { value, decimal } = cards.real('CUTOFF', isFirst ? 3 : 2);
  if (value < 0 || value > HIGHEST_CUTOFF)
    cards.fault(CAUSE.outOfRange({ name: 'CUTOFF', value, min: 0, max: HIGHEST_CUTOFF }));
  let findsCliques = true;
  let spoilsMatrix = false;
  if (!isFirst) {
    if (cards.integerIn('IPTCOS', 5, 0, 2) === 2 && before.spoilsMatrix) {
      cards.fault(CAUSE.matrixSpoiled());
    }
    const ndisk = cards.integerIn('NDISK', 5, 0, 6);
    findsCliques = cards.integerIn('ICLIM', 5, 0, 2) !== 2;
    spoilsMatrix = findsCliques && ndisk === 3;
    cards.integerIn('ICONN', 5, 0, 2);
  }
  cards.restIsBlank();
  return { cutoff: value, decimal, findsCliques, spoilsMatrix };
}

function readDocuments(cards: Inspector, keywordCount: number, documentCount: number): Set<number>[] {
  const rows = Array.from({ length: documentCount }, () => new Set<number>());
  let highest = 0;
  for (;;) {
    cards.next('document', EXPECTED.document(), highest === 0 ? HINT.document({ count: documentCount }) : undefined);
    const number = cards.integer(FIELD.documentNumber(), 5);
    if (number < 1) {
      // Before the last document, an empty card is more likely a stray line or a deck cut short.
      if (cards.isBlank && highest < documentCount) {
        cards.faultOnCard(CAUSE.emptyDocument());
        cards.stopAtFault();
      }
      if (number === 0) cards.restIsBlank();
      else readEnd(cards);
      cards.recast('end');
      return rows;
    }
    if (number > documentCount) cards.fault(CAUSE.noSuchDocument({ number, count: documentCount }));
    else if (Math.ceil(number / BLOCK) < Math.ceil(highest / BLOCK)) {
      cards.fault(CAUSE.outOfOrder({ number, after: highest }));
    } else if (number > highest) highest = number;
    // A card with no number at all is most likely a title, and the rest of it would only add noise.
    if (Number.isNaN(number)) continue;
    const row = rows[number - 1] ?? new Set();
    readKeywordNumbers(cards, keywordCount, (keyword) => {
      if (row.has(keyword)) cards.fault(CAUSE.keywordTwice({ number: keyword + 1, document: number }));
      row.add(keyword);
    });
  }
}

export function inspectAsterDeck(text: string): Inspection<AsterDeck> {
  return inspect(text, (cards) => {
    cards.next('sizes', EXPECTED.variables({ names: ['NBTERM', 'NBDOC'] }));
    const keywordCount = cards.integerIn('NBTERM', 5, 1, DECK_LIMITS.keywords);
    const documentCount = cards.integerIn('NBDOC', 5, 1, DECK_LIMITS.documents);
    cards.stopAtFault();
    cards.integer('NBQUES', 5);
    cards.restIsBlank();
    readUnits(cards, 8);
    const cutoffs = [readCutoff(cards)];
    const keywords = readKeywords(cards, keywordCount);
    const titles = Array.from({ length: documentCount }, (_, index) => {
      cards.next('title', EXPECTED.title({ number: index + 1, count: documentCount }));
      const title = cards.text(FIELD.title({ number: index + 1 }), 80).trimEnd();
      if (DOCUMENT_CARD.test(title) && Number(title.slice(0, 5)) <= documentCount) {
        cards.fault(CAUSE.titleMissing({ number: index + 1 }));
      }
      return title;
    });
    const rows = readDocuments(cards, keywordCount, documentCount);
    while (!cards.atEnd) cutoffs.push(readCutoff(cards, cutoffs.at(-1)));
    return { collection: collectionFromRows(titles, keywords, rows), cutoffs, cards: cards.taken };
  });
}

/** Throws a DeckError if ASTER would misread the deck. */
export function readAsterDeck(text: string): AsterDeck {
  return faultless(inspectAsterDeck(text));
}
