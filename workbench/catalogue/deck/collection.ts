import type { Collection } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import { type Listeners, tell } from '../../core/message.ts';
import { THESIS_CUTOFF } from '../../core/options/shared.ts';
import { DECK } from '../../report/wording/decks.ts';
import { readAsterDeck } from './aster-deck.ts';
import { deckKind } from './kind.ts';

/** A deck as a catalogue. It keeps the deck's numbers, and so its unused keywords and its documents without any. */
export function deckCollection(text: string, listeners: Listeners = {}): Collection {
  if (deckKind(text) === 'search') throw new InputError(DECK.noDocuments());
  const { collection, cutoffs } = readAsterDeck(text);
  const [{ cutoff }] = cutoffs;
  if (cutoff !== THESIS_CUTOFF) tell(listeners, DECK.cutoffsUnread({ cutoff }));
  return collection;
}
