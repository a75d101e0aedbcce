/** II.3.3: connected components. Each link is used as it is found, and none is kept. */

import { upTo } from '../../core/numbers.ts';
import { visitSpanningLinks } from '../graph/hubs.ts';
import type { LinkSearch } from '../graph/links.ts';
import type { Objects } from '../graph/objects.ts';
import { rankObjects } from '../graph/ranking.ts';
import { mergeTwins } from '../graph/twins.ts';
import { Partition } from './partition.ts';

export function components(objects: Objects, search: LinkSearch): number[][] {
  if (search.cutoff === 0) return [upTo(objects.titles.length)];
  const { distinct, firsts, next } = mergeTwins(objects);
  const partition = new Partition(objects.titles.length);
  for (let object = 0; object < next.length; object++) if (next[object] >= 0) partition.join(object, next[object]);
  visitSpanningLinks(rankObjects(distinct), search, (first, second) => partition.join(firsts[first], firsts[second]));
  return partition.classes();
}
