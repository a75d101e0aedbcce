/**
 * II.3.2.1: Bron and Kerbosch's maximal cliques, with the thesis's names `compsub`, `candidates` and `not`.
 * Each vertex is searched within its own neighbourhood, held as bit sets, so that the whole graph stays sparse.
 */
import type { Progress } from '../../core/progress.ts';
import { countBits } from '../graph/bits.ts';
import { checkSearch, type SimilarityGraph } from '../graph/graph.ts';
import { shortestFirst } from '../graph/objects.ts';

/** Is given each clique in no set order, in an array that is then reused. Returns false to stop the search. */
export type CliqueVisitor = (clique: readonly number[]) => unknown;

/** Each vertex's neighbours that come later in `order`. */
function laterNeighbours({ size, starts, neighbours }: SimilarityGraph, order: Int32Array) {
  const place = new Int32Array(size);
  for (let i = 0; i < size; i++) place[order[i]] = i;
  const laterStarts = new Int32Array(size + 1);
  const later = new Int32Array(neighbours.length / 2);
  for (let vertex = 0, end = 0; vertex < size; vertex++) {
    for (let at = starts[vertex]; at < starts[vertex + 1]; at++) {
      if (place[neighbours[at]] > place[vertex]) later[end++] = neighbours[at];
    }
    laterStarts[vertex + 1] = end;
  }
  return { laterStarts, later };
}

/** Visits every maximal clique, lone vertices included. Returns false if the visitor stopped it. */
export function visitMaximalCliques(graph: SimilarityGraph, visit: CliqueVisitor, onProgress?: Progress): boolean {
  checkSearch(graph, visit, onProgress);
  const order = shortestFirst(graph.starts);
  const { laterStarts, later } = laterNeighbours(graph, order);
  const compsub: number[] = [];
  // The neighbourhood of the moment. Its first candidates are the rows 0 to `width - 1`, and only they have columns.
  const columnOf = new Int32Array(graph.size).fill(-1);
  let firstCandidate = 0;
  let width = 0;
  let words = 0;
  let adjacency = new Int32Array(0);
  // Two stacks: the candidates of each depth as `words` words, and its `not` as a list of rows.
  let candidates = new Int32Array(0);
  const not: number[] = [];

  const linkedCandidates = (row: number, set: number): number => {
    let count = 0;
    for (let word = 0; word < words; word++) count += countBits(adjacency[row * words + word] & candidates[set + word]);
    return count;
  };

  /** The row linked to most candidates, or -1 when one of `not` is linked to all: the stopping condition. */
  const choosePivot = (set: number, count: number, notStart: number, notEnd: number): number => {
    let pivot = -1;
    let most = -1;
    for (let at = notStart; at < notEnd; at++) {
      const linked = linkedCandidates(not[at], set);
      if (linked === count) return -1;
      if (linked <= most) continue;
      most = linked;
      pivot = not[at];
    }
    for (let word = 0; word < words; word++) {
      for (let bits = candidates[set + word]; bits !== 0 && most < count - 1; bits &= bits - 1) {
        const row = 32 * word + 31 - Math.clz32(bits & -bits);
        const linked = linkedCandidates(row, set);
        if (linked <= most) continue;
        most = linked;
        pivot = row;
      }
    }
    return pivot;
  };

  const extend = (set: number, count: number, notStart: number, firstNotEnd: number): boolean => {
    let notEnd = firstNotEnd;
    if (count === 0) return notEnd > notStart || visit(compsub) !== false;
    const pivot = choosePivot(set, count, notStart, notEnd);
    if (pivot < 0) return true;
    for (let word = 0; word < words; word++) {
      for (let bits = candidates[set + word] & ~adjacency[pivot * words + word]; bits !== 0; bits &= bits - 1) {
        const bit = bits & -bits;
        const row = 32 * word + 31 - Math.clz32(bit);
        let left = 0;
        for (let i = 0; i < words; i++) {
          candidates[set + words + i] = candidates[set + i] & adjacency[row * words + i];
          left += countBits(candidates[set + words + i]);
        }
        let newNotEnd = notEnd;
        for (let at = notStart; at < notEnd; at++)
          if (adjacency[not[at] * words + word] & bit) not[newNotEnd++] = not[at];
        compsub.push(later[firstCandidate + row]);
        if (!extend(set + words, left, notEnd, newNotEnd)) return false;
        compsub.pop();
        candidates[set + word] &= ~bit;
        not[notEnd++] = row;
      }
    }
    return true;
  };

  /** Fills a row with a vertex's links to later candidates, and counts them. */
  const fillRow = (row: number, vertex: number): number => {
    let linked = 0;
    for (let at = laterStarts[vertex]; at < laterStarts[vertex + 1]; at++) {
      const column = columnOf[later[at]];
      if (column < 0) continue;
      linked++;
      adjacency[row * words + (column >> 5)] |= 1 << column;
      if (row < width) adjacency[column * words + (row >> 5)] |= 1 << row;
    }
    return linked;
  };

  const searchAround = (vertex: number): boolean => {
    const degree = graph.starts[vertex + 1] - graph.starts[vertex];
    words = (width + 31) >> 5;
    if (adjacency.length < degree * words) adjacency = new Int32Array(2 * degree * words);
    if (candidates.length < (width + 1) * words) candidates = new Int32Array(2 * (width + 1) * words);
    adjacency.fill(0, 0, degree * words);
    let notEnd = 0;
    for (let at = graph.starts[vertex]; at < graph.starts[vertex + 1]; at++) {
      if (columnOf[graph.neighbours[at]] >= 0) continue;
      const linked = fillRow(width + notEnd, graph.neighbours[at]);
      if (linked === width) return true;
      if (linked > 0) not[notEnd] = width + notEnd++;
    }
    candidates.fill(0, 0, words);
    for (let row = 0; row < width; row++) {
      fillRow(row, later[firstCandidate + row]);
      candidates[row >> 5] |= 1 << row;
    }
    compsub[0] = vertex;
    return extend(0, width, 0, notEnd);
  };

  for (let i = 0; i < order.length; i++) {
    if (i % 64 === 0) onProgress?.('Finding cliques', i, order.length);
    const vertex = order[i];
    firstCandidate = laterStarts[vertex];
    width = laterStarts[vertex + 1] - firstCandidate;
    for (let column = 0; column < width; column++) columnOf[later[firstCandidate + column]] = column;
    if (!searchAround(vertex)) return false;
    for (let column = 0; column < width; column++) columnOf[later[firstCandidate + column]] = -1;
  }
  return true;
}
