/** II.3.6: the maximal cliques of λG + μG², in which two objects are linked when their entry reaches 1. */

import { ClassList } from '../classes.ts';
import { LinkList, neighboursOf, type SimilarityGraph } from '../graph/graph.ts';
import type { Job } from '../settings.ts';
import { visitMaximalCliques } from './bron-kerbosch.ts';
import { Partition } from './partition.ts';

function addEvidentLinks(graph: SimilarityGraph, { lambda, mu, onProgress }: Job): SimilarityGraph {
  const { size, starts, neighbours } = graph;
  const links = new LinkList();
  const paths = new Int32Array(size);
  const components = new Partition(size);
  for (let vertex = 0; vertex < size; vertex++)
    for (const other of neighboursOf(graph, vertex)) components.join(vertex, other);
  for (let vertex = 0; vertex < size; vertex++) {
    if (vertex % 64 === 0) onProgress?.('Adding evident links', starts[vertex], neighbours.length);
    const reached: number[] = [];
    const around = neighboursOf(graph, vertex);
    // A vertex that keeps a link to all its component has none to gain, and counting its paths is the costliest.
    const isComplete = lambda >= 1 && around.length === components.sizeOf(vertex) - 1;
    for (const middle of isComplete ? [] : around) {
      for (let at = starts[middle]; neighbours[at] < vertex; at++) {
        if (paths[neighbours[at]]++ === 0) reached.push(neighbours[at]);
      }
    }
    const weigh = (other: number, direct: number): void => {
      // The margin lets decimal weights such as 0.7 and 3 × 0.1 add up to 1.
      if (other < vertex && direct + mu * paths[other] >= 1 - 1e-9) links.add(other, vertex, 1);
      paths[other] = 0;
    };
    for (const other of around) weigh(other, lambda);
    for (const other of reached) weigh(other, 0);
  }
  return links.toGraph(size);
}

export function vaswani(graph: SimilarityGraph, job: Job): number[][] {
  const found = new ClassList();
  visitMaximalCliques(addEvidentLinks(graph, job), (clique) => found.add([...clique]), job.onProgress);
  return found.classes;
}
