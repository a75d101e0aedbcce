/**
 * Short hexadecimal floating point, as in the System/360 whose instructions the 4004 shares. A word holds a sign,
 * a 7-bit characteristic (the power of 16, plus 64) and six hexadecimal digits. Every result is truncated.
 * Underflow gives a true zero. Overflow ends the operation, by the RCA 70/46 reference manual, and here the program.
 */
import { programCheck } from './program-check.ts';

const SIGN = 1 << 31;
const FRACTION = 0xffffff;
const LARGEST = 0x7fffffff;

const characteristicOf = (word: number): number => (word >>> 24) & 0x7f;

function pack(sign: number, characteristic: number, fraction: number): number {
  if (fraction === 0 || characteristic < 0) return 0;
  if (characteristic > 0x7f) programCheck('exponentOverflow', {});
  return (sign & SIGN) | (characteristic << 24) | fraction;
}

/** How many of the leading digits of a fraction of `digits` digits are zeros. */
const leadingZeros = (fraction: number, digits: number): number => (Math.clz32(fraction) >> 2) - (8 - digits);

/** Normalises six digits and a guard digit, and drops the guard digit. */
function packGuarded(sign: number, characteristic: number, guarded: number): number {
  const shift = leadingZeros(guarded, 7);
  return pack(sign, characteristic - shift, (guarded << (4 * shift)) >> 4);
}

function aligned(word: number, characteristic: number): number {
  const shift = characteristic - characteristicOf(word);
  const guarded = shift > 6 ? 0 : ((word & FRACTION) << 4) >> (4 * shift);
  return word < 0 ? -guarded : guarded;
}

function sum(a: number, b: number, normalise: boolean): number {
  const characteristic = Math.max(characteristicOf(a), characteristicOf(b));
  const total = aligned(a, characteristic) + aligned(b, characteristic);
  const guarded = Math.abs(total);
  if (guarded >= 1 << 28) return pack(total, characteristic + 1, guarded >> 8);
  return normalise ? packGuarded(total, characteristic, guarded) : pack(total, characteristic, guarded >> 4);
}

/** AER */
export const add = (a: number, b: number): number => sum(a, b, true);
/** SER */
export const subtract = (a: number, b: number): number => sum(a, b ^ SIGN, true);
/** AUR */
export const addUnnormalised = (a: number, b: number): number => sum(a, b, false);
/** HER */
export const halve = (a: number): number => packGuarded(a, characteristicOf(a), (a & FRACTION) << 3);

/** MER, of whose long result a REAL keeps the left half. */
export function multiply(a: number, b: number): number {
  if ((a & FRACTION) === 0 || (b & FRACTION) === 0) return 0;
  const shiftA = leadingZeros(a & FRACTION, 6);
  const shiftB = leadingZeros(b & FRACTION, 6);
  const product = ((a & FRACTION) << (4 * shiftA)) * ((b & FRACTION) << (4 * shiftB));
  const characteristic = characteristicOf(a) - shiftA + characteristicOf(b) - shiftB - 64;
  return packGuarded(a ^ b, characteristic, (product / 0x100000) | 0);
}

/** DER. A zero divisor suppresses the operation, which leaves the dividend. */
export function divide(a: number, b: number): number {
  if ((b & FRACTION) === 0) return a;
  if ((a & FRACTION) === 0) return 0;
  const shiftA = leadingZeros(a & FRACTION, 6);
  const shiftB = leadingZeros(b & FRACTION, 6);
  const quotient = ((((a & FRACTION) << (4 * shiftA)) * 0x1000000) / ((b & FRACTION) << (4 * shiftB))) | 0;
  return packGuarded(a ^ b, characteristicOf(a) - shiftA - characteristicOf(b) + shiftB + 65, quotient);
}

export function fromInteger(integer: number): number {
  const magnitude = Math.abs(integer);
  const shift = leadingZeros(magnitude, 8);
  return pack(integer, 72 - shift, (magnitude << (4 * shift)) >>> 8);
}

const UNITS = Float64Array.from({ length: 128 }, (_, characteristic) => 2 ** (4 * (characteristic - 70)));

/** Exact: a double holds every short word. */
export function toNumber(word: number): number {
  const magnitude = (word & FRACTION) * UNITS[characteristicOf(word)];
  return word < 0 ? -magnitude : magnitude;
}

/** A number as it is punched: `digits` times ten to the `exponent`. */
export interface Decimal {
  readonly negative: boolean;
  readonly digits: bigint;
  readonly exponent: number;
}

/** A number too large for the machine becomes its largest, and one too small becomes zero. */
export function fromDecimal({ negative, digits, exponent }: Decimal, round: boolean): number {
  const sign = negative ? SIGN : 0;
  const order = digits.toString().length + exponent;
  if (digits === 0n || order < -80) return sign;
  if (order > 80) return sign | LARGEST;
  // Scaled by 16 to the 80th, the smallest number still has more than six hexadecimal digits.
  const scaled = digits << 320n;
  const power = 10n ** BigInt(Math.abs(exponent));
  let exact = exponent < 0 ? scaled / power : scaled * power;
  if (round) exact += 8n << BigInt(4 * (exact.toString(16).length - 7));
  const text = exact.toString(16);
  const characteristic = text.length - 80 + 64;
  return characteristic > 127 ? sign | LARGEST : pack(sign, characteristic, Number.parseInt(text.slice(0, 6), 16));
}
