import type { Holding } from '../../holdings.ts';
import { type Draft, recall, useKept } from '../../keeping.ts';

const MOST_UNDONE = 200;

/** A state of the cards, with the place of the edit that left it. */
interface Moment<Place> {
  readonly draft: Draft;
  readonly place: Place;
}

const histories = new Map<string, Record<'past' | 'future', Moment<unknown>[]>>();

/** A holding's cards as the visitor has edited them. Undoing and redoing call `onReturn` with the place of the edit. */
export function useDraft<Place>(holding: Holding, here: () => Place, onReturn: (place: Place) => void) {
  const { id, decks, origin } = holding;
  const [drafts, keepDrafts] = useKept('drafts');
  const untouched: Draft = { decks, origin };
  const history = histories.get(id) ?? { past: [], future: [] };
  histories.set(id, history);
  const latest = (): Draft => recall('drafts')[id] ?? untouched;

  const store = (next: Draft): void => {
    const isEdited = next.decks.aster !== decks.aster || next.decks.search !== decks.search;
    keepDrafts({ ...recall('drafts'), [id]: isEdited ? next : undefined });
  };
  const travel = (from: Moment<unknown>[], to: Moment<unknown>[]): void => {
    const moment = from.pop();
    if (!moment) return;
    to.push({ draft: latest(), place: moment.place });
    store(moment.draft);
    onReturn(moment.place as Place);
  };
  const edit = (next: Draft): void => {
    history.past = [...history.past.slice(1 - MOST_UNDONE), { draft: latest(), place: here() }];
    history.future = [];
    store(next);
  };
  return {
    draft: drafts[id] ?? untouched,
    isEdited: drafts[id] !== undefined,
    canUndo: history.past.length > 0,
    edit,
    undo: () => travel(history.past, history.future),
    redo: () => travel(history.future, history.past),
    restore: () => edit(untouched),
    /** Lets go of a draft that has become an edit of its own, unless more was typed while it ran. */
    release: (ran: Draft) => latest() === ran && edit(untouched),
  };
}
