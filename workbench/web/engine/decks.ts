import type { CatalogueOptions } from '../../catalogue/options.ts';
import { readCatalogue } from '../../catalogue/read.ts';
import { longestDocument } from '../../core/collection.ts';
import { decodeText } from '../../files/text.ts';
import { type Decks, punchDecks } from '../../jobs/catalogue-run.ts';
import { inspectAsterDeck, readAsterDeck } from '../../jobs/deck/aster-deck.ts';
import { cardsOf, type DeckFault } from '../../jobs/deck/cards.ts';
import type { CardKind, Field } from '../../jobs/deck/inspector.ts';
import { punchSearch } from '../../jobs/deck/punch.ts';
import { inspectSearchDeck } from '../../jobs/deck/search-deck.ts';
import { type DeckName, type DeckPair, onDeck } from './job.ts';

export interface PunchedCatalogue extends Decks {
  readonly notes: readonly string[];
  /** In the user's own spelling, which the cards may cut short. */
  readonly keywords: readonly string[];
  readonly titles: readonly string[];
}

export function punchCatalogue(bytes: Uint8Array, options: CatalogueOptions, cutoff?: number): PunchedCatalogue {
  const notes: string[] = [];
  const collection = readCatalogue(bytes, { ...options, onNote: (note) => notes.push(note) });
  const decks = punchDecks(collection, { cutoffs: cutoff === undefined ? [] : [cutoff] });
  return { ...decks, notes, keywords: collection.keywords, titles: collection.titles };
}

/** A deck file's text, with one line feed after each card. */
export function readDeckFile(bytes: Uint8Array): string {
  return `${cardsOf(decodeText(bytes)).join('\n')}\n`;
}

export interface DeckCheck {
  readonly faults: readonly DeckFault[];
  /** Each card's kind, up to a fault that hides what the rest are. */
  readonly kinds: readonly CardKind[];
  /** Of the one card that was asked for. */
  readonly fields: readonly Field[];
}

export function checkDecks(decks: DeckPair, card: number): Record<DeckName, DeckCheck> {
  const aster = inspectAsterDeck(decks.aster);
  const collection = aster.deck?.collection;
  const label = collection && {
    keywords: collection.keywords,
    documents: collection.titles.length,
    longestDocument: longestDocument(collection),
    classes: 0,
    defects: [],
  };
  const search = inspectSearchDeck(decks.search, label);
  const [first, second] = [aster, search].map(({ faults, layout }) => ({
    faults,
    kinds: layout.map(({ kind }) => kind),
    fields: layout[card]?.fields ?? [],
  }));
  return { aster: first, search: second };
}

/** A deck for SEARCH that fits ASTER's. It keeps the questions of the old one where they still make sense. */
export function matchingSearchDeck(decks: DeckPair): string {
  const { collection } = onDeck('aster', () => readAsterDeck(decks.aster));
  const old = inspectSearchDeck(decks.search).deck;
  if (!old) return punchSearch(collection);
  const fits = (keywords: readonly number[]): boolean => Math.max(...keywords) < collection.keywords.length;
  const weights = [...new Set(old.batches.map(({ weight }) => weight))];
  return punchSearch(collection, { questions: old.questions.filter(fits), weights, x: old.x, y: old.y });
}
