import { expect, test } from 'vitest';
import { BITEST } from '../../asm/bitest.ts';
import { BYTBIT } from '../../asm/bytbit.ts';
import { Machine } from '../../emulator/machine.ts';
import { seededRandom } from '../../workbench/core/random.ts';

function setUp(options = {}) {
  const machine = new Machine(options);
  const area = machine.loader.local('CALLER');
  return {
    machine,
    bit: area.bytes('BIT', 128_000),
    iaux: area.halfwords('IAUX', 1024),
    bytbit: machine.link(BYTBIT),
    bitest: machine.link(BITEST),
  };
}

test.each([true, false])(
  'BITEST finds what BYTBIT packed, in either order, and nothing on the diagonal (translated: %s)',
  (shortcuts) => {
    const { bit, iaux, bytbit, bitest } = setUp({ shortcuts });
    const random = seededRandom(1);
    for (const i of [1, 2, 8, 9, 32, 33, 64, 999, 1000]) {
      const row = Array.from({ length: i - 1 }, () => Number(random() < 0.5));
      for (const [index, value] of [...row, 1].entries()) iaux.set(index + 1, value);
      bytbit(iaux.address, bit.addressOf(1 + 128 * (i - 1)), i);
      expect(row.map((_, index) => bitest(i, index + 1, bit.address))).toEqual(row);
      expect(row.map((_, index) => bitest(index + 1, i, bit.address))).toEqual(row);
      expect(bitest(i, i, bit.address)).toBe(0);
    }
  },
);

test('a halfword above 1 carries into the bits before it', () => {
  const { bit, iaux, bytbit } = setUp();
  iaux.set(8, 5);
  bytbit(iaux.address, bit.address, 1);
  expect(bit.values(4)).toEqual([0b101, 0, 0, 0]);
});

test('every instruction is stepped, and the linkage restores the registers', () => {
  const steps = [];
  const { bit, iaux, bytbit, bitest } = setUp({
    probes: [
      { onInstruction: ({ routine }, step) => steps.push({ ...step, routine, registers: [...step.registers] }) },
    ],
  });
  for (const i of [32, 33]) bytbit(iaux.address, bit.address, i);
  for (const fill of [0, 255]) {
    for (let index = 1; index < 2000; index++) bit.set(index, fill);
    for (let j = 1; j <= 10; j++) bitest(9, j, bit.address);
  }
  const places = new Set(steps.map(({ routine, offset }) => `${routine} ${offset}`));
  expect(places.size).toBe(29 + 51);
  const [entry, exit] = [steps.findLast(({ mnemonic }) => mnemonic === 'STM'), steps.at(-1)];
  expect(exit.registers).toEqual([1, ...entry.registers.slice(1)]);
});

test('a row outside storage is a program check', () => {
  expect(() => new Machine().run(BITEST, 20_000, 1, 0)).toThrow('outsideStorage');
});

test('the translation packs and answers as the stepper does, whatever the halfwords hold', () => {
  const [translated, stepped] = [true, false].map((shortcuts) => {
    const { machine, bit, iaux, bytbit, bitest } = setUp({ shortcuts });
    const random = seededRandom(2);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const ends = [];
    for (let call = 0; call < 300; call++) {
      iaux.set(upTo(70), upTo(65_536));
      if (call % 3 === 0) bytbit(iaux.address, bit.addressOf(128 * upTo(20) - 127), upTo(70));
      else ends.push(bitest(upTo(20), upTo(20), bit.address));
      ends.push(Buffer.from(machine.storage.bytes.subarray(0, 2560)).toString('base64'));
    }
    return [ends, machine.clock.instructions];
  });
  expect(translated).toEqual(stepped);
});

test('the stepper runs what storage holds', () => {
  const { machine, bit, bitest } = setUp({ shortcuts: false });
  const { array } = machine.loader.map.find(({ routine, name }) => routine === 'BITEST' && name === '(code)');
  bit.set(129, 0x80);
  expect(bitest(2, 1, bit.address)).toBe(1);
  // The last byte of LA 10,1.
  machine.storage.bytes[array.address + 9] = 0;
  expect(bitest(2, 1, bit.address)).toBe(0);
});

test('a row that is not on a word boundary is a program check', () => {
  const { bit, iaux, bytbit } = setUp();
  expect(() => bytbit(iaux.address, bit.address + 2, 1)).toThrow('specification');
});
