/** Profile vectors (II.3.7), and the searches that compare them with objects. */
import { transpose } from '../../core/collection.ts';
import { firstRowsBySize, SHORT_LIST } from '../graph/links.ts';
import { type Objects, selectObjects, shortestFirst, sizeOf } from '../graph/objects.ts';
import { lowestCosine, similarity, threshold } from '../graph/similarity.ts';
import type { SimilarityMeasure } from '../options.ts';

/** The centre of gravity of a class, kept in whole numbers: character i has the weight `counts[i] / size`. */
export interface ClassProfile {
  readonly size: number;
  /** Keywords for a class of documents, and documents for a class of keywords. */
  readonly characters: readonly number[];
  /** How many members have each character. */
  readonly counts: readonly number[];
  /** The sum of the squared counts. */
  readonly squaredLength: number;
}

export interface Match {
  readonly number: number;
  readonly similarity: number;
}

export const bestFirst = (one: Match, other: Match): number =>
  other.similarity - one.similarity || one.number - other.number;

/** Compares profiles with a set of objects. */
export class ProfileSpace {
  readonly objects: Objects;
  readonly measure: SimilarityMeasure;
  /** The objects as rows from the smallest up, and for each character the rows that hold it. */
  private readonly objectAt: readonly number[];
  private readonly rows: Objects;
  private readonly firstRows: Int32Array;
  private readonly holders: Objects;
  /** Scratch, by character and by row; all zero between calls. */
  private readonly weights: Int32Array;
  private readonly products: Int32Array;
  private readonly touched: Int32Array;
  /** The last cutoff, and its threshold. */
  private cutoff = 0;
  private least = 0;

  constructor(objects: Objects, measure: SimilarityMeasure) {
    this.objects = objects;
    this.measure = measure;
    this.objectAt = Array.from(shortestFirst(objects.starts));
    this.rows = selectObjects(objects, this.objectAt);
    this.firstRows = firstRowsBySize(this.rows.starts);
    this.holders = transpose(this.rows);
    this.weights = new Int32Array(objects.keywords.length);
    this.products = new Int32Array(objects.titles.length);
    this.touched = new Int32Array(objects.titles.length);
  }

  profileOf(members: readonly number[]): ClassProfile {
    const { weights } = this;
    const { starts, postings } = this.objects;
    const characters: number[] = [];
    for (const member of members) {
      for (let at = starts[member]; at < starts[member + 1]; at++) {
        if (weights[postings[at]]++ === 0) characters.push(postings[at]);
      }
    }
    const counts = characters.map((character) => weights[character]);
    for (const character of characters) weights[character] = 0;
    const squaredLength = counts.reduce((sum, count) => sum + count * count, 0);
    return { size: members.length, characters, counts, squaredLength };
  }

  /** The first row too large to reach `needed` with a product of only `sum`. */
  private firstRowPast(sum: number, needed: number): number {
    return this.firstRows[Math.floor((sum * sum) / needed) + 1] ?? this.objectAt.length;
  }

  /** The objects that share a character with the profile and reach the cutoff, best first. */
  objectsNear({ size, characters, counts, squaredLength }: ClassProfile, cutoff: number): Match[] {
    const { holders, weights, products, touched, measure } = this;
    const { starts, postings } = this.rows;
    if (cutoff !== this.cutoff) [this.cutoff, this.least] = [cutoff, threshold(measure, cutoff)];
    // An object of n characters needs a product whose square is at least n times this.
    const needed = lowestCosine(measure, cutoff) ** 2 * squaredLength;
    let found = 0;
    const read = (i: number, tooLarge: number): void => {
      const count = counts[i];
      for (let at = holders.starts[characters[i]], end = holders.starts[characters[i] + 1]; at < end; at++) {
        const row = holders.postings[at];
        if (row >= tooLarge) break;
        if (products[row] === 0) touched[found++] = row;
        products[row] += count;
      }
    };

    // From the longest list for its weight: it is read only for objects that it and those before it could bring in.
    const savings = counts.map((count, i) => (size * sizeOf(holders, characters[i])) / (count * count));
    const common: number[] = [];
    for (let i = 0; i < characters.length; i++) {
      if (savings[i] > SHORT_LIST && needed > 0) common.push(i);
      else read(i, touched.length);
    }
    let [squares, sum] = [0, 0];
    for (const i of common.sort((one, other) => savings[other] - savings[one])) {
      squares += counts[i] * counts[i];
      sum += counts[i];
      if (squares >= needed) read(i, this.firstRowPast(sum, needed));
    }

    for (let i = 0; i < characters.length; i++) weights[characters[i]] = counts[i];
    const matches: Match[] = [];
    for (let i = 0; i < found; i++) {
      const row = touched[i];
      const length = starts[row + 1] - starts[row];
      let product = products[row];
      products[row] = 0;
      if ((product + Math.min(sum, Math.sqrt(squares * length))) ** 2 < needed * length) continue;
      if (sum > 0) {
        product = 0;
        for (let at = starts[row]; at < starts[row + 1]; at++) product += weights[postings[at]];
      }
      const value = similarity(measure, size * product, squaredLength, size * size * length);
      if (value >= this.least) matches.push({ number: this.objectAt[row], similarity: value });
    }
    for (const character of characters) weights[character] = 0;
    return matches.sort(bestFirst);
  }

  /** A search for the profile most like a given one, among those that share a character with it. */
  nearestAmong(profiles: readonly ClassProfile[]): (profile: ClassProfile) => Match | undefined {
    const lists: number[][] = new Array(this.weights.length);
    profiles.forEach(({ characters, counts }, number) => {
      characters.forEach((character, i) => {
        lists[character] ??= [];
        lists[character].push(number, counts[i]);
      });
    });
    const sizes = Float64Array.from(profiles, ({ size }) => size);
    const squaredLengths = Float64Array.from(profiles, ({ squaredLength }) => squaredLength);
    const products = new Float64Array(profiles.length);
    const touched = new Int32Array(profiles.length);
    return ({ size, characters, counts, squaredLength }) => {
      let found = 0;
      for (let i = 0; i < characters.length; i++) {
        const list = lists[characters[i]] ?? [];
        for (let at = 0; at < list.length; at += 2) {
          if (products[list[at]] === 0) touched[found++] = list[at];
          products[list[at]] += counts[i] * list[at + 1];
        }
      }
      let [best, highest] = [-1, 0];
      for (let i = 0; i < found; i++) {
        const other = touched[i];
        const value = similarity(
          this.measure,
          size * sizes[other] * products[other],
          sizes[other] * sizes[other] * squaredLength,
          size * size * squaredLengths[other],
        );
        products[other] = 0;
        if (value < highest || (value === highest && other > best)) continue;
        highest = value;
        best = other;
      }
      return best < 0 ? undefined : { number: best, similarity: highest };
    };
  }
}
