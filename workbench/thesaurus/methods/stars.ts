/** II.3.5: a star is an object and its most similar neighbours. */

import { upTo } from '../../core/numbers.ts';
import { ClassList } from '../classes.ts';
import { graphOf } from '../graph/graph.ts';
import type { Objects } from '../graph/objects.ts';
import type { Job } from '../settings.ts';

export function stars(objects: Objects, job: Job): number[][] {
  const { size, starts, neighbours, similarities } = graphOf(objects, job);
  const nameAt = (at: number): string => objects.titles[neighbours[at]];
  // A tie goes by name, not by number, so that the order of the catalogue does not matter (P3).
  const closestFirst = (one: number, other: number): number =>
    similarities[other] - similarities[one] ||
    Number(nameAt(one) > nameAt(other)) - Number(nameAt(one) < nameAt(other));
  const found = new ClassList();
  for (let centre = 0; centre < size; centre++) {
    if (centre % 256 === 0) job.onProgress?.('Forming stars', centre, size);
    const links = upTo(starts[centre + 1] - starts[centre]).map((i) => starts[centre] + i);
    const branches = links.sort(closestFirst).slice(0, job.branches);
    found.add([centre, ...branches.map((at) => neighbours[at])]);
  }
  return found.classes;
}
