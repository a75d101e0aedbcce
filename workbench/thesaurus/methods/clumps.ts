/** II.3.4: Needham's clumps, the local minima of F = (Sab / Saa) × ((Na² - Na) / Saa). */
import type { Progress } from '../../core/progress.ts';
import { ClassList, withoutContained } from '../classes.ts';
import { neighboursOf, type SimilarityGraph } from '../graph/graph.ts';

/** F for a set of `size` vertices with `inner` links among them, whose degrees add up to `degrees`. */
export function clumpCost(size: number, inner: number, degrees: number): number {
  return inner === 0 ? Infinity : ((degrees - 2 * inner) * (size * size - size)) / (inner * inner);
}

function closestNeighbour({ starts, neighbours, similarities }: SimilarityGraph, vertex: number): number {
  let best = starts[vertex];
  for (let at = best; at < starts[vertex + 1]; at++) if (similarities[at] > similarities[best]) best = at;
  return neighbours[best];
}

export function clumps(graph: SimilarityGraph, onProgress?: Progress): number[][] {
  const degreeOf = (vertex: number): number => graph.starts[vertex + 1] - graph.starts[vertex];
  const isMember = new Uint8Array(graph.size);
  const linksToClump = new Int32Array(graph.size);
  const seenFrom = new Int32Array(graph.size).fill(-1);

  /** From a seed and its closest neighbour, makes the best move in or out until none lowers F. */
  const descend = (seed: number): number[] => {
    const seen: number[] = [];
    let [size, inner, degrees] = [0, 0, 0];
    const move = (vertex: number): void => {
      const step = isMember[vertex] ? -1 : 1;
      isMember[vertex] ^= 1;
      size += step;
      inner += step * linksToClump[vertex];
      degrees += step * degreeOf(vertex);
      for (const other of neighboursOf(graph, vertex)) {
        linksToClump[other] += step;
        if (seenFrom[other] !== seed) seen.push(other);
        seenFrom[other] = seed;
      }
    };
    move(seed);
    for (let best = closestNeighbour(graph, seed); best >= 0; ) {
      move(best);
      best = -1;
      let lowest = clumpCost(size, inner, degrees);
      for (const vertex of seen) {
        const step = isMember[vertex] ? -1 : 1;
        if (step === 1 && linksToClump[vertex] === 0) continue;
        const cost = clumpCost(size + step, inner + step * linksToClump[vertex], degrees + step * degreeOf(vertex));
        if (cost >= lowest) continue;
        lowest = cost;
        best = vertex;
      }
    }
    const members = seen.filter((vertex) => isMember[vertex]);
    for (const vertex of seen) isMember[vertex] = linksToClump[vertex] = 0;
    return members;
  };

  const found = new ClassList();
  const isClumped = new Uint8Array(graph.size);
  for (let seed = 0; seed < graph.size; seed++) {
    if (seed % 16 === 0) onProgress?.('Forming clumps', seed, graph.size);
    if (isClumped[seed] || degreeOf(seed) === 0) continue;
    const members = descend(seed);
    for (const member of members) isClumped[member] = 1;
    found.add(members);
  }
  return withoutContained(found.classes, graph.size);
}
