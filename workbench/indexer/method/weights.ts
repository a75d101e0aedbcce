/** Step 2 (4.2): tf.idf within one document, as its paragraphs take in their titles level by level. */
import { type Passage, type TermTree, titlesAbove } from '../document.ts';

/** Some terms sit exactly on a threshold. */
export const TOLERANCE = 1e-9;

export const scale = (value: number, low: number, high: number): number =>
  high - low < 1e-12 ? 0.5 : 0.25 + (0.5 * (value - low)) / (high - low);

/** Each array has an entry for each term. */
export interface Level {
  /** N: occurrences, summed over the sections. */
  readonly counts: number[];
  /** S: sections that hold the term. */
  readonly sections: number[];
  readonly weights: number[];
  /** T: the sum of the counts. */
  readonly total: number;
  readonly lightest: number;
  readonly heaviest: number;
}

export interface Weights {
  readonly levels: readonly Level[];
  /** The level at which each term weighs most. */
  readonly bestLevels: readonly number[];
  /** P(t). */
  readonly probabilities: readonly number[];
  readonly mean: number;
  readonly isSalient: readonly boolean[];
}

function levelOf(sectionsOfLevel: readonly (readonly Passage[])[], termCount: number): Level {
  const counts = new Array<number>(termCount).fill(0);
  const sections = counts.slice();
  const lastSeenIn = counts.slice();
  let total = 0;
  sectionsOfLevel.forEach((passages, section) => {
    for (const { sentences } of passages)
      for (const sentence of sentences)
        for (const term of sentence) {
          total++;
          counts[term]++;
          if (lastSeenIn[term] <= section) sections[term]++;
          lastSeenIn[term] = section + 1;
        }
  });
  const size = sectionsOfLevel.length;
  let lightest = Infinity;
  let heaviest = 0;
  const weights = counts.map((count, term) => {
    if (count === 0) return 0;
    // With one paragraph every idf would be 0.
    const weight = (count / total) * (size === 1 ? 1 : Math.log10(size / sections[term]));
    lightest = Math.min(lightest, weight);
    heaviest = Math.max(heaviest, weight);
    return weight;
  });
  return { counts, sections, weights, total, lightest, heaviest };
}

export function weigh(tree: TermTree): Weights {
  const chains = tree.paragraphs.map((paragraph) => [paragraph, ...titlesAbove(tree, paragraph)]);
  const firstLevels = new Map<Passage, number>();
  for (const chain of chains)
    for (let level = 1; level < chain.length; level++)
      firstLevels.set(chain[level], Math.min(level, firstLevels.get(chain[level]) ?? level));
  const lastLevel = [...firstLevels.values()].reduce((a, b) => Math.max(a, b), 0);

  const levels: Level[] = [];
  for (let level = 0; level <= lastLevel; level++)
    levels.push(
      levelOf(
        chains.map((chain) => chain.slice(0, level + 1)),
        tree.terms.length,
      ),
    );

  const bestLevels = tree.terms.map((_, term) => {
    let best = levels.findIndex(({ counts }) => counts[term] > 0);
    for (let level = best + 1; level <= lastLevel; level++)
      if (levels[level].weights[term] > levels[best].weights[term] * (1 + TOLERANCE)) best = level;
    return best;
  });
  const probabilities = bestLevels.map((level, term) =>
    scale(levels[level].weights[term], levels[level].lightest, levels[level].heaviest),
  );
  const highest = probabilities.reduce((a, b) => Math.max(a, b), 0);
  const threshold = highest > 0.5 + TOLERANCE ? 0.5 + TOLERANCE : highest - TOLERANCE;
  return {
    levels,
    bestLevels,
    probabilities,
    mean: probabilities.reduce((a, b) => a + b, 0) / Math.max(1, probabilities.length),
    isSalient: probabilities.map((probability) => probability > threshold),
  };
}
