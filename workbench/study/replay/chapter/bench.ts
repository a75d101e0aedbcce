/** Ways to try one routine, or one small matrix, on the machine. */
import type { Halfwords } from '../../../../emulator/arrays.ts';
import { Machine } from '../../../../emulator/machine.ts';
import { type Collection, collectionFromRows } from '../../../core/collection.ts';

export type Matrix = readonly (readonly number[])[];

/** Its rows are documents, and its columns keywords. */
export const collectionOfMatrix = (matrix: Matrix): Collection =>
  collectionFromRows(
    matrix.map((_, row) => `D${row + 1}`),
    matrix[0].map((_, column) => `T${column + 1}`),
    matrix.map((row) => row.flatMap((cell, column) => (cell === 1 ? [column] : []))),
  );

/** A machine with vectors of our own in its storage, for calling one routine at a time. */
export function bareMachine(): { machine: Machine; vector: (values?: readonly number[]) => Halfwords } {
  const machine = new Machine();
  const vector = (values: readonly number[] = []): Halfwords => {
    const array = machine.loader.local('EXAMPLE').halfwords('VECTOR', 2000);
    for (const [place, value] of values.entries()) array.set(place + 1, value);
    return array;
  };
  return { machine, vector };
}
