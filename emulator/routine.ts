import type { Area, CommonBlock } from './loader.ts';
import type { Machine } from './machine.ts';

/** What a routine is given as it is linked: its declarations. */
export interface Declarations {
  readonly local: Area;
  common(block: CommonBlock): Area;
  equivalence(address: number): Area;
  /** Links a routine that this one calls. */
  external<Entry extends EntryPoint>(called: Routine<Entry>): Entry;
}

export type EntryPoint = (...args: never[]) => unknown;

export interface Routine<Entry extends EntryPoint> {
  readonly name: string;
  readonly link: (machine: Machine, declare: Declarations) => Entry;
}

/**
 * Defines a program, subroutine or function. `link` runs once for each machine: it makes the declarations and
 * returns the executable statements. What it holds in between lasts from call to call, as FORTRAN IV's locals do.
 */
export function routine<Entry extends EntryPoint>(name: string, link: Routine<Entry>['link']): Routine<Entry> {
  return { name, link };
}
