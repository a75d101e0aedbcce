import { expect, test } from 'vitest';
import { ROUTINES } from '../../../../fortran-port/routines.ts';
import { InputError } from '../../../../workbench/core/errors.ts';
import { callRoutine } from '../../../../workbench/jobs/inspect/call-routine.ts';
import { watch } from '../../../../workbench/jobs/inspect/watch.ts';

/** Keywords 1, 2 and 3 are all linked, and 4 is alone. */
const bit = Object.assign(new Array(3 * 128).fill(0), { 128: 0x80, 256: 0xc0 });

test('SLINK clusters the rows of a file', () => {
  const files = {
    15: [
      [1, 1, 0],
      [0, 0, 1],
      [1, 1, 0],
      [1, 0, 0],
    ],
  };
  const { values, listing } = callRoutine('SLINK', { top: 25, nobj: 4, nbterm: 3, nfich5: 15, isw: 2 }, { files });
  // The twins join at 0, the fourth at 20 - 20/√2, and the stranger at 20.
  expect([values.na, values.ha]).toEqual([
    [3, 4, 4, 4],
    [0, 20, 6, 25],
  ]);
  expect(listing.filter((line) => line.includes('DOC NO'))).toHaveLength(4);
});

test('BITEST reads what BYTBIT packs', () => {
  expect(callRoutine('BYTBIT', { iaux: [1, 0, 1, 0, 0, 0, 0, 0, 1], i: 9 }).values.row).toEqual([0xa0, 0x80]);
  expect([1, 2, 3, 4].map((j) => callRoutine('BITEST', { i: 3, j, bit }).values.bitest)).toEqual([1, 1, 0, 0]);
});

test('an array in COMMON is filled by its name, and several results come back by theirs', () => {
  const { values } = callRoutine('CLIMAX', { nbterm: 4, isw: 2, bit });
  expect(values).toMatchObject({ no: 1, totes: 2, bilan: [1, 0, 1] });
});

test('REALs go in and come out as numbers, and a defect can be kept', () => {
  const call = (options) =>
    callRoutine('FGQ', { q: [1, 1], node: 1, nbterm: 2, nfich: 5 }, { files: { 5: [[1, 0]] }, ...options });
  expect(call().values.fcq).toBe(0.5);
  expect(call({ defects: 'D7' }).values.fcq).toBeCloseTo(1 / 3);
  const cosine = callRoutine(
    'COSINE',
    { nbterm: 2, cutoff: 0.6, nfich3: 3, iptcos: 2 },
    { files: { 3: [[0], [5999]] } },
  );
  expect(cosine.values.bit[128]).toBe(0x80);
});

test.each([
  [['SLUNK'], 'routine must be one of'],
  [['GAMMA', { frist: 1 }], 'There is no option frist'],
  [['GAMMA', { first: 1.5 }], 'first must be a whole number'],
  [['GAMMA', { candi: [70_000] }], 'candi must be a list of up to 4,000 whole numbers'],
  [['GAMMA', null], 'arguments must be an object'],
  [['FGQ', {}, { files: { 5: [1, 0] } }], 'files must be an object that gives each unit'],
  [['FGQ', { node: 1, nfich: 5 }], 'program check in FGQ: no disk file is assigned to unit 5'],
])('the wrong call %j is refused', (args, cause) => {
  expect(() => callRoutine(...args)).toThrow(cause);
  expect(() => callRoutine(...args)).toThrow(InputError);
});

test('a probe sees the calls that the routine makes, and a wrong one is refused', () => {
  const linked = [];
  const probes = watch(ROUTINES.BITEST, { onReturn: (_, { i, j }, result) => result && linked.push(`${i}-${j}`) });
  callRoutine('ISOLE', { nbterm: 4, isw: 2, bit }, { probes });
  expect(linked).toEqual(['1-2', '2-1', '3-1']);
  expect(() => watch('BITEST', {})).toThrow('routine must be one of ROUTINES');
  expect(() => watch(ROUTINES.BITEST, { onCal() {} })).toThrow('There is no option onCal');
});
