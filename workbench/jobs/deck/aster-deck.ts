import type { Decimal } from '../../../emulator/hex-float.ts';
import { type Collection, collectionFromRows } from '../../core/collection.ts';
import { MACHINE_LIMITS } from '../limits.ts';
import { readEnd, readKeywordNumbers, readKeywords, readUnits } from './common-cards.ts';
import { faultless, type Inspection, type Inspector, inspect } from './inspector.ts';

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
  cards.next('cutoff', 'the first cutoff', isFirst ? '' : 'after the documents end, each card is a cutoff');
  if (cards.isBlank) cards.faultOnCard('an empty card here is a cutoff of 0; punch the 0 if that is meant');
  const { value, decimal } = cards.real('CUTOFF', isFirst ? 3 : 2);
  if (value < 0 || value > HIGHEST_CUTOFF) cards.fault(`CUTOFF is ${value}, and must be from 0 to ${HIGHEST_CUTOFF}`);
  let findsCliques = true;
  let spoilsMatrix = false;
  if (!isFirst) {
    if (cards.integerIn('IPTCOS', 5, 0, 2) === 2 && before.spoilsMatrix) {
      cards.fault('IPTCOS is 2, but NDISK 3 has written over the similarities; compute them again with 1');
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
    const hint = highest === 0 ? `NBDOC is ${documentCount}, so the titles have ended` : '';
    cards.next('document', 'a document, or the -1 that ends the documents', hint);
    const number = cards.integer('the document number', 5);
    if (number < 1) {
      // Before the last document, an empty card is more likely a stray line or a deck cut short.
      if (cards.isBlank && highest < documentCount) {
        cards.faultOnCard('an empty card ends the documents here, too soon; remove it, or punch -1 if that is meant');
        cards.stopAtFault();
      }
      if (number === 0) cards.restIsBlank();
      else readEnd(cards);
      cards.recast('end');
      return rows;
    }
    if (number > documentCount) cards.fault(`document ${number} is out of range: NBDOC is ${documentCount}`);
    else if (Math.ceil(number / BLOCK) < Math.ceil(highest / BLOCK)) {
      cards.fault(
        `document ${number} is out of order: it follows ${highest}, and RWDATA has left its block of ${BLOCK}`,
      );
    } else if (number > highest) highest = number;
    // A card with no number at all is most likely a title, and the rest of it would only add noise.
    if (Number.isNaN(number)) continue;
    const row = rows[number - 1] ?? new Set();
    readKeywordNumbers(cards, keywordCount, (keyword) => {
      if (row.has(keyword)) cards.fault(`keyword ${keyword + 1} stands twice on document ${number}`);
      row.add(keyword);
    });
  }
}

export function inspectAsterDeck(text: string): Inspection<AsterDeck> {
  return inspect(text, (cards) => {
    cards.next('sizes', 'NBTERM and NBDOC');
    const keywordCount = cards.integerIn('NBTERM', 5, 1, MACHINE_LIMITS.keywords, ' keywords');
    const documentCount = cards.integerIn('NBDOC', 5, 1, MACHINE_LIMITS.documents, ' documents');
    cards.stopAtFault();
    cards.integer('NBQUES', 5);
    cards.restIsBlank();
    readUnits(cards, 8);
    const cutoffs = [readCutoff(cards)];
    const keywords = readKeywords(cards, keywordCount);
    const titles = Array.from({ length: documentCount }, (_, index) => {
      cards.next('title', `title ${index + 1} of ${documentCount}`);
      const title = cards.text(`title ${index + 1}`, 80).trimEnd();
      if (DOCUMENT_CARD.test(title) && Number(title.slice(0, 5)) <= documentCount) {
        cards.fault(`title ${index + 1} looks like a document's card: a title is missing, or NBDOC is too high`);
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
