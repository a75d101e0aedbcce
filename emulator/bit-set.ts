function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A set of small whole numbers, which finds its next member in a few steps however far off that is. */
export class BitSet {
  /** A bit for each number, and a bit for each of those words that is not zero. */
  private readonly words: Int32Array;
  private readonly summary: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 2);
    this.summary = new Int32Array((size >> 10) + 2);
  }

  add(number: number): void {
    this.words[number >> 5] |= 1 << number;
    this.summary[number >> 10] |= 1 << (number >> 5);
  }

  delete(number: number): void {
    this.words[number >> 5] &= ~(1 << number);
    if (this.words[number >> 5] === 0) this.summary[number >> 10] &= ~(1 << (number >> 5));
  }

  /** How far it is from `from` to the first member at or after it, and `limit` at most. */
  gap(from: number, limit: number): number {
    const bits = this.words[from >> 5] >> from;
    const gap = bits === 0 ? this.firstFrom((from >> 5) + 1, (from + limit) >> 10) - from : lowestBit(bits);
    return Math.min(gap, limit);
  }

  /** The first member from a word on, or some number past the last group of words. */
  private firstFrom(firstWord: number, lastGroup: number): number {
    let group = firstWord >> 5;
    let used = this.summary[group] & (-1 << firstWord);
    while (used === 0 && group < lastGroup) used = this.summary[++group];
    if (used === 0) return (lastGroup + 1) << 10;
    const word = (group << 5) | lowestBit(used);
    return (word << 5) | lowestBit(this.words[word]);
  }
}
