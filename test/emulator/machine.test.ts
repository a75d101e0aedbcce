import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiskFile } from '../../emulator/disk.ts';
import { Machine } from '../../emulator/machine.ts';
import { routine } from '../../emulator/routine.ts';

const BLOCK = { name: 'BLOCK', size: 16 };
const faulty = (code, values) => expect.objectContaining({ fault: { code, values } });

test('arrays of one COMMON block overlap, high byte first', () => {
  const { loader } = new Machine();
  const words = loader.common('ONE', BLOCK).words('W', 4);
  const other = loader.common('TWO', BLOCK);
  const [halfwords, bytes] = [other.halfwords('H', 2), other.bytes('B', 4)];
  words.set(1, 0x0102fffe);
  halfwords.set(3, 0x10a0b);
  expect(halfwords.values(2)).toEqual([0x0102, -2]);
  expect(bytes.values(2)).toEqual([0x0a, 0x0b]);
});

test.each([0, 9])('subscript %i, outside the program, is a check that names the routine', (index) => {
  const INNER = routine('INNER', {}, (_, { common }) => {
    const array = common(BLOCK).halfwords('A', 8);
    return () => array.get(index);
  });
  const OUTER = routine('OUTER', {}, (_, { external }) => external(INNER));
  expect(() => new Machine().run(OUTER)).toThrow(
    expect.objectContaining({ routine: 'INNER', fault: { code: 'outsideStorage', values: { last: 15 } } }),
  );
});

test('a program cannot outgrow 1000 K', () => {
  const area = new Machine().loader.local('BIG');
  area.bytes('ALL', 1_024_000);
  expect(() => area.bytes('MORE', 1)).toThrow('storageFull');
});

test('stepping over zeros finds what a plain loop finds, and costs the same time', () => {
  const sparse = fc.array(fc.oneof({ arbitrary: fc.constant(0), weight: 12 }, fc.constantFrom(1, 128, 256, -32768)), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(sparse, (values) => {
      const { loader, clock } = new Machine();
      const array = loader.local('T').sparseHalfwords('A', 64);
      for (const [index, value] of [...values, 1].entries()) array.set(index + 1, value);
      const found = [];
      for (let i = array.seekNonZero(1, values.length); i <= values.length; i = array.seekNonZero(i + 1, values.length))
        found.push(i);
      expect(found).toEqual(values.flatMap((value, index) => (value === 0 ? [] : [index + 1])));
      expect(clock.instructions).toBe(5 * (values.length + 1));
    }),
  );
});

test('disk records have numbers and a fixed length, and start as zeros', () => {
  const { disk, loader } = new Machine({ units: new Map([[11, new DiskFile('FILE', 8, 5)]]) });
  const array = loader.local('T').halfwords('A', 5);
  array.set(1, 7);
  disk.writeWord(11, 3, -5, array, 1);
  disk.read(11, 3, array, 1, 4);
  expect(array.values(4)).toEqual([-1, -5, 7, 0]);
  expect(disk.readWord(11, 5)).toBe(0);
  expect(() => disk.read(11, 6, array, 1, 1)).toThrow(faulty('noRecord', { file: 'FILE', record: 6, capacity: 5 }));
  expect(() => disk.write(11, 1, array, 1, 5)).toThrow(
    faulty('recordTooLong', { file: 'FILE', length: 10, recordLength: 8 }),
  );
  expect(() => disk.readWord(12, 1)).toThrow(faulty('noUnit', { unit: 12 }));
});
