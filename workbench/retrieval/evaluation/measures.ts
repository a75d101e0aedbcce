/** Section I.2's four measures, and today's. A ranking is given by whether each of its documents is relevant. */
import { mean, sum } from '../../core/numbers.ts';

export const RECALL_LEVELS = Array.from({ length: 11 }, (_, tenth) => tenth / 10);

export interface Measures {
  /** These four are of the first `top` documents. */
  readonly recall: number;
  /** Out of `top`, even if fewer were found, as in trec_eval. */
  readonly precision: number;
  /** Out of those that were found. */
  readonly noise: number;
  readonly silence: number;
  /** The recall of the whole ranking. */
  readonly fullRecall: number;
  readonly averagePrecision: number;
  /** The best precision at or past each recall of 0, 0.1 … 1. */
  readonly curve: readonly number[];
}

export function measureRanking(isRelevant: readonly boolean[], relevant: number, top: number): Measures {
  const precisions: number[] = [];
  isRelevant.forEach((hit, rank) => {
    if (hit) precisions.push((precisions.length + 1) / (rank + 1));
  });
  const listed = isRelevant.slice(0, top || undefined);
  const hits = listed.filter(Boolean).length;
  const recall = hits / relevant;
  const share = hits / Math.max(1, listed.length);
  return {
    recall,
    precision: top === 0 ? share : hits / top,
    noise: 1 - share,
    silence: 1 - recall,
    fullRecall: precisions.length / relevant,
    averagePrecision: sum(precisions) / relevant,
    curve: RECALL_LEVELS.map((_, tenth) =>
      Math.max(0, ...precisions.filter((_, found) => 10 * (found + 1) >= tenth * relevant)),
    ),
  };
}

/** Every question counts alike. */
export function meanMeasures(all: readonly Measures[]): Measures {
  const of = (name: Exclude<keyof Measures, 'curve'>): number => mean(all.map((measures) => measures[name]));
  return {
    recall: of('recall'),
    precision: of('precision'),
    noise: of('noise'),
    silence: of('silence'),
    fullRecall: of('fullRecall'),
    averagePrecision: of('averagePrecision'),
    curve: RECALL_LEVELS.map((_, level) => mean(all.map(({ curve }) => curve[level]))),
  };
}
