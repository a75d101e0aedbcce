/** Objects with the same characters have the same links, so one can stand for all: n twins cost n, not n². */
import { type Objects, selectObjects, sizeOf } from './objects.ts';

export interface Twins {
  /** One object for each set of twins. */
  readonly distinct: Objects;
  /** For each of those, the first of the objects that it stands for. */
  readonly firsts: readonly number[];
  /** For each object, the next of its set, or -1. */
  readonly next: Int32Array;
}

function areTwins(objects: Objects, first: number, second: number): boolean {
  const { starts, postings } = objects;
  const size = sizeOf(objects, first);
  if (size !== sizeOf(objects, second)) return false;
  for (let i = 0; i < size; i++) if (postings[starts[first] + i] !== postings[starts[second] + i]) return false;
  return true;
}

function hashOf({ starts, postings }: Objects, object: number): number {
  let hash = 0;
  for (let at = starts[object], end = starts[object + 1]; at < end; at++) {
    hash = Math.imul(hash + postings[at] + 1, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** An object with no character resembles nothing, and so has no twin. */
export function mergeTwins(objects: Objects): Twins {
  const count = objects.titles.length;
  const mask = 2 ** Math.ceil(Math.log2(2 * count + 1)) - 1;
  // Each slot holds the latest object of a set.
  const slots = new Int32Array(mask + 1).fill(-1);
  const next = new Int32Array(count).fill(-1);
  const firsts: number[] = [];
  for (let object = 0; object < count; object++) {
    let slot = hashOf(objects, object) & mask;
    while (slots[slot] >= 0 && !areTwins(objects, slots[slot], object)) slot = (slot + 1) & mask;
    if (slots[slot] >= 0) next[slots[slot]] = object;
    else firsts.push(object);
    if (sizeOf(objects, object) > 0) slots[slot] = object;
  }
  return { distinct: firsts.length === count ? objects : selectObjects(objects, firsts), firsts, next };
}
