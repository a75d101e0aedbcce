import { expect, test } from 'vitest';
import { BITEST } from '../../asm/bitest.ts';
import { BYTBIT } from '../../asm/bytbit.ts';
import { Machine } from '../../emulator/machine.ts';
import { seededRandom } from '../../workbench/core/random.ts';

function setUp(probes = []) {
  const machine = new Machine({ probes });
  const area = machine.loader.local('CALLER');
  return {
    bit: area.bytes('BIT', 128_000),
    iaux: area.halfwords('IAUX', 1024),
    bytbit: machine.link(BYTBIT),
    bitest: machine.link(BITEST),
  };
}

test('BITEST finds what BYTBIT packed, in either order, and nothing on the diagonal', () => {
  const { bit, iaux, bytbit, bitest } = setUp();
  const random = seededRandom(1);
  for (const i of [1, 2, 8, 9, 32, 33, 64, 999, 1000]) {
    const row = Array.from({ length: i - 1 }, () => Number(random() < 0.5));
    for (const [index, value] of [...row, 1].entries()) iaux.set(index + 1, value);
    bytbit(iaux.address, bit.addressOf(1 + 128 * (i - 1)), i);
    expect(row.map((_, index) => bitest(i, index + 1, bit.address))).toEqual(row);
    expect(row.map((_, index) => bitest(index + 1, i, bit.address))).toEqual(row);
    expect(bitest(i, i, bit.address)).toBe(0);
  }
});

test('a halfword above 1 carries into the bits before it', () => {
  const { bit, iaux, bytbit } = setUp();
  iaux.set(8, 5);
  bytbit(iaux.address, bit.address, 1);
  expect(bit.values(4)).toEqual([0b101, 0, 0, 0]);
});

test('each instruction has one address, and the linkage restores the registers', () => {
  const steps = [];
  const { bit, iaux, bytbit, bitest } = setUp([
    { onInstruction: ({ routine }, step) => steps.push({ ...step, routine, registers: [...step.registers] }) },
  ]);
  for (const i of [32, 33]) bytbit(iaux.address, bit.address, i);
  for (const fill of [0, 255]) {
    for (let index = 1; index < 2000; index++) bit.set(index, fill);
    for (let j = 1; j <= 10; j++) bitest(9, j, bit.address);
  }
  // A wrong displacement would put two different instructions at one offset.
  const places = new Set(steps.map(({ routine, offset }) => `${routine} ${offset}`));
  const placed = new Set(
    steps.map(({ routine, offset, mnemonic, operands }) => `${routine} ${offset} ${mnemonic} ${operands}`),
  );
  expect(placed.size).toBe(places.size);
  expect(places.size).toBe(29 + 51);
  const [entry, exit] = [steps.findLast(({ mnemonic }) => mnemonic === 'STM'), steps.at(-1)];
  expect(exit.registers).toEqual([1, ...entry.registers.slice(1)]);
});

test('a row outside storage is a program check', () => {
  expect(() => new Machine().run(BITEST, 20_000, 1, 0)).toThrow('outsideStorage');
});
