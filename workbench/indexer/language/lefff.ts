export interface LefffEntry {
  readonly category: string;
  readonly lemma: string;
  /** Such as `fp` for a feminine plural, or `P3s` for a verb in the third person singular of the present. */
  readonly features: string;
}

const NEWLINE = 10;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Benoît Sagot's lexicon of French word forms. Its lines are sorted, so it is searched in place and never parsed. */
export class Lefff {
  constructor(private readonly bytes: Uint8Array) {}

  entries(form: string): LefffEntry[] {
    const key = encoder.encode(`${form}\t`);
    const found: LefffEntry[] = [];
    for (let line = this.firstLineFrom(key); this.compare(line, key) === 0; ) {
      const end = this.bytes.indexOf(NEWLINE, line);
      const [category, lemma, features] = decoder.decode(this.bytes.subarray(line + key.length, end)).split('\t');
      found.push({ category, lemma, features });
      line = end + 1;
    }
    return found;
  }

  hasPrefix(prefix: string): boolean {
    const key = encoder.encode(prefix);
    return this.compare(this.firstLineFrom(key), key) === 0;
  }

  private compare(line: number, key: Uint8Array): number {
    if (line >= this.bytes.length) return 1;
    for (let i = 0; i < key.length; i++) {
      const difference = this.bytes[line + i] - key[i];
      if (difference !== 0) return difference;
    }
    return 0;
  }

  private firstLineFrom(key: Uint8Array): number {
    const { bytes } = this;
    let low = 0;
    let high = bytes.length;
    while (low < high) {
      let line = (low + high) >>> 1;
      while (line > low && bytes[line - 1] !== NEWLINE) line--;
      if (this.compare(line, key) >= 0) high = line;
      else for (low = line + 1; low < high && bytes[low - 1] !== NEWLINE; ) low++;
    }
    return low;
  }
}
