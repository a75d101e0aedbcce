/** II.3.2: the maximal cliques of a collection, by either enumerator. */

import { upTo } from '../../core/numbers.ts';
import { ClassList } from '../classes.ts';
import { graphOf } from '../graph/graph.ts';
import type { Objects } from '../graph/objects.ts';
import { mergeTwins } from '../graph/twins.ts';
import type { Job } from '../settings.ts';
import { visitMaximalCliques } from './bron-kerbosch.ts';
import { visitSchneiderCliques } from './schneider.ts';

export function cliques(objects: Objects, job: Job): number[][] {
  if (job.cutoff === 0) return [upTo(objects.titles.length)];
  const { distinct, firsts, next } = mergeTwins(objects);
  const graph = graphOf(distinct, job);
  const collect = (enumerate: typeof visitMaximalCliques): number[][] => {
    const found = new ClassList();
    const addWithTwins = (clique: readonly number[]): void => {
      const members: number[] = [];
      for (const vertex of clique) for (let twin = firsts[vertex]; twin >= 0; twin = next[twin]) members.push(twin);
      // The copy has no spare room.
      found.add(members.slice());
    };
    for (let vertex = 0; vertex < graph.size; vertex++) {
      if (graph.starts[vertex] === graph.starts[vertex + 1] && next[firsts[vertex]] >= 0) addWithTwins([vertex]);
    }
    enumerate(graph, (clique) => clique.length === 1 || addWithTwins(clique), job.onProgress);
    return found.classes;
  };
  if (job.method !== 'schneider') return collect(visitMaximalCliques);
  // Schneider's steps could take minutes to reach the limits, which the faster method finds in a moment.
  collect(visitMaximalCliques);
  return collect(visitSchneiderCliques);
}
