/**
 * Finds the pairs of objects that reach a cutoff, without comparing every pair.
 *
 * Objects are taken from the smallest up, and each is looked up in an index of those before it. A partner that is
 * too small cannot reach the cutoff (the length filter), and neither can one that shares only the commonest few
 * characters (the prefix filter), so the long lists of a Zipf distribution are seldom read.
 */
import type { Progress } from '../../core/progress.ts';
import type { SimilarityMeasure } from '../options.ts';
import type { RankedObjects } from './ranking.ts';
import { lowestCosine, similarity, threshold } from './similarity.ts';

/** This many more short lists are read than need be, so that a partner met by chance is dropped at a glance. */
const SPARE = 2;

export type LinkVisitor = (first: number, second: number, similarity: number) => void;

export interface LinkSearch {
  readonly cutoff: number;
  readonly measure: SimilarityMeasure;
  readonly onProgress?: Progress;
  /** Pairs of two objects marked 1 here are not wanted. */
  readonly settled?: Uint8Array;
  /** Nor are pairs that share only hubs. */
  readonly skipsHubs?: boolean;
}

/** For each size up to the largest, the first row that is at least that long. */
export function firstRowsBySize(starts: Int32Array): Int32Array {
  const rows = starts.length - 1;
  const firstRows = new Int32Array(rows === 0 ? 1 : starts[rows] - starts[rows - 1] + 1);
  for (let row = 0, size = 0; row < rows; row++) while (size <= starts[row + 1] - starts[row]) firstRows[size++] = row;
  return firstRows;
}

/** Visits once each pair that shares a character and reaches the cutoff. */
export function visitLinks(ranked: RankedObjects, search: LinkSearch, visit: LinkVisitor): void {
  const { objectAt, starts, common, characters, characterCount } = ranked;
  const { cutoff, measure, onProgress, settled } = search;
  const rows = objectAt.length;
  const least = threshold(measure, cutoff);
  const cosine = lowestCosine(measure, cutoff);
  // The smallest partner is this share of an object, and lies wholly within it.
  const smallestShare = measure === 'cosine' ? cosine * cosine : cutoff * (1 - 1e-9);
  const firstRows = firstRowsBySize(starts);
  // A later row shares at least `cosine` of this one, so fewer characters than that can stay out of the index.
  const firstSkipped = search.skipsHubs ? ranked.firstHub : characterCount;
  const indexEnds = common.map((from, row) => {
    const end = starts[row + 1];
    const earliest = end - Math.ceil(cosine * (end - starts[row])) + 1;
    let indexEnd = Math.min(end, earliest < from ? earliest + SPARE : earliest);
    while (indexEnd > from && characters[indexEnd - 1] >= firstSkipped) indexEnd--;
    return indexEnd;
  });

  // List i runs from `bounds[2 * i]` to `bounds[2 * i + 1]`. Settled objects have lists of their own, after the others'.
  const listsOf = (row: number): number => (settled?.[objectAt[row]] ? characterCount : 0);
  const bounds = new Int32Array((settled ? 4 : 2) * characterCount);
  for (let row = 0; row < rows; row++) {
    const lists = listsOf(row);
    for (let at = starts[row]; at < indexEnds[row]; at++) bounds[2 * (lists + characters[at])]++;
  }
  let total = 0;
  for (let list = 0; list < bounds.length; list += 2) {
    const length = bounds[list];
    bounds[list] = bounds[list + 1] = total;
    total += length;
  }
  const entries = new Int32Array(total);

  const counts = new Int32Array(rows);
  const candidates = new Int32Array(rows);
  const heldBy = new Int32Array(characterCount).fill(-1);
  // Against a partner of each size, how many of the row's last characters are too few to reach the cutoff alone,
  // and for each of those characters, counted from the end, the first partner for which it is not looked up.
  const skippedFor = new Int32Array(firstRows.length);
  const skippedFrom = new Int32Array(firstRows.length);

  const plan = (row: number, size: number): void => {
    const commonCount = starts[row + 1] - common[row];
    let skipped = 0;
    for (let otherSize = 1; otherSize <= size; otherSize++) {
      while ((skipped + 1 + (skipped < commonCount ? 0 : SPARE)) ** 2 < cosine * cosine * size * otherSize) {
        skippedFrom[++skipped] = firstRows[otherSize];
      }
      skippedFor[otherSize] = skipped;
    }
    skippedFrom.fill(row, skipped + 1, size + 1);
  };

  const gather = (row: number, lists: number, smallest: number, alreadyFound: number): number => {
    let found = alreadyFound;
    for (let at = starts[row], end = starts[row + 1]; at < end && skippedFrom[end - at] > smallest; at++) {
      const list = 2 * (lists + characters[at]);
      const last = bounds[list + 1];
      const tooLarge = skippedFrom[end - at];
      let entry = bounds[list];
      while (entry < last && entries[entry] < smallest) entry++;
      bounds[list] = entry;
      for (; entry < last; entry++) {
        const other = entries[entry];
        if (other >= tooLarge) break;
        if (counts[other]++ === 0) candidates[found++] = other;
      }
    }
    return found;
  };

  const judge = (row: number, size: number, found: number): void => {
    let isMarked = false;
    for (let i = 0; i < found; i++) {
      const other = candidates[i];
      let shared = counts[other];
      counts[other] = 0;
      const end = starts[other + 1];
      const otherSize = end - starts[other];
      const skipped = skippedFor[otherSize];
      const unindexed = end - indexEnds[other];
      const needed = cosine * cosine * size * otherSize;
      let most = shared + Math.max(skipped, unindexed);
      if (most * most < needed) continue;
      if (most > shared) {
        // Characters up to the earlier of the two cuts are counted already.
        const lastLookedUp = characters[starts[row + 1] - skipped - 1];
        const lastCounted = Math.min(lastLookedUp, characters[indexEnds[other] - 1]);
        most = shared + (lastCounted === lastLookedUp ? skipped : unindexed);
        if (most * most < needed) continue;
        if (!isMarked) for (let at = starts[row]; at < starts[row + 1]; at++) heldBy[characters[at]] = row;
        isMarked = true;
        for (let at = end - 1; at >= starts[other] && characters[at] > lastCounted; at--) {
          if (heldBy[characters[at]] === row) shared++;
        }
      }
      const value = similarity(measure, shared, size, otherSize);
      if (value >= least) visit(objectAt[other], objectAt[row], value);
    }
  };

  for (let row = 0; row < rows; row++) {
    if (row % 256 === 0) onProgress?.('Comparing', starts[row], characters.length);
    const size = starts[row + 1] - starts[row];
    const smallest = firstRows[Math.ceil(smallestShare * size)];
    const lists = listsOf(row);
    // Entering the row first, in a loop without branches, brings all its lists into the cache at once.
    for (let at = starts[row]; at < indexEnds[row]; at++) entries[bounds[2 * (lists + characters[at]) + 1]++] = row;
    plan(row, size);
    const found = gather(row, 0, smallest, 0);
    judge(row, size, settled && lists === 0 ? gather(row, characterCount, smallest, found) : found);
  }
}
