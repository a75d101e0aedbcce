/** II.3.2: the maximal cliques of a collection, by either enumerator. */
import type { visitMaximalCliques } from './bron-kerbosch.ts';
import { type Classes, ClassList } from './classes.ts';
import { graphOf } from './graph.ts';
import type { LinkSearch } from './links.ts';
import { type Objects, upTo } from './objects.ts';
import { mergeTwins } from './twins.ts';

export function cliques(objects: Objects, search: LinkSearch, enumerate: typeof visitMaximalCliques): Classes {
  if (search.cutoff === 0) return [upTo(objects.titles.length)];
  const { distinct, groups } = mergeTwins(objects);
  const graph = graphOf(distinct, search);
  const found = new ClassList();
  const addWithTwins = (clique: readonly number[]): void => {
    const members: number[] = [];
    for (const vertex of clique) for (const twin of groups[vertex]) members.push(twin);
    found.add(members.slice());
  };
  for (let vertex = 0; vertex < graph.size; vertex++) {
    if (graph.starts[vertex] === graph.starts[vertex + 1]) addWithTwins([vertex]);
  }
  enumerate(graph, (clique) => clique.length === 1 || addWithTwins(clique), search.onProgress);
  return found.classes;
}
