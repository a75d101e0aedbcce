import { Lists, SHIFT, SIDE } from './lists.ts';

/** A document-keyword matrix that keeps its margins and overlaps current, and can take back its latest changes. */
export class Matrix {
  readonly keywordsOf = new Lists();
  readonly documentsOf = new Lists();
  /** For each pair of keywords, the documents that they share. */
  readonly overlaps = new Uint8Array(SIDE * SIDE);
  /** At n, the keywords that have at least n documents. */
  readonly keywordsReaching = new Int32Array(SIDE);
  /** At n, the documents that have at least n keywords. */
  readonly documentsReaching = new Int32Array(SIDE);
  postings = 0;
  /** The (keyword, document) pairs flipped since the last `keep` or `undo`. */
  readonly flips = new Uint16Array(SIDE * SIDE);
  flipCount = 0;
  private readonly cells = new Uint8Array(SIDE * SIDE);

  /** 1 or 0. */
  holds(keyword: number, document: number): number {
    return this.cells[(keyword << SHIFT) | document];
  }

  /** Gives the keyword to the document, or takes it away. */
  flip(keyword: number, document: number): void {
    this.flips[this.flipCount++] = (keyword << SHIFT) | document;
    this.toggle(keyword, document);
  }

  keep(): void {
    this.flipCount = 0;
  }

  undo(): void {
    while (this.flipCount > 0) {
      const pair = this.flips[--this.flipCount];
      this.toggle(pair >> SHIFT, pair & (SIDE - 1));
    }
  }

  private toggle(keyword: number, document: number): void {
    const { keywordsOf, documentsOf, overlaps } = this;
    const held = this.holds(keyword, document);
    const step = 1 - 2 * held;
    this.cells[(keyword << SHIFT) | document] = 1 - held;
    this.postings += step;
    this.keywordsReaching[documentsOf.sizes[keyword] + 1 - held] += step;
    this.documentsReaching[keywordsOf.sizes[document] + 1 - held] += step;
    if (held) {
      keywordsOf.remove(document, keyword);
      documentsOf.remove(keyword, document);
    }
    const { items } = keywordsOf;
    for (let place = document << SHIFT, end = place + keywordsOf.sizes[document]; place < end; place++) {
      const other = items[place];
      overlaps[(keyword << SHIFT) | other] += step;
      overlaps[(other << SHIFT) | keyword] += step;
    }
    if (!held) {
      keywordsOf.add(document, keyword);
      documentsOf.add(keyword, document);
    }
  }
}
