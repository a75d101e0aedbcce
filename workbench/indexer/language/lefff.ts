export interface LefffEntry {
  readonly category: string;
  readonly lemma: string;
  /** Such as `fp` for a feminine plural, or `P3s` for a verb in the third person singular of the present. */
  readonly features: string;
}

const NEWLINE = 10;
const LONGEST_KEY = 256;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Benoît Sagot's lexicon of French word forms. Its lines are sorted, so it is searched in place and never parsed. */
export class Lefff {
  /** The bytes that are being looked for. */
  private readonly key = new Uint8Array(LONGEST_KEY);
  private keyLength = 0;

  constructor(private readonly bytes: Uint8Array) {}

  entries(form: string): LefffEntry[] {
    const start = this.firstLineFrom(`${form}\t`);
    let end = start;
    while (this.compare(end) === 0) end = this.lineAfter(end);
    const found: LefffEntry[] = [];
    if (end === start) return found;
    for (const line of decoder.decode(this.bytes.subarray(start, end - 1)).split('\n')) {
      const fields = line.split('\t');
      found.push({ category: fields[1], lemma: fields[2], features: fields[3] });
    }
    return found;
  }

  hasPrefix(prefix: string): boolean {
    return this.compare(this.firstLineFrom(prefix)) === 0;
  }

  private lineAfter(line: number): number {
    let next = line + 1;
    while (next < this.bytes.length && this.bytes[next - 1] !== NEWLINE) next++;
    return next;
  }

  private compare(line: number): number {
    const { bytes, key, keyLength } = this;
    if (line >= bytes.length) return 1;
    for (let i = 0; i < keyLength; i++) if (bytes[line + i] !== key[i]) return bytes[line + i] - key[i];
    return 0;
  }

  private firstLineFrom(text: string): number {
    const { bytes } = this;
    this.keyLength = encoder.encodeInto(text, this.key).written;
    let low = 0;
    let high = bytes.length;
    while (low < high) {
      let line = (low + high) >>> 1;
      while (line > low && bytes[line - 1] !== NEWLINE) line--;
      if (this.compare(line) >= 0) high = line;
      else low = this.lineAfter(line);
    }
    return low;
  }
}
