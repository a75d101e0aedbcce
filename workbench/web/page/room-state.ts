/** What is on the machine, and how a view asks the worker about it. */
import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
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

/** Asks the worker whenever an argument changes. */
export function useAnswer<Name extends OperationName>(name: Name, ...args: ArgumentsOf<Name>): Answer<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const inputs = [name, attempt, ...args];
  const [settled, settle] = useState<{ inputs: unknown[]; value?: ResultOf<Name>; failure?: Error }>({ inputs: [] });
  const latest = useRef(0);
  useEffect(() => {
    const interest = new AbortController();
    const turn = ++latest.current;
    engine.call(name, args, interest.signal).then(
      (value) => settle({ inputs, value }),
      (failure: Error) => turn === latest.current && settle({ inputs, failure }),
    );
    return () => interest.abort();
  }, inputs);
  const pending = inputs.some((input, index) => !Object.is(input, settled.inputs[index]));
  return { value: settled.value, failure: settled.failure, pending, retry: () => setAttempt(attempt + 1) };
}
