/** The machine's REAL. The Siemens's own library is lost, so there is a choice of three. */
import * as hexFloat from './hex-float.ts';
import { sqrt } from './sqrt.ts';

/** A REAL in the machine's own form, which only its `Arithmetic` can read. */
export type Real = number & { readonly real: unique symbol };

export interface Arithmetic {
  /** FLOAT, and any INTEGER in a REAL expression. */
  float(integer: number): Real;
  /** INT, and the assignment of a REAL to an INTEGER. */
  int(x: Real): number;
  add(a: Real, b: Real): Real;
  subtract(a: Real, b: Real): Real;
  multiply(a: Real, b: Real): Real;
  divide(a: Real, b: Real): Real;
  sqrt(x: Real): Real;
  fromDecimal(decimal: hexFloat.Decimal): Real;
  value(x: Real): number;
}

const hexadecimal = (round: boolean) => ({
  float: hexFloat.fromInteger,
  int: (x: number): number => hexFloat.toNumber(x) | 0,
  add: hexFloat.add,
  subtract: hexFloat.subtract,
  multiply: hexFloat.multiply,
  divide: hexFloat.divide,
  sqrt,
  fromDecimal: (decimal: hexFloat.Decimal): number => hexFloat.fromDecimal(decimal, round),
  value: hexFloat.toNumber,
});

const ieee: ReturnType<typeof hexadecimal> = {
  float: (integer) => integer,
  int: (x) => x | 0,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  // The programs count on a zero divisor leaving the dividend.
  divide: (a, b) => (b === 0 ? a : a / b),
  sqrt: Math.sqrt,
  fromDecimal: ({ negative, digits, exponent }) =>
    Math.min(Number(`${digits}e${exponent}`), Number.MAX_VALUE) * (negative ? -1 : 1),
  value: (x) => x,
};

/** `truncated` is IBM's behaviour, `rounded` differs only in rounding decimal input, and `ieee` uses doubles. */
export type ArithmeticName = 'truncated' | 'rounded' | 'ieee';

export const ARITHMETICS = {
  truncated: hexadecimal(false),
  rounded: hexadecimal(true),
  ieee,
} as Record<ArithmeticName, unknown> as Record<ArithmeticName, Arithmetic>;
