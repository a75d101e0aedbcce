import { seededRandom } from '../../core/random.ts';

const RESAMPLES = 10_000;

/** A relative gain, where 0.4 is 40%, and its 95% interval. */
export interface Gain {
  readonly gain: number;
  readonly low: number;
  readonly high: number;
}

/**
 * A paired bootstrap over questions. `scores[system][question]` is resampled once, with the same questions drawn for
 * every system; the result compares any two systems. A baseline that scores 0 too often to bound a gain gives none.
 */
export function pairedBootstrap(
  scores: readonly (readonly number[])[],
  seed: number,
): (system: number, baseline: number) => Gain | undefined {
  const random = seededRandom(seed);
  const questions = scores[0].length;
  const totals = scores.map(() => new Float64Array(RESAMPLES));
  const drawn = new Int32Array(questions);
  for (let resample = 0; resample < RESAMPLES; resample++) {
    for (let at = 0; at < questions; at++) drawn[at] = random() * questions;
    scores.forEach((row, system) => {
      let total = 0;
      for (let at = 0; at < questions; at++) total += row[drawn[at]];
      totals[system][resample] = total;
    });
  }
  const gainOf = (total: number, base: number): number => (total === base ? 0 : total / base - 1);
  const observed = scores.map((row) => row.reduce((total, score) => total + score, 0));
  return (system, baseline) => {
    const gains = totals[system].map((total, resample) => gainOf(total, totals[baseline][resample])).sort();
    const [low, high] = [gains[0.025 * RESAMPLES], gains[0.975 * RESAMPLES - 1]];
    return Number.isFinite(high) ? { gain: gainOf(observed[system], observed[baseline]), low, high } : undefined;
  };
}
