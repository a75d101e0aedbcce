/** A program can be linked with the dimensions that its listing prints, or with larger ones. */

export type Capacity = 'printed' | 'raised';

/** An array's length, or a loop's bound, at each capacity. */
export type Dimension = Readonly<Record<Capacity, number>>;

/** How far a program has gone in each printed dimension. */
export class Extents {
  /** The highest subscript used, for the dimensions that were passed. */
  readonly passed = new Map<Dimension, number>();

  constructor(readonly capacity: Capacity) {}

  of(dimension: number | Dimension): number {
    return typeof dimension === 'number' ? dimension : dimension[this.capacity];
  }

  reach(dimension: Dimension, subscript: number): void {
    if (this.capacity === 'raised' || subscript <= (this.passed.get(dimension) ?? dimension.printed)) return;
    this.passed.set(dimension, subscript);
  }

  /** For a loop that should run to `needed`: the printed bound, or one raised as far as is needed. */
  bound(dimension: Dimension, needed: number): number {
    this.reach(dimension, needed);
    return this.capacity === 'printed' ? dimension.printed : Math.max(dimension.printed, needed);
  }
}
