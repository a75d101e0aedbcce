/** Distances in an undirected graph, given as each node's neighbours. */
export type Graph = ReadonlyMap<number, readonly number[]>;

export function graphOf(nodes: Iterable<number>, neighboursOf: (node: number) => Iterable<number>): Graph {
  const inside = new Set(nodes);
  return new Map([...inside].map((node) => [node, [...neighboursOf(node)].filter((other) => inside.has(other))]));
}

export function distancesFrom(graph: Graph, start: number): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [node, distance] of distances)
    for (const next of graph.get(node) ?? []) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

export function connectedParts(graph: Graph): number[][] {
  const seen = new Set<number>();
  const parts: number[][] = [];
  for (const node of graph.keys()) {
    if (seen.has(node)) continue;
    const part = [...distancesFrom(graph, node).keys()];
    for (const member of part) seen.add(member);
    parts.push(part);
  }
  return parts;
}

/** For each node, the last search that reached it. Kept between calls, which are many and short. */
let marks = new Float64Array(0);
let searches = 0;

/** Searches from both ends, which visits little of a large thesaurus. Nodes are numbered below `nodeCount`. */
export function distanceBetween(graph: Graph, from: number, to: number, nodeCount: number): number {
  if (marks.length < nodeCount) marks = new Float64Array(nodeCount);
  let [near, far] = [from, to].map((node) => {
    marks[node] = ++searches;
    return { mark: searches, edge: [node] };
  });
  for (let distance = 1; near.edge.length > 0; distance++) {
    const edge: number[] = [];
    for (const node of near.edge)
      for (const next of graph.get(node) ?? []) {
        if (marks[next] === far.mark) return distance;
        if (marks[next] !== near.mark) edge.push(next);
        marks[next] = near.mark;
      }
    near.edge = edge;
    if (edge.length > far.edge.length) [near, far] = [far, near];
  }
  return Infinity;
}

/** The exact diameter of a connected graph, from bounds on each node's eccentricity (Takes and Kosters, 2011). */
export function diameterOf(graph: Graph): number {
  let open = [...graph.keys()].map((node) => ({ node, low: 0, high: Infinity }));
  let diameter = 0;
  for (let round = 0; open.length > 0; round++) {
    const { node } = open.reduce((a, b) => ((round % 2 === 0 ? b.high > a.high : b.low < a.low) ? b : a));
    const distances = distancesFrom(graph, node);
    const eccentricity = [...distances.values()].at(-1) as number;
    diameter = Math.max(diameter, eccentricity);
    for (const bounds of open) {
      const distance = distances.get(bounds.node) as number;
      bounds.low = Math.max(bounds.low, distance, eccentricity - distance);
      bounds.high = Math.min(bounds.high, eccentricity + distance);
    }
    open = open.filter(({ high }) => high > diameter);
  }
  return diameter;
}
