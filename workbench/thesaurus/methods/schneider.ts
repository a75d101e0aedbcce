/** II.3.2.2: Schneider's maximal cliques, in the thesis's eight steps, with its corrected step 8. */
import type { Progress } from '../../core/progress.ts';
import { areLinked, checkSearch, LinkList, neighboursOf, type SimilarityGraph } from '../graph/graph.ts';
import { placesOf, shortestFirst } from '../graph/objects.ts';
import type { CliqueVisitor } from './bron-kerbosch.ts';

/** Visits the maximal cliques of two or more. Returns false if the visitor stopped it. */
export function visitSchneiderCliques(graph: SimilarityGraph, visit: CliqueVisitor, onProgress?: Progress): boolean {
  checkSearch(graph, visit, onProgress);
  // The steps work for any numbering, and fastest when the vertices with most links come last.
  const order = Array.from(shortestFirst(graph.starts));
  const places = placesOf(order, graph.size);
  const links = new LinkList();
  for (const vertex of order) {
    for (const other of neighboursOf(graph, vertex)) if (other < vertex) links.add(places[other], places[vertex], 1);
  }
  const renumbered = links.toGraph(graph.size);
  // Steps 1 and 2.
  for (let first = 0; first < graph.size; first++) {
    onProgress?.("Following Schneider's steps", first, graph.size);
    if (!searchFrom(renumbered, first, (clique) => visit(clique.map((place) => order[place])))) return false;
  }
  return true;
}

function searchFrom(graph: SimilarityGraph, first: number, visit: CliqueVisitor): boolean {
  const stack = [first];
  // For each height of the stack, the vertices linked to all of it: those that satisfy the thesis's P.
  const fitting = [Array.from(neighboursOf(graph, first))];
  let [alpha, beta, y] = [first, first, first];

  const top = (): number[] => fitting[fitting.length - 1];
  const pop = (): number => {
    fitting.pop();
    return stack.pop() as number;
  };
  // Not in the thesis, whose steps try all 2^k parts of a clique of k, only to reject each at step 4 or 5.
  const isHopeless = (vertices: readonly number[], next: number): boolean => {
    for (let passed = next - 1; passed >= 0; passed--) {
      let ahead = next;
      while (ahead < vertices.length && areLinked(graph, vertices[passed], vertices[ahead])) ahead++;
      if (ahead === vertices.length) return true;
    }
    return false;
  };
  const afterY = (): number => top().findIndex((z) => z > y);

  for (;;) {
    // Step 3.
    const height = stack.length;
    for (let next = afterY(); next >= 0 && !isHopeless(top(), next); next = afterY()) {
      y = top()[next];
      stack.push(y);
      fitting.push(top().filter((other) => areLinked(graph, y, other)));
    }
    if (stack.length > height) {
      const failsStep4 = alpha !== beta && top().some((gamma) => gamma > alpha && gamma <= beta);
      const failsStep5 = top().some((gamma) => gamma < first);
      if (failsStep4 || failsStep5) {
        // Step 6.
        y = pop();
        continue;
      }
      if (visit(stack) === false) return false;
    }
    // Step 7.
    if (stack.length < 2) return true;
    // Step 8.
    y = pop();
    const v = stack[stack.length - 1];
    alpha = alpha === beta ? v : Math.min(alpha, v);
    beta = y;
  }
}
