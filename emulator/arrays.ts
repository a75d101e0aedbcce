/**
 * FORTRAN arrays as views on storage, indexed from 1. As in 1975 no subscript is checked against its dimension,
 * so an overrun reaches whatever lies next.
 */
import type { Clock } from './clock.ts';
import { COST } from './clock.ts';
import { toEbcdic } from './ebcdic.ts';
import type { Storage } from './storage.ts';

/** The implied DO of a READ or a WRITE: `(A(L),L=FIRST,LAST)`. */
export interface List {
  readonly array: FortranArray;
  readonly first: number;
  readonly last: number;
}

export abstract class FortranArray {
  /** Where element 0 would be. */
  protected readonly origin: number;
  /** The highest subscript used, if the array is one that is gauged. */
  highest = 0;

  constructor(
    protected readonly storage: Storage,
    readonly address: number,
    readonly elementSize: number,
  ) {
    this.origin = address - elementSize;
  }

  abstract get(index: number): number;
  abstract set(index: number, value: number): void;

  addressOf(index: number): number {
    return this.origin + index * this.elementSize;
  }

  /** For a block transfer: the address of `first`, once it is known that both ends lie in the program. */
  span(first: number, last: number): number {
    this.get(first);
    this.get(last);
    return this.addressOf(first);
  }

  /** What `count` A1 fields print: the first byte of each element. */
  copyCharacters(first: number, count: number, target: Uint8Array, at: number): void {
    const { elementSize, storage } = this;
    const address = this.span(first, first + count - 1);
    for (let place = 0; place < count; place++) target[at + place] = storage.bytes[address + place * elementSize];
  }

  /** Like every FORTRAN IV loop, it runs at least once. */
  list(first: number, last: number): List {
    return { array: this, first, last: Math.max(first, last) };
  }

  /** A copy of the first `count` elements, for those who watch the machine. */
  values(count: number): number[] {
    return Array.from({ length: count }, (_, index) => this.get(index + 1));
  }
}

/** LOGICAL*1, which these programs use for characters and flags. */
export class Bytes extends FortranArray {
  constructor(storage: Storage, address: number) {
    super(storage, address, 1);
  }

  get(index: number): number {
    return this.storage.view.getUint8(this.origin + index);
  }

  set(index: number, value: number): void {
    this.storage.view.setUint8(this.origin + index, value);
  }

  setText(first: number, text: string): void {
    this.storage.bytes.set(toEbcdic(text), this.span(first, first + text.length - 1));
  }
}

/** INTEGER*2. A store keeps the low 16 bits. */
export class Halfwords extends FortranArray {
  constructor(
    storage: Storage,
    address: number,
    protected readonly clock: Clock,
  ) {
    super(storage, address, 2);
  }

  get(index: number): number {
    return this.storage.view.getInt16(this.origin + 2 * index);
  }

  set(index: number, value: number): void {
    this.storage.view.setInt16(this.origin + 2 * index, value);
  }

  /**
   * For the header of a loop that does nothing where this array holds zero: the next subscript from `from` on that is
   * worth a turn, or one past `last`. The clock is charged as if each turn had been run.
   */
  seekNonZero(from: number, _last: number): number {
    this.clock.charge(COST.loopTurn);
    return from;
  }
}

/** INTEGER*2 that remembers where it is not zero. A seek may miss what an array of another kind put there. */
export class SparseHalfwords extends Halfwords {
  override set(index: number, value: number): void {
    const { view, nonZero } = this.storage;
    const place = (this.origin >> 1) + index;
    view.setInt16(2 * place, value);
    if (value === 0) nonZero.delete(place);
    else nonZero.add(place);
  }

  override seekNonZero(from: number, last: number): number {
    const { storage } = this;
    const zeros =
      storage.takesShortcuts() && from <= last ? storage.nonZero.gap((this.origin >> 1) + from, last + 1 - from) : 0;
    this.clock.charge((zeros + 1) * COST.loopTurn);
    return from + zeros;
  }
}

/** INTEGER*4. */
export class Words extends FortranArray {
  constructor(storage: Storage, address: number) {
    super(storage, address, 4);
  }

  get(index: number): number {
    return this.storage.view.getInt32(this.origin + 4 * index);
  }

  set(index: number, value: number): void {
    this.storage.view.setInt32(this.origin + 4 * index, value);
  }
}

/** Makes an array note the highest subscript that it is given, and tell of each new one. */
export function gauged<Kind extends FortranArray>(array: Kind, onHigher: (subscript: number) => void): Kind {
  const { get, set } = array;
  const note = (index: number): number => {
    if (index > array.highest) {
      array.highest = index;
      onHigher(index);
    }
    return index;
  };
  array.get = (index) => get.call(array, note(index));
  array.set = (index, value) => set.call(array, note(index), value);
  return array;
}

/** An array of two dimensions, which FORTRAN lays out column after column. */
export class Matrix {
  constructor(
    private readonly elements: FortranArray,
    private readonly rows: number,
  ) {}

  get(row: number, column: number): number {
    return this.elements.get(row + (column - 1) * this.rows);
  }

  set(row: number, column: number, value: number): void {
    this.elements.set(row + (column - 1) * this.rows, value);
  }
}
