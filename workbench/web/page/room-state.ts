/** What is on the machine, and how a view asks the worker about it. */
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Job, JobSummary } from '../engine/job.ts';
import { type ArgumentsOf, engine, type OperationName, type ResultOf } from './engine-client.ts';
import type { Holding } from './holdings.ts';

/** A job that has run. */
export interface Shown extends JobSummary {
  /** Tells one run from the next. */
  readonly serial: number;
  readonly holding: Holding;
  readonly job: Job;
}

export interface Room extends Shown {
  /** Runs a job, and shows it if it ends well. Resolves to whether it did. */
  show(holding: Holding | Promise<Holding>, asPrinted?: boolean): Promise<boolean>;
}

export const RoomContext = createContext<Room>(undefined as never);

export const useRoom = (): Room => useContext(RoomContext);

/** State that outlives its view, and comes back with its holding. */
export function useKept<Value>(key: string, initial: () => Value): [Value, (value: Value) => void] {
  const { memory } = useRoom().holding;
  const [value, setValue] = useState(() => (memory.has(key) ? (memory.get(key) as Value) : initial()));
  const keep = (next: Value): void => {
    memory.set(key, next);
    setValue(next);
  };
  return [value, keep];
}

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
