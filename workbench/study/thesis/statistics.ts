/** The figures that chapter V takes from its runs. */

import type { Classes } from '../../core/classes.ts';
import type { Collection } from '../../core/collection.ts';
import { ascending, mean } from '../../core/numbers.ts';
import { type Level, levelAt, ofTwoOrMore, type Study, type TreeName } from './study.ts';
import { countUpTo } from './tree-shape.ts';

export const percentOf = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);

export function countOf<Item>(items: Iterable<Item>, passes: (item: Item) => boolean): number {
  let count = 0;
  for (const item of items) if (passes(item)) count++;
  return count;
}

export const lengthsOf = ({ titles, starts }: Collection): number[] =>
  titles.map((_, document) => starts[document + 1] - starts[document]);

export const usedCount = (frequencies: Int32Array): number => countOf(frequencies, (frequency) => frequency > 0);

/** The columns of table V.2. */
export const FREQUENCY_COLUMNS = [
  { label: '1', from: 1, to: 1 },
  { label: '2', from: 2, to: 2 },
  { label: '3', from: 3, to: 3 },
  { label: '4', from: 4, to: 4 },
  { label: '5', from: 5, to: 5 },
  { label: '6-10', from: 6, to: 10 },
  { label: '11+', from: 11, to: Infinity },
] as const;

export const countBetween = (values: Iterable<number>, from: number, to: number): number =>
  countOf(values, (value) => value >= from && value <= to);

export const ofSize = (classes: Classes, size: number): number => countOf(classes, ({ length }) => length === size);
export const meanSize = (classes: Classes): number => mean(classes.map(({ length }) => length));
export const cliqueCount = (level: Level): number => ofTwoOrMore(level.cliques).length;
export const isolatedCount = (level: Level): number => ofSize(level.cliques, 1);

export function sizesAmong(lists: readonly Classes[]): number[] {
  return [...new Set(lists.flatMap((classes) => classes.map(({ length }) => length)))].sort(ascending);
}

/** The classes of two or more that both methods find. */
export function commonClasses({ cliques, components }: Level): number {
  const found = new Set(ofTwoOrMore(components).map(String));
  return countOf(ofTwoOrMore(cliques), (members) => found.has(String(members)));
}

/** For each keyword, the number of cliques of two or more that hold it. */
export function timesClassed(study: Study, cutoff: number): number[] {
  const times = new Array<number>(study.frequencies.length).fill(0);
  for (const members of ofTwoOrMore(levelAt(study, cutoff).cliques)) for (const keyword of members) times[keyword]++;
  return times;
}

/** Of the keywords in the thesaurus, the percentage that lie in `from` to `to` cliques. */
export function percentInCliques(study: Study, cutoff: number, from: number, to = Infinity): number {
  const times = timesClassed(study, cutoff);
  return percentOf(countBetween(times, from, to), countBetween(times, 1, Infinity));
}

/** Of the keywords of a frequency from `from` to `to`, the percentage that are in the thesaurus. */
export function percentRemaining(study: Study, cutoff: number, from: number, to = from): number {
  const times = timesClassed(study, cutoff);
  const classed = study.frequencies.filter((_, keyword) => times[keyword] > 0);
  return percentOf(countBetween(classed, from, to), countBetween(study.frequencies, from, to));
}

/** An unused keyword joins nothing, and the thesis's figures leave it out. */
export function percentClustered(study: Study, tree: TreeName, level: number): number {
  const heights = study
    .tree(tree)
    .firstJoins.filter((_, object) => tree !== 'keywords' || study.frequencies[object] > 0);
  return percentOf(countUpTo(heights, level), heights.length);
}

export interface Kernel {
  /** Keywords of one frequency. */
  readonly keywords: readonly number[];
  /** The cliques that add to it only keywords whose frequency is one higher. */
  readonly classes: number;
}

/** The kernels of section V.3, and so chapter VI's main way of forming classes. */
export function kernelsAt(study: Study, cutoff: number): Kernel[] {
  const { frequencies } = study;
  const kernels = new Map<string, Kernel>();
  for (const members of levelAt(study, cutoff).cliques) {
    const lowest = members.reduce((least, keyword) => Math.min(least, frequencies[keyword]), Infinity);
    const keywords = members.filter((keyword) => frequencies[keyword] === lowest);
    if (keywords.length === members.length || members.some((keyword) => frequencies[keyword] > lowest + 1)) continue;
    kernels.set(String(keywords), { keywords, classes: (kernels.get(String(keywords))?.classes ?? 0) + 1 });
  }
  return [...kernels.values()];
}
