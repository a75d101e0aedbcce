import { describe, expect, test } from 'vitest';
import { ARITHMETICS } from '../../emulator/arithmetic.ts';
import { readDecimal } from '../../emulator/format/fields.ts';
import { add, divide, fromInteger, halve, multiply, subtract, toNumber } from '../../emulator/hex-float.ts';
import { sqrt } from '../../emulator/sqrt.ts';
import { vectors, word } from '../support/fixtures.ts';

const EXPONENT_OVERFLOW = '12';

describe('short hexadecimal floating point', () => {
  const rows = vectors('hfp-short.tsv');
  const operations = { AER: add, SER: subtract, MER: multiply, DER: divide, HER: (_, b) => halve(b) };

  test.each(Object.keys(operations))('%s gives the word that Hercules gives', (op) => {
    const own = rows.filter((row) => row[0] === op && row[5] !== EXPONENT_OVERFLOW);
    expect(own.length).toBeGreaterThan(100);
    expect(own.filter(([, a, b, , , , result]) => operations[op](word(a), word(b)) !== word(result))).toEqual([]);
  });

  test('an exponent that overflows under Hercules is a program check', () => {
    const overflowing = rows.filter((row) => row[5] === EXPONENT_OVERFLOW);
    expect(overflowing).toHaveLength(95);
    for (const [op, a, b] of overflowing) expect(() => operations[op](word(a), word(b))).toThrow('exponentOverflow');
  });

  test('the sign of a difference is the outcome of CER, short of underflow', () => {
    const own = rows.filter(
      ([op, a, b]) => op === 'CER' && [a, b].some((operand) => (word(operand) & 0x7f000000) > 0x06000000),
    );
    // Only a difference of opposite signs can overflow, and it has the sign of its first operand.
    const overflows = (a, b) => Math.abs(toNumber(a) - toNumber(b)) >= 16 ** 63;
    const difference = (a, b) => (overflows(a, b) ? a : subtract(a, b));
    const code = (a, b) => [1, 0, 2][Math.sign(toNumber(difference(word(a), word(b)))) + 1];
    expect(own.length).toBeGreaterThan(100);
    expect(own.filter(([, a, b, , cc]) => code(a, b) !== Number(cc))).toEqual([]);
  });

  test("SQRT is IBM's, bit for bit", () => {
    const roots = vectors('sqrt.tsv');
    expect(roots.length).toBeGreaterThan(2000);
    expect(roots.filter(([x, root]) => sqrt(word(x)) !== word(root))).toEqual([]);
    expect(() => sqrt(fromInteger(-4))).toThrow('negativeRoot');
  });

  test('FLOAT keeps six hexadecimal digits', () => {
    expect([0, 1, -255, 0xffffff, 0x1000001, -(2 ** 31)].map((n) => toNumber(fromInteger(n)))).toEqual([
      0,
      1,
      -255,
      0xffffff,
      0x1000000,
      -(2 ** 31),
    ]);
  });
});

test.each([
  ['truncated', 5999],
  ['rounded', 6000],
  ['ieee', 6000],
])('with %s arithmetic, a cutoff of 0.6 becomes %i', (name, scaled) => {
  const real = ARITHMETICS[name];
  expect(real.int(real.multiply(real.fromDecimal(readDecimal('0.600', 3)), real.float(10_000)))).toBe(scaled);
});

test('rounded input is the nearest word', () => {
  const read = (field) => ARITHMETICS.rounded.fromDecimal(readDecimal(field, 0));
  expect([read('0.6'), read('0.5'), read('0.7'), read('0.99999999')]).toEqual([
    0x4099999a, 0x40800000, 0x40b33333, 0x41100000,
  ]);
});
