import type { Classes } from '../core/classes.ts';
import { type Objects, placeInRow, sizeOf } from './graph/objects.ts';

/** The figures by which III.3 and V.2 describe a thesaurus. */
export interface ThesaurusSummary {
  readonly classes: number;
  /** The sizes of the classes, added up. */
  readonly memberships: number;
  readonly largest: number;
  /** Objects in at least one class. */
  readonly classed: number;
  /** Objects in two or more. */
  readonly inSeveral: number;
}

export function summarise(classes: Classes, count: number): ThesaurusSummary {
  const held = new Int32Array(count);
  let [memberships, largest, classed, inSeveral] = [0, 0, 0, 0];
  for (const members of classes) {
    memberships += members.length;
    largest = Math.max(largest, members.length);
    for (const member of members) {
      if (++held[member] === 1) classed++;
      else if (held[member] === 2) inSeveral++;
    }
  }
  return { classes: classes.length, memberships, largest, classed, inSeveral };
}

/** How many classes of keywords rest on one document: it carries every member, and no other document does. */
export function restingOnOne(keywords: Objects, classes: Classes): number {
  const { starts, postings } = keywords;
  return classes.filter((members) => {
    const rarest = members.reduce((best, member) =>
      sizeOf(keywords, member) < sizeOf(keywords, best) ? member : best,
    );
    let whole = 0;
    for (let at = starts[rarest]; at < starts[rarest + 1] && whole < 2; at++) {
      if (members.every((member) => placeInRow(starts, postings, member, postings[at]) >= 0)) whole++;
    }
    return whole === 1;
  }).length;
}
