import { checkCount } from './limits.ts';
import { tidy } from './spelling.ts';

const NO_KEYWORD = -1;
const SPACE = 32;

// A slot holds a spelling's hash, its keyword, and its start and end in the pool. An end of 0 marks a free slot.
const SLOT = 4;

/** `array`, or a longer copy of it, with room for `length` items. */
export function withRoom<T extends Int32Array | Uint8Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

/**
 * Numbers keywords in order of first appearance. A spelling met before is found by its bytes:
 * cutting out a string for a Map would be most of the time it takes to read a large catalogue.
 */
export class Vocabulary {
  readonly keywords: string[] = [];
  private readonly numbers = new Map<string, number>();
  private slots = new Int32Array(1024 * SLOT);
  private spellings = 0;
  private pool = new Uint8Array(4096);
  private poolEnd = 0;
  private bytes = new Uint8Array(4096);
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  /** Spellings with the same key are one keyword, and those with an empty key are none. */
  constructor(private readonly keyOf: (spelling: string) => string) {}

  /** Gives `add` the number of each keyword in a list. `separator` is one ASCII character. */
  numberAll(list: string, separator: string, add: (keyword: number) => void): void {
    this.bytes = withRoom(this.bytes, 3 * list.length + 1);
    const { bytes } = this;
    const mark = separator.charCodeAt(0);
    const { written } = this.encoder.encodeInto(list, bytes);
    bytes[written] = mark;
    for (let at = 0; at < written; at++) {
      if (bytes[at] === SPACE || bytes[at] === mark) continue;
      const start = at;
      let hash = 0x811c9dc5 | 0;
      for (let byte = bytes[at]; byte !== mark; byte = bytes[++at]) hash = Math.imul(hash ^ byte, 0x01000193);
      const keyword = this.find(start, at, hash ^ (hash >>> 15));
      if (keyword !== NO_KEYWORD) add(keyword);
    }
  }

  private find(start: number, end: number, hash: number): number {
    const { slots, pool, bytes } = this;
    const mask = slots.length - 1;
    let slot = Math.imul(hash, SLOT) & mask;
    for (; slots[slot + 3] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot] !== hash || slots[slot + 3] - slots[slot + 2] !== end - start) continue;
      const offset = slots[slot + 2] - start;
      let at = start;
      while (at < end && pool[at + offset] === bytes[at]) at++;
      if (at === end) return slots[slot + 1];
    }
    return this.learn(bytes.subarray(start, end), hash, slot);
  }

  private learn(encoded: Uint8Array, hash: number, slot: number): number {
    const spelling = this.decoder.decode(encoded);
    const key = this.keyOf(spelling);
    let keyword = key === '' ? NO_KEYWORD : this.numbers.get(key);
    if (keyword === undefined) {
      keyword = this.keywords.push(tidy(spelling)) - 1;
      checkCount(this.keywords.length);
      this.numbers.set(key, keyword);
    }
    this.pool = withRoom(this.pool, this.poolEnd + encoded.length);
    this.slots[slot] = hash;
    this.slots[slot + 1] = keyword;
    this.slots[slot + 2] = this.poolEnd;
    this.pool.set(encoded, this.poolEnd);
    this.poolEnd += encoded.length;
    this.slots[slot + 3] = this.poolEnd;
    if (++this.spellings * SLOT * 1.5 > this.slots.length) this.spread();
    return keyword;
  }

  private spread(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 3] === 0) continue;
      let slot = Math.imul(old[from], SLOT) & mask;
      while (slots[slot + 3] !== 0) slot = (slot + SLOT) & mask;
      for (let field = 0; field < SLOT; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}
