import { add, addUnnormalised, divide, halve, subtract } from './hex-float.ts';
import { programCheck } from './program-check.ts';

/** The hyperbola `a - b / (fraction + c)`, for an even and for an odd characteristic. */
const HYPERBOLA = { a: [0x1ae7d00, 0x6b9f40], b: [0x149fa2, 0x527e8], c: 0xd73f185 };

/**
 * SQRT as IBM's FORTRAN IV library computes it: a first guess in fixed point, then two Newton steps, the second
 * arranged to round. The result is correctly rounded or one unit high.
 */
function libraryRoot(x: number): number {
  if ((x & 0xffffff) === 0) return 0;
  if (x < 0) programCheck('negativeRoot', {});
  const characteristic = x >>> 24;
  const odd = characteristic & 1;
  const divisor = 16 * (x & 0xffffff) + HYPERBOLA.c;
  const correction = Math.floor((HYPERBOLA.b[odd] * 2 ** 32 - divisor) / divisor);
  const guess = ((((characteristic >> 1) + odd + 32) << 24) + HYPERBOLA.a[odd] - correction) | 0;

  const better = halve(addUnnormalised(divide(x, guess), guess));
  const quotient = divide(x, better);
  const nudged = addUnnormalised(better, (guess & 0x7f000000) | 1);
  return add(halve(subtract(nudged, quotient)), quotient);
}

/** The last argument and root seen in each slot. The programs take a million roots of a few hundred integers. */
const SLOT_BITS = 12;
const remembered = new Int32Array(2 << SLOT_BITS);

export function sqrt(x: number): number {
  const slot = 2 * (Math.imul(x, 0x9e3779b1) >>> (32 - SLOT_BITS));
  if (remembered[slot] !== x) {
    remembered[slot + 1] = libraryRoot(x);
    remembered[slot] = x;
  }
  return remembered[slot + 1];
}
