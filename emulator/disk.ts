/** Direct-access files of numbered records of fixed length. */
import { ProgramCheck } from './program-check.ts';

/** What the system adds to each unformatted record, by section IV.1 of the thesis. */
export const RECORD_OVERHEAD = 16;

/** A record is never changed in place, so two disks can share one. */
export class DiskRecord {
  private head: Uint8Array;
  private steps: Int16Array | undefined;

  constructor(readonly bytes: Uint8Array) {
    this.head = bytes;
  }

  /** Keeps the last view, since a loop reads the same length each time. */
  firstBytes(length: number): Uint8Array {
    if (this.head.length !== length) this.head = this.bytes.subarray(0, length);
    return this.head;
  }

  /** For each subscript of the record read as halfwords, the next one from there on that does not hold zero. */
  get nonZeroFrom(): Int16Array {
    this.steps ??= this.findSteps();
    return this.steps;
  }

  private findSteps(): Int16Array {
    const { bytes } = this;
    const count = bytes.length >> 1;
    const steps = new Int16Array(count + 2);
    steps[count + 1] = count + 1;
    for (let index = count; index >= 1; index--) {
      steps[index] = (bytes[2 * index - 2] | bytes[2 * index - 1]) === 0 ? steps[index + 1] : index;
    }
    return steps;
  }
}

/**
 * For the header of a loop over two records just read, whose body does nothing where both hold zero:
 * the next subscript from `from` on where one of them does not.
 */
export function seekNonZero(a: DiskRecord, b: DiskRecord, from: number): number {
  return Math.min(a.nonZeroFrom[from], b.nonZeroFrom[from]);
}

export class DiskFile {
  /** FORTRAN's associated variable: the record last read or written. */
  lastRecord = 0;
  private readonly blank: DiskRecord;

  /** `records[n]` is record n, if it was ever written. `capacity` is the highest number allowed. */
  constructor(
    readonly name: string,
    readonly recordLength: number,
    readonly capacity: number,
    readonly records: (DiskRecord | undefined)[] = [],
  ) {
    this.blank = new DiskRecord(new Uint8Array(recordLength));
  }

  /** The highest record written. */
  get extent(): number {
    return Math.max(0, this.records.length - 1);
  }

  /** A record never written reads as zeros. */
  record(number: number): DiskRecord {
    return this.records[number] ?? this.blank;
  }

  /** Positions the file for a transfer of `length` bytes. */
  seek(number: number, length: number): void {
    if (number < 1 || number > this.capacity || length > this.recordLength) this.reject(number, length);
    this.lastRecord = number;
  }

  copy(): DiskFile {
    return new DiskFile(this.name, this.recordLength, this.capacity, this.records.slice());
  }

  private reject(number: number, length: number): never {
    throw new ProgramCheck(
      length > this.recordLength
        ? `${length} bytes do not fit a record of ${this.name}, which has ${this.recordLength}`
        : `${this.name} has records 1 to ${this.capacity}, and no record ${number}`,
    );
  }
}
