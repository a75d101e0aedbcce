/** COSINE's rule for linking two keywords, for COSINE and for whoever must foresee what it will do. */
import { ARITHMETICS, type Arithmetic, type Real } from '../../emulator/arithmetic.ts';
import { readDecimal } from '../../emulator/format/fields.ts';
import type { Decimal } from '../../emulator/hex-float.ts';

/** Similarities and cutoffs are compared as whole numbers of ten-thousandths. */
export const SIMILARITY_SCALE = 10_000;

/** Lines 46 and 56 of COSINE: a REAL, cut to four digits. */
export const fourDigits = (real: Arithmetic, x: Real): number =>
  real.int(real.multiply(x, real.float(SIMILARITY_SCALE)));

/** Line 43: the cosine of two keywords, from the documents that they share and those that each has. */
export const cosineOf = (real: Arithmetic, inter: number, somfir: number, somsec: number): Real =>
  real.divide(real.float(inter), real.sqrt(real.float(somfir * somsec)));

/** What NFICH3 will hold for two keywords that are both used. */
export const storedSimilarity = (inter: number, somfir: number, somsec: number, real = ARITHMETICS.truncated): number =>
  fourDigits(real, cosineOf(real, inter, somfir, somsec));

/** IVAL: the least stored similarity that links a pair. A cutoff of 0.6 is read as a little less, and gives 5999. */
export function leastLinked(cutoff: Decimal | number, real = ARITHMETICS.truncated): number {
  const decimal = typeof cutoff === 'number' ? (readDecimal(cutoff.toFixed(4), 0) as Decimal) : cutoff;
  return fourDigits(real, real.fromDecimal(decimal));
}
