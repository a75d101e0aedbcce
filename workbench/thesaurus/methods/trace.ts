/** The table of II.3.2.1: the extension operator step by step, taking candidates in their own order. */
import { LimitError } from '../../core/errors.ts';
import { upTo } from '../../core/numbers.ts';
import { checkValue } from '../../core/options/check.ts';
import { THESAURUS } from '../../report/wording/thesaurus.ts';
import { areLinked, GRAPH, type SimilarityGraph } from '../graph/graph.ts';

const MOST_VERTICES = 200;
const MOST_STEPS = 100_000;

export interface CliqueStep {
  readonly compsub: readonly number[];
  readonly candidates: readonly number[];
  readonly not: readonly number[];
  /** The vertices of `not` that are linked to every candidate: the stopping condition, the thesis's mark A. */
  readonly stoppedBy: readonly number[];
  readonly isClique: boolean;
}

export function traceBronKerbosch(graph: SimilarityGraph): CliqueStep[] {
  const tooLong = new LimitError(THESAURUS.longTrace({ objects: MOST_VERTICES, steps: MOST_STEPS }));
  if (checkValue('graph', GRAPH, graph).size > MOST_VERTICES) throw tooLong;
  const steps: CliqueStep[] = [];
  const extend = (compsub: number[], firstCandidates: number[], firstNot: number[]): void => {
    for (let tried = 0; ; tried++) {
      const candidates = firstCandidates.slice(tried);
      const not = [...firstNot, ...firstCandidates.slice(0, tried)];
      // As in the thesis, the outermost call runs until `not` holds every vertex.
      const mayStop = compsub.length > 0 && candidates.length > 0;
      const stoppedBy = not.filter((old) => mayStop && candidates.every((vertex) => areLinked(graph, old, vertex)));
      const isClique = candidates.length + not.length === 0;
      if (steps.push({ compsub, candidates, not, stoppedBy, isClique }) > MOST_STEPS) throw tooLong;
      if (candidates.length === 0 || stoppedBy.length > 0) return;
      const isAdjacent = (vertex: number): boolean => areLinked(graph, candidates[0], vertex);
      extend([...compsub, candidates[0]], candidates.filter(isAdjacent), not.filter(isAdjacent));
    }
  };
  extend([], upTo(graph.size), []);
  return steps;
}
