/** Profile vectors (II.3.7), and the searches that compare them with objects. */
import { transpose } from '../catalogue/collection.ts';
import { SHORT_LIST } from './links.ts';
import { type Objects, sizeOf } from './objects.ts';
import type { SimilarityMeasure } from './settings.ts';
import { lowestCosine, similarity, threshold } from './similarity.ts';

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
  private readonly measure: SimilarityMeasure;
  private readonly holders: Objects;
  /** Scratch, by character and by object; all zero between calls. */
  private readonly weights: Int32Array;
  private readonly products: Float64Array;

  constructor(objects: Objects, measure: SimilarityMeasure) {
    this.objects = objects;
    this.measure = measure;
    this.holders = transpose(objects);
    this.weights = new Int32Array(objects.keywords.length);
    this.products = new Float64Array(objects.titles.length);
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

  /** The similarity of a profile and an object, given the product of the profile's counts with the object. */
  private similarityOf({ size, squaredLength }: ClassProfile, object: number, product: number): number {
    return similarity(this.measure, size * product, squaredLength, size * size * sizeOf(this.objects, object));
  }

  /** The objects that share a character with the profile and reach the cutoff, best first. */
  objectsNear(profile: ClassProfile, cutoff: number): Match[] {
    const { holders, weights, products, objects } = this;
    const { characters, counts, squaredLength } = profile;
    const least = threshold(this.measure, cutoff);
    const touched: number[] = [];
    const read = (i: number): void => {
      for (let at = holders.starts[characters[i]], end = holders.starts[characters[i] + 1]; at < end; at++) {
        const object = holders.postings[at];
        if (products[object] === 0) touched.push(object);
        products[object] += counts[i];
      }
    };

    // The longest lists go unread, as long as their characters alone could not bring an object to the cutoff.
    const common: number[] = [];
    for (let i = 0; i < characters.length; i++) {
      if (sizeOf(holders, characters[i]) > SHORT_LIST) common.push(i);
      else read(i);
    }
    const saving = (i: number): number => sizeOf(holders, characters[i]) / counts[i] ** 2;
    const needed = lowestCosine(this.measure, cutoff) ** 2 * squaredLength;
    let [unreadSquares, unreadSum] = [0, 0];
    for (const i of common.sort((one, other) => saving(other) - saving(one))) {
      if (unreadSquares + counts[i] ** 2 >= needed) read(i);
      else {
        weights[characters[i]] = counts[i];
        unreadSquares += counts[i] ** 2;
        unreadSum += counts[i];
      }
    }

    const matches: Match[] = [];
    for (const object of touched) {
      let product = products[object];
      products[object] = 0;
      const size = sizeOf(objects, object);
      if ((product + Math.min(unreadSum, Math.sqrt(unreadSquares * size))) ** 2 < needed * size) continue;
      if (unreadSum > 0) {
        for (let at = objects.starts[object]; at < objects.starts[object + 1]; at++)
          product += weights[objects.postings[at]];
      }
      const value = this.similarityOf(profile, object, product);
      if (value >= least) matches.push({ number: object, similarity: value });
    }
    for (const i of common) weights[characters[i]] = 0;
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
