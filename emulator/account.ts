/** What a job used, as an operating system would have printed it after the listing. */
import { INSTRUCTIONS_PER_SECOND } from './clock.ts';
import { RECORD_OVERHEAD } from './disk.ts';
import type { Machine } from './machine.ts';
import { STORAGE_SIZE } from './storage.ts';

export interface FileAccount {
  readonly name: string;
  /** The highest record written, by this job or an earlier one. */
  readonly records: number;
  readonly recordLength: number;
  /** Of all the records, without their overhead. */
  readonly bytes: number;
  /** The bytes that the system adds. */
  readonly overhead: number;
  /** Transfers of one record, by this job. */
  readonly reads: number;
  readonly writes: number;
}

export interface Account {
  readonly cards: number;
  readonly lines: number;
  /** Those that the job read or wrote, by name. */
  readonly files: readonly FileAccount[];
  /** In bytes, without compiled FORTRAN and scalars. */
  readonly storage: { readonly used: number; readonly limit: number };
  /** An estimate: see `COST`. */
  readonly instructions: number;
  /** Processor time, at the rate that CHRONO assumes and at the one reported for a 4004/45. */
  readonly seconds: { readonly least: number; readonly most: number };
}

export function accountOf({ reader, printer, disk, storage, clock: { instructions } }: Machine): Account {
  const files = Array.from(disk.traffic, ([{ name, extent, recordLength }, { reads, writes }]) => ({
    name,
    records: extent,
    recordLength,
    bytes: extent * recordLength,
    overhead: extent * RECORD_OVERHEAD,
    reads,
    writes,
  }));
  return {
    cards: reader.cardsRead,
    lines: printer.lines.length,
    files: files.sort((a, b) => (a.name < b.name ? -1 : 1)),
    storage: { used: storage.used, limit: STORAGE_SIZE },
    instructions,
    seconds: {
      least: instructions / INSTRUCTIONS_PER_SECOND.assumed,
      most: instructions / INSTRUCTIONS_PER_SECOND.reported,
    },
  };
}
