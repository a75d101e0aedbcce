/** The disk as ASTER leaves it and SEARCH finds it. */
import { DiskFile } from '../../../emulator/disk.ts';
import type { Defect } from '../../../fortran-port/defects.ts';
import type { FilledFor } from '../../catalogue/deck/search-deck.ts';
import { isObject, objectKind } from '../../core/options/option.ts';
import { JOBS } from '../../report/wording/jobs.ts';
import { MACHINE_LIMITS } from '../limits.ts';

/** What the operator would write on the pack. The programs never see it. */
export interface PackLabel extends FilledFor {
  /** How many classes of two or more ASTER stored. */
  readonly classes: number;
  /** Those that ASTER ran with. */
  readonly defects: readonly Defect[];
}

export const FILE_NAMES = [
  'NFICH1',
  'NFICH2',
  'NFICH3',
  'NFICH4',
  'NFICH5',
  'NFICH6',
  'NFICH7',
  'NFICH8',
  'NFICH9',
] as const;
export type FileName = (typeof FILE_NAMES)[number];
export type PackFiles = Readonly<Record<FileName, DiskFile>>;

export interface Pack {
  readonly label: PackLabel;
  readonly files: PackFiles;
}

export const PACK_KIND = objectKind<Pack>(
  ({ label, files }) =>
    isObject(label) &&
    Array.isArray(label.keywords) &&
    isObject(files) &&
    FILE_NAMES.every((name) => files[name] instanceof DiskFile),
  JOBS.wantedFrom({ maker: 'openPack' }),
);

function filesBy(make: (name: FileName) => DiskFile): PackFiles {
  return Object.fromEntries(FILE_NAMES.map((name) => [name, make(name)])) as PackFiles;
}

/** The thesis prints no job control, so each record is as long as the longest that the programs write. */
export function emptyFiles(keywords: number, documents: number): PackFiles {
  const shapes: Record<FileName, [recordLength: number, capacity: number]> = {
    NFICH1: [2 * Math.max(250, documents), 1000],
    NFICH2: [1000, 21],
    // With NDISK 3, ENUMER writes a record here for each class.
    NFICH3: [2 * keywords, MACHINE_LIMITS.classes + 1],
    NFICH4: [80, 1000],
    NFICH5: [2 * keywords + 4, 2000],
    NFICH6: [2 * keywords, MACHINE_LIMITS.classes + 1],
    NFICH7: [4, 1],
    NFICH8: [2 * keywords, MACHINE_LIMITS.questionsInBatch],
    NFICH9: [4000, 7],
  };
  return filesBy((name) => new DiskFile(name, ...shapes[name]));
}

/** A job works on a copy, so that one that fails leaves the pack as it was. */
export function copyFiles(files: PackFiles): PackFiles {
  return filesBy((name) => files[name].copy());
}

/** The first `count` halfwords of a record, from byte `offset` on. */
export const halfwordsOf = (file: DiskFile, record: number, count: number, offset = 0): number[] =>
  Array.from({ length: count }, (_, index) => halfwordAt(file, record, offset / 2 + index));

/** The halfword at one place of a record, from 0. */
export function halfwordAt(file: DiskFile, record: number, place: number): number {
  const { bytes } = file.record(record);
  return ((bytes[2 * place] << 24) >> 16) | bytes[2 * place + 1];
}

/** The word that begins a record. */
export function wordOf(file: DiskFile, record: number): number {
  const { bytes } = file.record(record);
  return new DataView(bytes.buffer, bytes.byteOffset).getInt32(0);
}

/** The places, from 0, where a record of `count` halfwords does not hold zero: a document's or a class's keywords. */
export function membersOf(file: DiskFile, record: number, count: number): number[] {
  const { nonZero } = file.record(record);
  const members: number[] = [];
  for (let at = 0; nonZero[at] <= count; at++) members.push(nonZero[at] - 1);
  return members;
}
