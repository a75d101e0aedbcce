/** Objects with the same characters have the same links, so one can stand for all: n twins cost n, not n². */
import { type Objects, selectObjects, sizeOf } from './objects.ts';

export interface Twins {
  /** One object for each set of twins. */
  readonly distinct: Objects;
  /** For each of those, the objects that it stands for. */
  readonly groups: readonly (readonly number[])[];
}

function areTwins(objects: Objects, first: number, second: number): boolean {
  const { starts, postings } = objects;
  const size = sizeOf(objects, first);
  if (size !== sizeOf(objects, second)) return false;
  for (let i = 0; i < size; i++) if (postings[starts[first] + i] !== postings[starts[second] + i]) return false;
  return true;
}

/** An object with no character resembles nothing, and so has no twin. */
export function mergeTwins(objects: Objects): Twins {
  const { starts, postings, titles } = objects;
  const mask = 2 ** Math.ceil(Math.log2(2 * titles.length + 1)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);
  const groups: number[][] = [];
  for (let object = 0; object < titles.length; object++) {
    if (sizeOf(objects, object) === 0) {
      groups.push([object]);
      continue;
    }
    let hash = 0;
    for (let at = starts[object]; at < starts[object + 1]; at++) {
      hash = Math.imul(hash + postings[at] + 1, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = hash & mask;
    while (slots[slot] >= 0 && !areTwins(objects, groups[slots[slot]][0], object)) slot = (slot + 1) & mask;
    if (slots[slot] >= 0) groups[slots[slot]].push(object);
    else slots[slot] = groups.push([object]) - 1;
  }
  const firsts = groups.map((group) => group[0]);
  return { distinct: groups.length === titles.length ? objects : selectObjects(objects, firsts), groups };
}
