/** The two measures of II.2.2. */
import type { SimilarityMeasure } from '../options.ts';

/**
 * The similarity of two vectors, from their dot product and their squared lengths: for two sets, the size of their
 * intersection and their own sizes. It divides whole numbers once, so that equal fractions give the same double.
 */
export function similarity(measure: SimilarityMeasure, shared: number, first: number, second: number): number {
  if (shared === 0) return 0;
  return measure === 'cosine' ? Math.sqrt((shared * shared) / (first * second)) : shared / (first + second - shared);
}

/**
 * The double that `similarity` returns for a pair that lies exactly on a decimal cutoff, so that `>=` links it.
 * For a cosine the cutoff is squared in decimal, and then rounded as `similarity` rounds.
 */
export function threshold(measure: SimilarityMeasure, cutoff: number): number {
  if (measure === 'tanimoto') return cutoff;
  const [mantissa, exponent] = cutoff.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  return Math.sqrt(Number(`${BigInt(digits) ** 2n}e${2 * (Number(exponent) - digits.length + 1)}`));
}

/** The lowest cosine that a pair can have and still reach the cutoff, less a margin for rounding. */
export function lowestCosine(measure: SimilarityMeasure, cutoff: number): number {
  return (measure === 'cosine' ? cutoff : (2 * cutoff) / (1 + cutoff)) * (1 - 1e-9);
}
