/**
 * Finds the pairs of objects that reach a cutoff, without comparing every pair.
 *
 * Objects are taken from the smallest up, and each is looked up in an index of those before it. A partner that is
 * too small cannot reach the cutoff (the length filter), and neither can one that shares only the commonest few
 * characters (the prefix filter), so the long lists of a Zipf distribution are seldom read.
 */
import { transpose } from '../catalogue/collection.ts';
import type { Progress } from '../common/progress.ts';
import { type Objects, shortestFirst, sizeOf } from './objects.ts';
import type { SimilarityMeasure } from './settings.ts';
import { lowestCosine, similarity, threshold } from './similarity.ts';

/** A list this short is cheaper to read than to filter. */
export const SHORT_LIST = 48;

export type LinkVisitor = (first: number, second: number, similarity: number) => void;

export interface LinkSearch {
  readonly cutoff: number;
  readonly measure: SimilarityMeasure;
  readonly onProgress?: Progress;
  /** Pairs of two objects marked 1 here are not wanted. */
  readonly settled?: Uint8Array;
}

/** Rows from the smallest object to the largest, with the characters renumbered from the rarest to the commonest. */
export interface RankedObjects {
  readonly objectAt: Int32Array;
  readonly starts: Int32Array;
  readonly characters: Int32Array;
  readonly characterCount: number;
  /** The first character whose list is not short. */
  readonly firstCommon: number;
}

export function rankObjects(objects: Objects): RankedObjects {
  const objectAt = shortestFirst(objects.starts);
  const starts = new Int32Array(objectAt.length + 1);
  const next = new Int32Array(objectAt.length);
  for (let row = 0; row < objectAt.length; row++) {
    next[objectAt[row]] = starts[row];
    starts[row + 1] = starts[row] + sizeOf(objects, objectAt[row]);
  }
  const holders = transpose(objects);
  const rarestFirst = shortestFirst(holders.starts);
  const characters = new Int32Array(objects.postings.length);
  let firstCommon = 0;
  for (let rank = 0; rank < rarestFirst.length; rank++) {
    const from = holders.starts[rarestFirst[rank]];
    const to = holders.starts[rarestFirst[rank] + 1];
    if (to - from <= SHORT_LIST) firstCommon = rank + 1;
    for (let at = from; at < to; at++) characters[next[holders.postings[at]]++] = rank;
  }
  return { objectAt, starts, characters, characterCount: rarestFirst.length, firstCommon };
}

/** For each row, where it may be cut if a partner must share `share` of it. Rare characters are never cut off. */
function prefixEnds({ starts, characters, firstCommon }: RankedObjects, share: number): Int32Array {
  const ends = starts.slice(1);
  for (let row = 0; row < ends.length; row++) {
    const shortest = ends[row] - Math.ceil(share * (ends[row] - starts[row])) + 1;
    while (ends[row] > shortest && characters[ends[row] - 1] >= firstCommon) ends[row]--;
  }
  return ends;
}

/** Visits once each pair that shares a character and reaches the cutoff. */
export function visitLinks(ranked: RankedObjects, search: LinkSearch, visit: LinkVisitor): void {
  const { objectAt, starts, characters, characterCount } = ranked;
  const { cutoff, measure, onProgress, settled } = search;
  const rows = objectAt.length;
  const least = threshold(measure, cutoff);
  const cosine = lowestCosine(measure, cutoff);
  // The smallest partner is this share of an object, and lies wholly within it.
  const smallestShare = measure === 'cosine' ? cosine * cosine : cutoff * (1 - 1e-9);
  const probeEnds = prefixEnds(ranked, smallestShare);
  const indexEnds = prefixEnds(ranked, cosine);

  // Settled objects have lists of their own, after the others'.
  const listsOf = (row: number): number => (settled?.[objectAt[row]] ? characterCount : 0);
  const listStarts = new Int32Array((settled ? 2 : 1) * characterCount + 1);
  for (let row = 0; row < rows; row++) {
    const lists = listsOf(row);
    for (let at = starts[row]; at < indexEnds[row]; at++) listStarts[lists + characters[at] + 1]++;
  }
  for (let list = 1; list < listStarts.length; list++) listStarts[list] += listStarts[list - 1];
  const listEnds = listStarts.slice();
  const entries = new Int32Array(listStarts[listStarts.length - 1]);

  const counts = new Int32Array(rows);
  const candidates = new Int32Array(rows);
  const heldBy = new Int32Array(characterCount).fill(-1);
  let smallest = 0;

  const gather = (row: number, lists: number, alreadyFound: number): number => {
    const first = smallest;
    let found = alreadyFound;
    for (let at = starts[row]; at < probeEnds[row]; at++) {
      const list = lists + characters[at];
      for (let entry = listEnds[list] - 1, last = listStarts[list]; entry >= last; entry--) {
        const other = entries[entry];
        if (other < first) break;
        if (counts[other]++ === 0) candidates[found++] = other;
      }
    }
    return found;
  };

  const judge = (row: number, found: number): void => {
    const size = starts[row + 1] - starts[row];
    const unprobed = starts[row + 1] - probeEnds[row];
    const lastProbed = characters[probeEnds[row] - 1];
    let isMarked = false;
    for (let i = 0; i < found; i++) {
      const other = candidates[i];
      let shared = counts[other];
      counts[other] = 0;
      const end = starts[other + 1];
      const otherSize = end - starts[other];
      const unindexed = end - indexEnds[other];
      const needed = cosine * cosine * size * otherSize;
      let most = shared + Math.max(unprobed, unindexed);
      if (most * most < needed) continue;
      if (most > shared) {
        // Characters up to the earlier of the two cuts are counted already.
        const lastCounted = Math.min(lastProbed, characters[indexEnds[other] - 1]);
        most = shared + (lastCounted === lastProbed ? unprobed : unindexed);
        if (most * most < needed) continue;
        if (!isMarked) for (let at = starts[row]; at < starts[row + 1]; at++) heldBy[characters[at]] = row;
        isMarked = true;
        for (let at = end - 1; characters[at] > lastCounted; at--) if (heldBy[characters[at]] === row) shared++;
      }
      const value = similarity(measure, shared, size, otherSize);
      if (value >= least) visit(objectAt[other], objectAt[row], value);
    }
  };

  for (let row = 0; row < rows; row++) {
    if (row % 256 === 0) onProgress?.('Comparing', starts[row], characters.length);
    while (starts[smallest + 1] - starts[smallest] < smallestShare * (starts[row + 1] - starts[row])) smallest++;
    const lists = listsOf(row);
    const found = gather(row, 0, 0);
    judge(row, settled && lists === 0 ? gather(row, characterCount, found) : found);
    for (let at = starts[row]; at < indexEnds[row]; at++) entries[listEnds[lists + characters[at]]++] = row;
  }
}
