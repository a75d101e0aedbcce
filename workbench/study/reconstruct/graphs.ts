import { CliqueCounter, MAX_DEGREE } from './clique-counter.ts';
import { Lists, SHIFT, SIDE } from './lists.ts';
import type { Matrix } from './matrix.ts';
import { Tally } from './tally.ts';

/** ASTER cuts to four digits a cutoff that the machine holds only approximately: 0.6 acts as 0.5999. */
const asCompared = (threshold: number): number =>
  Math.round(threshold * 1e4) - (Number.isInteger(threshold * 4) ? 0 : 1);

/**
 * The keyword graph at every threshold, with its classes counted by size. A level is a threshold's place, from the
 * lowest. After a change to the matrix: `collectChanges`, a recount of any levels, then `keep` or `undo`.
 */
export class Graphs {
  /** Whoever is linked at any level, or is about to be. */
  readonly neighbours = new Lists();
  /** Both count at `(level << SHIFT) | size`. */
  readonly cliques = new Tally();
  readonly components = new Tally();
  /** One bit for each level that the collected changes touch. */
  changedLevels = 0;
  changeCount = 0;
  readonly changedPairs = new Uint16Array(SIDE * SIDE);
  /** For each pair of keywords, one bit for each level: before the changes, as far as they are applied, and after. */
  private readonly keptLinks = new Uint8Array(SIDE * SIDE);
  private readonly links = new Uint8Array(SIDE * SIDE);
  private readonly plannedLinks = new Uint8Array(SIDE * SIDE);
  private readonly keptFrequencies = new Int32Array(SIDE);
  /** At `overlap * levels + level`, the largest product of two frequencies that leaves them linked. */
  private readonly largestProduct: Int32Array;
  private readonly levels: number;
  private crowded = false;

  private readonly cliqueCounter = new CliqueCounter(this.links, this.neighbours, this.cliques);
  private readonly seen = new Uint8Array(SIDE);
  private readonly queue = new Uint8Array(SIDE);

  constructor(
    private readonly matrix: Matrix,
    keywords: number,
    thresholds: readonly number[],
  ) {
    const levels = thresholds.length;
    this.levels = levels;
    this.largestProduct = Int32Array.from({ length: SIDE * levels }, (_, place) => {
      const overlap = Math.floor(place / levels);
      const cutoff = asCompared(thresholds[place % levels]);
      return overlap === 0 ? -1 : Math.floor((1e8 * overlap * overlap) / (cutoff * cutoff));
    });
    for (let level = 0; level < levels; level++) {
      for (const { counts } of [this.cliques, this.components]) counts[(level << SHIFT) | 1] = keywords;
    }
  }

  /** One bit for each level at which two keywords are linked, once the collected changes are made. */
  linksOf(a: number, b: number): number {
    return this.plannedLinks[(a << SHIFT) | b];
  }

  /** The documents that two keywords must yet come to share to be linked at this level. */
  shortfall(a: number, b: number, level: number): number {
    const { sizes } = this.matrix.documentsOf;
    const overlap = this.matrix.overlaps[(a << SHIFT) | b];
    let needed = overlap;
    while (this.largestProduct[needed * this.levels + level] < sizes[a] * sizes[b]) needed++;
    return needed - overlap;
  }

  /** Finds the links that the matrix's flips change. False if a keyword would have too many neighbours. */
  collectChanges(): boolean {
    const { flips, flipCount, keywordsOf, documentsOf } = this.matrix;
    for (let flip = 0; flip < flipCount; flip++) {
      const keyword = flips[flip] >> SHIFT;
      this.compareAll(keyword, keywordsOf, flips[flip] & (SIDE - 1));
      const growth = documentsOf.sizes[keyword] - this.keptFrequencies[keyword];
      if (growth !== 0) this.compareAll(keyword, this.neighbours, keyword);
      if (growth < 0) {
        for (let place = 0; place < documentsOf.sizes[keyword]; place++) {
          this.compareAll(keyword, keywordsOf, documentsOf.at(keyword, place));
        }
      }
    }
    return !this.crowded;
  }

  private compareAll(keyword: number, lists: Lists, owner: number): void {
    const { plannedLinks, largestProduct, levels, neighbours } = this;
    const { overlaps } = this.matrix;
    const frequencies = this.matrix.documentsOf.sizes;
    const frequency = frequencies[keyword];
    const { items } = lists;
    for (let place = owner << SHIFT, end = place + lists.sizes[owner]; place < end; place++) {
      const other = items[place];
      const pair = (keyword << SHIFT) | other;
      const product = frequency * frequencies[other];
      const row = overlaps[pair] * levels;
      let reached = 0;
      while (reached < levels && product <= largestProduct[row + reached]) reached++;
      const after = (1 << reached) - 1;
      const before = plannedLinks[pair];
      if (after === before) continue;
      plannedLinks[pair] = plannedLinks[(other << SHIFT) | keyword] = after;
      this.changedPairs[this.changeCount++] = pair;
      this.changedLevels |= before ^ after;
      if (before !== 0) continue;
      neighbours.add(keyword, other);
      neighbours.add(other, keyword);
      if (neighbours.sizes[keyword] > MAX_DEGREE || neighbours.sizes[other] > MAX_DEGREE) this.crowded = true;
    }
  }

  /** Makes the collected changes at one level, edge by edge, and recounts the cliques around each. */
  recountCliques(level: number): void {
    const bit = 1 << level;
    for (let change = 0; change < this.changeCount; change++) {
      const pair = this.changedPairs[change];
      const after = this.plannedLinks[pair];
      if (((this.links[pair] ^ after) & bit) === 0) continue;
      const a = pair >> SHIFT;
      const b = pair & (SIDE - 1);
      this.cliqueCounter.recountAround(a, b, level, after & bit ? 1 : -1);
      this.links[(a << SHIFT) | b] ^= bit;
      this.links[(b << SHIFT) | a] ^= bit;
    }
  }

  keep(): void {
    const { flips, flipCount, documentsOf } = this.matrix;
    for (let flip = 0; flip < flipCount; flip++) {
      const keyword = flips[flip] >> SHIFT;
      this.keptFrequencies[keyword] = documentsOf.sizes[keyword];
    }
    this.settle(this.plannedLinks, this.keptLinks);
    this.cliques.keep();
    this.components.keep();
  }

  undo(): void {
    this.settle(this.keptLinks, this.plannedLinks);
    this.cliques.undo();
    this.components.undo();
  }

  private settle(final: Uint8Array, stale: Uint8Array): void {
    const { links, neighbours } = this;
    for (let change = this.changeCount - 1; change >= 0; change--) {
      const pair = this.changedPairs[change];
      const a = pair >> SHIFT;
      const b = pair & (SIDE - 1);
      const mirror = (b << SHIFT) | a;
      links[pair] = links[mirror] = stale[pair] = stale[mirror] = final[pair];
      if (final[pair] !== 0) continue;
      neighbours.remove(a, b);
      neighbours.remove(b, a);
    }
    this.changeCount = this.changedLevels = 0;
    this.crowded = false;
  }

  /** Recounts the components that hold a changed link. */
  recountComponents(level: number): void {
    this.countTouched(this.keptLinks, level, -1);
    this.countTouched(this.plannedLinks, level, 1);
  }

  private countTouched(links: Uint8Array, level: number, step: number): void {
    const { seen, queue } = this;
    const { items, sizes } = this.neighbours;
    let reached = 0;
    for (let end = 0; end < 2 * this.changeCount; end++) {
      const pair = this.changedPairs[end >> 1];
      const root = end & 1 ? pair >> SHIFT : pair & (SIDE - 1);
      if (seen[root] || (((this.keptLinks[pair] ^ this.plannedLinks[pair]) >> level) & 1) === 0) continue;
      const start = reached;
      seen[root] = 1;
      queue[reached++] = root;
      for (let next = start; next < reached; next++) {
        const row = queue[next] << SHIFT;
        for (let place = row, last = row + sizes[queue[next]]; place < last; place++) {
          const other = items[place];
          const isNew = (links[row | other] >> level) & ~seen[other] & 1;
          seen[other] |= isNew;
          queue[reached] = other;
          reached += isNew;
        }
      }
      this.components.add((level << SHIFT) | (reached - start), step);
    }
    while (reached > 0) seen[queue[--reached]] = 0;
  }
}
