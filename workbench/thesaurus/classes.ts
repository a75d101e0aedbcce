import type { Classes } from '../core/classes.ts';
import { ascending } from '../core/numbers.ts';
import { refuse, THESAURUS_LIMITS } from './limits.ts';

/** Gathers classes of two or more, and refuses to go past the limits. */
export class ClassList {
  readonly classes: number[][] = [];
  private memberships = 0;

  add(members: number[]): void {
    if (members.length < 2) return;
    this.memberships += members.length;
    if (this.classes.push(members) > THESAURUS_LIMITS.classes) refuse('classes');
    if (this.memberships > THESAURUS_LIMITS.memberships) refuse('memberships');
  }
}

export function compareClasses(first: readonly number[], second: readonly number[]): number {
  const common = Math.min(first.length, second.length);
  for (let i = 0; i < common; i++) if (first[i] !== second[i]) return first[i] - second[i];
  return first.length - second.length;
}

/** The distinct classes of two or more, each ascending, in the lexicographic order of the 1975 program. */
export function tidyClasses(classes: number[][]): number[][] {
  return classes
    .filter((members) => members.length > 1)
    .map((members) => members.sort(ascending))
    .sort(compareClasses)
    .filter((members, i, sorted) => i === 0 || compareClasses(members, sorted[i - 1]) !== 0);
}

/** For each of `count` objects, the numbers of the classes that hold it. */
export function classesOfEach(classes: Classes, count: number): number[][] {
  const holders = Array.from({ length: count }, (): number[] => []);
  classes.forEach((members, number) => {
    for (const member of members) holders[member].push(number);
  });
  return holders;
}

/** The tidy classes that lie within no other. */
export function withoutContained(untidy: number[][], count: number): number[][] {
  const classes = tidyClasses(untidy);
  const holders = classesOfEach(classes, count);
  const marks = new Int32Array(count).fill(-1);
  return classes.filter((members, number) => {
    for (const member of members) marks[member] = number;
    const rarest = members.reduce((best, member) => (holders[member].length < holders[best].length ? member : best));
    const contains = (other: number[]): boolean =>
      other.length > members.length &&
      other.reduce((shared, member) => shared + Number(marks[member] === number), 0) === members.length;
    return !holders[rarest].some((other) => contains(classes[other]));
  });
}

/** Tidy classes under new numbers. A member whose new number is -1 is dropped. */
export function renumberClasses(classes: Classes, numbers: ArrayLike<number>): number[][] {
  return tidyClasses(
    classes.map((members) => members.map((member) => numbers[member]).filter((member) => member >= 0)),
  );
}

export const areBelow = (list: unknown, limit: number): list is number[] =>
  Array.isArray(list) && list.every((item) => Number.isInteger(item) && item >= 0 && item < limit);

/** Whether a value holds classes of `count` objects. */
export const areClasses = (value: unknown, count: number): value is number[][] =>
  Array.isArray(value) && value.every((members) => areBelow(members, count));
