/** Lays a program's COMMON blocks and local arrays out in storage, and keeps the map. */
import { Bytes, type FortranArray, Halfwords, Words } from './arrays.ts';
import type { Clock } from './clock.ts';
import type { Storage } from './storage.ts';

export interface CommonBlock {
  readonly name: string;
  readonly size: number;
}

/** One array, as one routine declares it. */
export interface MapEntry {
  readonly routine: string;
  readonly name: string;
  /** The COMMON block that it lies in, if any. */
  readonly block: string | undefined;
  readonly array: FortranArray;
  readonly length: number;
}

/** Declares arrays one after the other, in a COMMON block or in a routine's own storage. */
export interface Area {
  bytes(name: string, length: number): Bytes;
  halfwords(name: string, length: number): Halfwords;
  words(name: string, length: number): Words;
}

export class Loader {
  readonly blocks: (CommonBlock & { readonly address: number })[] = [];
  readonly map: MapEntry[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {}

  local(routine: string): Area {
    return this.area(routine, undefined, (size) => this.storage.allocate(size));
  }

  /** Every routine that names a block starts at its first byte, which is how their arrays come to overlap. */
  common(routine: string, block: CommonBlock): Area {
    let placed = this.blocks.find(({ name }) => name === block.name);
    if (!placed) {
      placed = { ...block, address: this.storage.allocate(block.size) };
      this.blocks.push(placed);
    }
    let next = placed.address;
    return this.area(routine, block.name, (size) => {
      next += size;
      return next - size;
    });
  }

  /** EQUIVALENCE: another name for the bytes from `address` on. */
  equivalence(routine: string, address: number): Area {
    const block = this.blocks.find((placed) => address >= placed.address && address < placed.address + placed.size);
    return this.area(routine, block?.name, () => address);
  }

  private area(routine: string, block: string | undefined, place: (size: number) => number): Area {
    const enter = <Kind extends FortranArray>(name: string, length: number, array: Kind): Kind => {
      this.map.push({ routine, name, block, array, length });
      return array;
    };
    return {
      bytes: (name, length) => enter(name, length, new Bytes(this.storage, place(length))),
      halfwords: (name, length) => enter(name, length, new Halfwords(this.storage, place(2 * length), this.clock)),
      words: (name, length) => enter(name, length, new Words(this.storage, place(4 * length))),
    };
  }
}
