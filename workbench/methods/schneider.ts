/** II.3.2.2: Schneider's maximal cliques, in the thesis's eight steps, with its corrected step 8. */
import type { Progress } from '../common/progress.ts';
import type { CliqueVisitor } from './bron-kerbosch.ts';
import { areLinked, neighboursOf, type SimilarityGraph } from './graph.ts';

/** Visits the maximal cliques of two or more, in lexicographic order. Returns false if the visitor stopped it. */
export function visitSchneiderCliques(graph: SimilarityGraph, visit: CliqueVisitor, onProgress?: Progress): boolean {
  // Steps 1 and 2.
  for (let first = 0; first < graph.size; first++) {
    if (first % 16 === 0) onProgress?.('Finding cliques', first, graph.size);
    if (!searchFrom(graph, first, visit)) return false;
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
  const isHopeless = (): boolean => {
    const ahead = top().filter((z) => z > y);
    return top().some((gamma) => gamma <= y && ahead.every((z) => areLinked(graph, gamma, z)));
  };

  for (;;) {
    // Step 3.
    const height = stack.length;
    if (!isHopeless()) {
      for (let z = top().find((z) => z > y); z !== undefined; z = top().find((z) => z > y)) {
        y = z;
        stack.push(y);
        fitting.push(top().filter((other) => areLinked(graph, y, other)));
      }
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
