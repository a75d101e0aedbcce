/** The matrix of II.1: objects by characters. The objects are documents, or keywords once it is transposed. */
import { type Collection, transpose } from '../../core/collection.ts';
import type { ClusteredObjects } from '../options.ts';

/** A collection whose `titles` name the objects and whose `keywords` name their characters. */
export type Objects = Collection;

export function objectsOf(collection: Collection, of: ClusteredObjects): Objects {
  return of === 'keywords' ? transpose(collection) : collection;
}

export function namesOf(collection: Collection, of: ClusteredObjects): readonly string[] {
  return of === 'keywords' ? collection.keywords : collection.titles;
}

export function sizeOf({ starts }: Objects, object: number): number {
  return starts[object + 1] - starts[object];
}

/** Where a row of a sparse matrix, whose entries ascend, has a value, or -1. */
export function placeInRow(starts: Int32Array, entries: Int32Array, row: number, value: number): number {
  let low = starts[row];
  let high = starts[row + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (entries[middle] === value) return middle;
    if (entries[middle] < value) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** The chosen objects alone, renumbered in the order given. */
export function selectObjects(objects: Objects, chosen: readonly number[]): Objects {
  const starts = new Int32Array(chosen.length + 1);
  for (let i = 0; i < chosen.length; i++) starts[i + 1] = starts[i] + sizeOf(objects, chosen[i]);
  const postings = new Int32Array(starts[chosen.length]);
  // Each run of consecutive objects is copied as one block.
  for (let first = 0, last = 0; first < chosen.length; first = ++last) {
    while (chosen[last + 1] === chosen[last] + 1) last++;
    postings.set(
      objects.postings.subarray(objects.starts[chosen[first]], objects.starts[chosen[last] + 1]),
      starts[first],
    );
  }
  return { titles: chosen.map((object) => objects.titles[object]), keywords: objects.keywords, starts, postings };
}

/** For each of `count` objects, its place in `chosen`, or -1. */
export function placesOf(chosen: readonly number[], count: number): Int32Array {
  const places = new Int32Array(count).fill(-1);
  for (let place = 0; place < chosen.length; place++) places[chosen[place]] = place;
  return places;
}

/** Positions grouped by a small whole key, in their own order within a group: a counting sort. */
export function groupByKey(keys: ArrayLike<number>, keyCount: number): { starts: Int32Array; order: Int32Array } {
  const starts = new Int32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) starts[keys[i] + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const order = new Int32Array(keys.length);
  for (let i = 0; i < keys.length; i++) order[next[keys[i]]++] = i;
  return { starts, order };
}

/** The rows of a sparse matrix, from the shortest to the longest. */
export function shortestFirst(starts: Int32Array): Int32Array {
  const lengths = new Int32Array(starts.length - 1);
  let longest = 0;
  for (let row = 0; row < lengths.length; row++) {
    lengths[row] = starts[row + 1] - starts[row];
    longest = Math.max(longest, lengths[row]);
  }
  return groupByKey(lengths, longest + 1).order;
}
