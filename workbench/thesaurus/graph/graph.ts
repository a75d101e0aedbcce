/** The graph of II.3.2: two objects are linked when their similarity is at least the cutoff. */
import { InputError } from '../../core/errors.ts';
import { CALLBACK, checkOptions, checkValue } from '../../core/options/check.ts';
import { type Kind, numberKind, objectKind } from '../../core/options/option.ts';
import { THESAURUS, WANTED_HERE } from '../../report/wording/thesaurus.ts';
import { refuse, THESAURUS_LIMITS } from '../limits.ts';
import { type LinkSearch, visitLinks } from './links.ts';
import { groupByKey, type Objects, placeInRow } from './objects.ts';
import { rankObjects } from './ranking.ts';

/** An undirected graph. Vertex v has the neighbours `neighbours[starts[v]]` up to `[starts[v + 1] - 1]`, ascending. */
export interface SimilarityGraph {
  readonly size: number;
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;
  /** The similarity of each entry of `neighbours`. */
  readonly similarities: Float64Array;
}

export const GRAPH = objectKind<SimilarityGraph>(
  ({ starts, neighbours }) => starts instanceof Int32Array && neighbours instanceof Int32Array,
  WANTED_HERE.graph(),
);

export function neighboursOf(graph: SimilarityGraph, vertex: number): Int32Array {
  return graph.neighbours.subarray(graph.starts[vertex], graph.starts[vertex + 1]);
}

export function areLinked({ starts, neighbours }: SimilarityGraph, first: number, second: number): boolean {
  return placeInRow(starts, neighbours, first, second) >= 0;
}

/** A growing list of distinct links. Link i joins `ends[2 * i]` and `ends[2 * i + 1]`. */
export class LinkList {
  length = 0;
  ends = new Int32Array(2048);
  similarities = new Float64Array(1024);

  readonly add = (first: number, second: number, similarity: number): void => {
    if (this.length === this.similarities.length) this.grow();
    this.ends[2 * this.length] = first;
    this.ends[2 * this.length + 1] = second;
    this.similarities[this.length++] = similarity;
  };

  private grow(): void {
    if (this.length >= THESAURUS_LIMITS.links) refuse('links');
    const { ends, similarities } = this;
    this.similarities = new Float64Array(Math.min(2 * this.length, THESAURUS_LIMITS.links));
    this.similarities.set(similarities);
    this.ends = new Int32Array(2 * this.similarities.length);
    this.ends.set(ends);
  }

  toGraph(size: number): SimilarityGraph {
    const ends = this.ends.subarray(0, 2 * this.length);
    const { starts, order } = groupByKey(ends, size);
    const next = starts.slice();
    const neighbours = new Int32Array(ends.length);
    const similarities = new Float64Array(ends.length);
    // Each vertex in turn enters its neighbours' lists, which leaves every list ascending.
    for (let i = 0; i < order.length; i++) {
      const at = next[ends[order[i] ^ 1]]++;
      neighbours[at] = ends[order[i]];
      similarities[at] = this.similarities[order[i] >> 1];
    }
    return { size, starts, neighbours, similarities };
  }
}

const VERTEX_COUNT = numberKind({ min: 0, max: 2 ** 28, whole: true });
const EDGES: Kind<Iterable<unknown>> = {
  wanted: WANTED_HERE.edges(),
  accepts: (value): value is Iterable<unknown> => typeof value === 'object' && Symbol.iterator in Object(value),
};

/** A graph on the vertices 0 to `size - 1`. An edge given twice counts once, and a loop not at all. */
export function graphFromEdges(size: number, edges: Iterable<readonly [number, number]>): SimilarityGraph {
  checkValue('size', VERTEX_COUNT, size);
  checkValue('edges', EDGES, edges);
  const isVertex = (end: number): boolean => Number.isInteger(end) && end >= 0 && end < size;
  const links = new LinkList();
  for (const edge of edges) {
    if (edge?.length !== 2 || !isVertex(edge[0]) || !isVertex(edge[1])) {
      throw new InputError(THESAURUS.wrongEdge({ edge: String(edge), size }));
    }
    if (edge[0] !== edge[1]) links.add(edge[0], edge[1], 1);
  }
  const { starts, neighbours } = links.toGraph(size);
  links.length = 0;
  for (let vertex = 0; vertex < size; vertex++) {
    for (let at = starts[vertex], last = vertex; at < starts[vertex + 1]; at++) {
      if (neighbours[at] <= last) continue;
      last = neighbours[at];
      links.add(vertex, last, 1);
    }
  }
  return links.toGraph(size);
}

/** Checks the arguments of a search for cliques. */
export function checkSearch(graph: unknown, visit: unknown, onProgress: unknown): void {
  checkValue('graph', GRAPH, graph);
  checkValue('visit', CALLBACK, visit);
  checkOptions({}, { onProgress });
}

export function graphOf(objects: Objects, search: LinkSearch): SimilarityGraph {
  const size = objects.titles.length;
  if (search.cutoff === 0 && (size * (size - 1)) / 2 > THESAURUS_LIMITS.links) refuse('links');
  const links = new LinkList();
  visitLinks(rankObjects(objects), search, links.add);
  if (search.cutoff === 0) linkStrangers(links, size);
  return links.toGraph(size);
}

/** A cutoff of 0 also links the pairs that share nothing. */
function linkStrangers(links: LinkList, size: number): void {
  const sharing = links.toGraph(size);
  for (let first = 0; first < size; first++) {
    for (let second = 0; second < first; second++) if (!areLinked(sharing, first, second)) links.add(first, second, 0);
  }
}
