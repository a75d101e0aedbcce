/** The order in which objects and characters are searched. */
import { frequencies } from '../../core/collection.ts';
import { type Objects, shortestFirst, sizeOf } from './objects.ts';

/** A list this short is cheaper to read than to filter. */
export const SHORT_LIST = 48;

/** A hub is one of the few commonest characters, on more than this share of the objects. */
const HUB_SHARE = 0.1;
const MOST_HUBS = 6;

/** Rows from the smallest object to the largest. Common characters are renumbered last, from the rarest up. */
export interface RankedObjects {
  readonly objectAt: Int32Array;
  readonly starts: Int32Array;
  /** For each row, where its common characters start: those whose lists are not short. */
  readonly common: Int32Array;
  readonly characters: Int32Array;
  readonly characterCount: number;
  readonly firstHub: number;
}

/** The characters whose lists are not short, from the rarest up, and the hubs at the end of them. */
export function commonCharacters(counts: Int32Array, objectCount: number): { common: number[]; hubs: number[] } {
  const common: number[] = [];
  for (let character = 0; character < counts.length; character++)
    if (counts[character] > SHORT_LIST) common.push(character);
  common.sort((one, other) => counts[one] - counts[other]);
  return { common, hubs: common.slice(-MOST_HUBS).filter((character) => counts[character] > HUB_SHARE * objectCount) };
}

export function rankObjects(objects: Objects): RankedObjects {
  const { starts: oldStarts, postings } = objects;
  const objectAt = shortestFirst(oldStarts);
  const counts = frequencies(objects);
  const { common: rarestFirst, hubs } = commonCharacters(counts, objectAt.length);
  const firstCommon = counts.length - rarestFirst.length;
  const ranks = new Int32Array(counts.length);
  for (let character = 0, rank = 0; character < counts.length; character++)
    if (counts[character] <= SHORT_LIST) ranks[character] = rank++;
  for (let i = 0; i < rarestFirst.length; i++) ranks[rarestFirst[i]] = firstCommon + i;

  const starts = new Int32Array(objectAt.length + 1);
  const common = new Int32Array(objectAt.length);
  const characters = new Int32Array(postings.length);
  for (let row = 0; row < objectAt.length; row++) {
    const end = starts[row] + sizeOf(objects, objectAt[row]);
    let [front, back] = [starts[row], end];
    for (let at = oldStarts[objectAt[row]]; front < back; at++) {
      const rank = firstCommon === counts.length ? postings[at] : ranks[postings[at]];
      characters[rank < firstCommon ? front++ : --back] = rank;
    }
    if (end - back > 1) characters.subarray(back, end).sort();
    common[row] = back;
    starts[row + 1] = end;
  }
  return { objectAt, starts, common, characters, characterCount: counts.length, firstHub: counts.length - hubs.length };
}
