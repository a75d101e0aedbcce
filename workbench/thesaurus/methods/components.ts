/** II.3.3: connected components. Each link is used as it is found, and none is kept. */

import { upTo } from '../../core/numbers.ts';
import { type LinkSearch, rankObjects, visitLinks } from '../graph/links.ts';
import type { Objects } from '../graph/objects.ts';
import { mergeTwins } from '../graph/twins.ts';
import { Partition } from './partition.ts';

export function components(objects: Objects, search: LinkSearch): number[][] {
  if (search.cutoff === 0) return [upTo(objects.titles.length)];
  const { distinct, groups } = mergeTwins(objects);
  const partition = new Partition(objects.titles.length);
  for (const group of groups) for (const twin of group) partition.join(group[0], twin);
  visitLinks(rankObjects(distinct), search, (first, second) => partition.join(groups[first][0], groups[second][0]));
  return partition.classes();
}
