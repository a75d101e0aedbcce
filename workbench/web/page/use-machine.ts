import { useRef, useState } from 'preact/hooks';
import { OPENING_COLLECTION } from '../embedded.ts';
import { Cancelled, engine } from './engine-client.ts';
import { type Holding, idOf, reconstruction } from './holdings.ts';
import { embedded } from './read-embedded.ts';
import type { Room, Shown } from './room-state.ts';

export interface MachineState extends Pick<Room, 'show'> {
  /** The last job that ended well. One that fails or is cancelled leaves it on show. */
  readonly shown: Shown;
  /** What has been run, the latest of each name. */
  readonly shelf: ReadonlyMap<string, Holding>;
  /** The job that is running, once its decks are punched. */
  readonly wanted: { readonly id: string; readonly asPrinted: boolean } | undefined;
  readonly failure: Error | undefined;
  dismissFailure(): void;
}

function opening(): Shown {
  const holding = reconstruction(OPENING_COLLECTION);
  return { ...embedded('opening'), serial: 0, holding, job: { ...holding.decks, asPrinted: false } };
}

export function useMachine(): MachineState {
  const [shown, setShown] = useState(opening);
  const [wanted, setWanted] = useState<MachineState['wanted']>();
  const [failure, setFailure] = useState<Error>();
  const shelf = useRef(new Map([[idOf(shown.holding), shown.holding]])).current;
  const latest = useRef(0);
  const interest = useRef<AbortController>(undefined);

  const show: Room['show'] = async (coming, asPrinted = shown.job.asPrinted) => {
    const serial = ++latest.current;
    interest.current?.abort();
    interest.current = new AbortController();
    const { signal } = interest.current;
    setFailure(undefined);
    try {
      const holding = await coming;
      if (signal.aborted) return false;
      setWanted({ id: idOf(holding), asPrinted });
      const job = { ...holding.decks, asPrinted };
      const summary = await engine.call('run', [job], signal);
      shelf.set(idOf(holding), holding);
      const { keywords, titles } = holding.catalogue ?? summary;
      if (!signal.aborted) setShown({ ...summary, keywords, titles, serial, holding, job });
      return true;
    } catch (error) {
      if (!signal.aborted && !(error instanceof Cancelled)) setFailure(error as Error);
      return false;
    } finally {
      if (!signal.aborted) setWanted(undefined);
    }
  };
  return { shown, shelf, wanted, failure, show, dismissFailure: () => setFailure(undefined) };
}
