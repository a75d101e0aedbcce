/** What section V.4 measures on a dendrogram. */
import type { DrawnTree } from '../../jobs/search.ts';
import { type Dendrogram, joinsOf } from '../../thesaurus/methods/tree.ts';

/** COSLNK counts a dissimilarity in twentieths. */
export const HEIGHTS = 20;

export interface TreeShape {
  /** For each object, the height at which it first joins another. */
  readonly firstJoins: readonly number[];
  /** The height of every join, one fewer than the objects. */
  readonly joins: readonly number[];
}

export function shapeOfDrawing({ order, heights }: DrawnTree): TreeShape {
  const firstJoins = new Array<number>(order.length);
  order.forEach((object, place) => {
    firstJoins[object] = Math.min(heights[place - 1] ?? HEIGHTS, heights[place] ?? HEIGHTS);
  });
  return { firstJoins, joins: heights };
}

/** As COSLNK rounds it. Nothing joins above `highest`. */
export const heightAt = (similarity: number, highest = HEIGHTS): number =>
  Math.min(highest, HEIGHTS - Math.round(HEIGHTS * similarity));

export function shapeOfDendrogram(tree: Dendrogram, highest = HEIGHTS): TreeShape {
  const heightOf = (similarity: number): number => heightAt(similarity, highest);
  return {
    firstJoins: Array.from(tree.parents.subarray(0, tree.leaves), (parent) => heightOf(tree.similarities[parent] ?? 0)),
    joins: joinsOf(tree).map(([, , similarity]) => heightOf(similarity)),
  };
}

/** DENDR stretches a tree over the page. This is the tree of a reader who takes the top of the drawing for 1.0. */
export function asDrawn({ firstJoins, joins }: TreeShape): TreeShape {
  const top = Math.max(1, ...joins);
  const stretched = (height: number): number => (height * HEIGHTS) / top;
  return { firstJoins: firstJoins.map(stretched), joins: joins.map(stretched) };
}

/** How many of the heights are at or under a level from 0 to 1. */
export function countUpTo(heights: readonly number[], level: number): number {
  const top = Math.round(level * HEIGHTS);
  return heights.reduce((count, height) => count + Number(height <= top), 0);
}

export const branchesAt = ({ joins }: TreeShape, level: number): number => 1 + joins.length - countUpTo(joins, level);
