import { hex } from '../../../emulator/storage.ts';
import { BIT_TABLE_ROW } from '../../../fortran-port/common.ts';
import { grouped } from '../../report/grouped.ts';
import { aligned } from './aligned.ts';
import type { MappedLayout, StorageMap } from './storage-map.ts';

const TYPES: Readonly<Record<number, string>> = { 1: 'LOGICAL*1', 2: 'INTEGER*2', 4: 'INTEGER*4' };

const span = (address: number, size: number): string => `${hex(address, 6)}-${hex(address + size - 1, 6)}`;

const share = ({ used, limit }: StorageMap['storage']): string =>
  `${grouped(used)} bytes of ${limit / 1024} K (${((100 * used) / limit).toFixed(1)}%)`;

/** An array that lies in an earlier one of the same routine is an EQUIVALENCE. */
function rowsOf({ routine, arrays }: MappedLayout): string[][] {
  return arrays.map(({ name, address, size, length, elementSize }, index) => {
    const under = arrays
      .slice(0, index)
      .find((other) => address >= other.address && address < other.address + other.size);
    // The assembler routines' areas have descriptions in brackets, and no FORTRAN type.
    const declared = name.startsWith('(') ? name : `${TYPES[elementSize]} ${name}(${length})`;
    return [
      index === 0 ? routine : '',
      span(address, size),
      grouped(size),
      declared + (under ? ` over ${under.name}` : ''),
    ];
  });
}

export function renderStorageMap({ program, blocks, locals, storage, bitTable }: StorageMap): string {
  const sections = [
    ...blocks.map(({ name, address, size, layouts }) => ({
      heading: `COMMON /${name}/ at ${span(address, size)}, ${grouped(size)} bytes`,
      rows: layouts.flatMap(rowsOf),
    })),
    { heading: "The routines' own arrays", rows: locals.flatMap(rowsOf) },
  ];
  const table = aligned(
    sections.flatMap(({ rows }) => rows),
    [2],
  );
  return [
    `Storage map of ${program}`,
    ...sections.flatMap(({ heading, rows }) => ['', heading, ...table.splice(0, rows.length).map((row) => `  ${row}`)]),
    '',
    ...(bitTable ? [`Bit table: ${bitTable.rows} rows of ${BIT_TABLE_ROW}, ${share(bitTable)}`] : []),
    `Storage: ${share(storage)}, without the compiled code`,
    '',
  ].join('\n');
}
