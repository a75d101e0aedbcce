import { inspectAsterDeck, readAsterDeck } from '../../catalogue/deck/aster-deck.ts';
import type { DeckFault } from '../../catalogue/deck/cards.ts';
import type { CardKind, Field } from '../../catalogue/deck/inspector.ts';
import { inspectSearchDeck } from '../../catalogue/deck/search-deck.ts';
import { longestDocument } from '../../core/collection.ts';
import { punchSearch } from '../../jobs/deck/punch.ts';
import { type DeckName, type DeckPair, onDeck } from './job.ts';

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
