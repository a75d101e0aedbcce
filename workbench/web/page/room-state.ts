/** What is on the machine, and how a view asks the worker about it. */
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Job, JobSummary } from '../engine/job.ts';
import type { Settings } from './address.ts';
import { type ArgumentsOf, engine, type OperationName, type ResultOf } from './engine-client.ts';
import type { Holding } from './holdings.ts';

/** A job that has run. */
export interface Shown extends JobSummary {
  readonly holding: Holding;
  readonly job: Job;
}

export interface Room extends Shown {
  /** Runs decks that are new to the page, and shelves and shows them if they end well. Resolves to whether they did. */
  showNew(holding: Holding | Promise<Holding | undefined>, settings?: Settings): Promise<boolean>;
}

export const RoomContext = createContext<Room>(undefined as never);

export const useRoom = (): Room => useContext(RoomContext);

export interface Answer<Value> {
  /** The latest to arrive, which stays while a newer one is awaited. */
  readonly value?: Value;
  readonly failure?: Error;
  readonly pending: boolean;
  retry(): void;
}

interface Settled<Value> {
  readonly inputs: readonly unknown[];
  readonly value?: Value;
  readonly failure?: Error;
}

const same = (first: readonly unknown[], second: readonly unknown[]): boolean =>
  first.every((input, index) => Object.is(input, second[index]));

/** So that a view comes back at once as it was left. */
const lastAnswers = new Map<OperationName, Settled<unknown>>();

/** Asks the worker whenever an argument changes. */
export function useAnswer<Name extends OperationName>(name: Name, ...args: ArgumentsOf<Name>): Answer<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const inputs = [attempt, ...args];
  const [settled, settle] = useState<Settled<ResultOf<Name>>>(() => {
    const last = lastAnswers.get(name) as Settled<ResultOf<Name>> | undefined;
    return last && same(inputs, last.inputs) ? last : { inputs: [] };
  });
  const pending = !same(inputs, settled.inputs);
  useEffect(() => {
    if (!pending) return;
    const interest = new AbortController();
    engine.call(name, args, interest.signal).then(
      (value) => {
        lastAnswers.set(name, { inputs, value });
        settle({ inputs, value });
      },
      (failure: Error) => interest.signal.aborted || settle({ inputs, failure }),
    );
    return () => interest.abort();
    // An answer that comes late can leave these inputs without theirs, and they are then asked again.
  }, [pending, ...inputs]);
  return { value: settled.value, failure: settled.failure, pending, retry: () => setAttempt(attempt + 1) };
}
