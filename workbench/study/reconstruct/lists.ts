/** Documents and keywords are numbered below this, so that a pair is `(a << SHIFT) | b`. */
export const SHIFT = 8;
export const SIDE = 1 << SHIFT;

/** One unordered list of small numbers for each owner, in one block of storage. */
export class Lists {
  readonly items = new Uint8Array(SIDE * SIDE);
  readonly sizes = new Int32Array(SIDE);

  at(owner: number, place: number): number {
    return this.items[(owner << SHIFT) | place];
  }

  add(owner: number, item: number): void {
    this.items[(owner << SHIFT) | this.sizes[owner]++] = item;
  }

  remove(owner: number, item: number): void {
    const { items } = this;
    const last = (owner << SHIFT) | --this.sizes[owner];
    let place = last;
    while (items[place] !== item) place--;
    items[place] = items[last];
  }

  toArray(owner: number): number[] {
    return Array.from(this.items.subarray(owner << SHIFT, (owner << SHIFT) + this.sizes[owner]));
  }
}
