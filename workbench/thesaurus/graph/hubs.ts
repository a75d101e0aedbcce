/**
 * A hub, such as a keyword on every document, makes nearly all pairs alike. But two objects that share only hubs are
 * the more alike the smaller they are, so among objects with the same hubs the smallest can stand for the rest.
 */
import { countBits } from './bits.ts';
import { type LinkSearch, type LinkVisitor, visitLinks } from './links.ts';
import type { RankedObjects } from './ranking.ts';
import { similarity, threshold } from './similarity.ts';

/**
 * Visits enough links to join all that the cutoff joins, each pair at its true level. Some are visited twice, once
 * with too low a similarity.
 */
export function visitSpanningLinks(ranked: RankedObjects, search: LinkSearch, visit: LinkVisitor): void {
  const { objectAt, starts, common, characters, firstHub } = ranked;
  const { measure, cutoff } = search;
  visitLinks(ranked, { ...search, skipsHubs: true }, visit);

  const sizeAt = (row: number): number => starts[row + 1] - starts[row];
  const hubSets = new Int32Array(objectAt.length);
  const smallest = new Map<number, number>();
  for (let row = 0; row < objectAt.length; row++) {
    for (let at = starts[row + 1] - 1; at >= common[row] && characters[at] >= firstHub; at--) {
      hubSets[row] |= 1 << (characters[at] - firstHub);
    }
    if (hubSets[row] !== 0 && !smallest.has(hubSets[row])) smallest.set(hubSets[row], row);
  }
  const leaders = [...smallest.values()];
  const least = threshold(measure, cutoff);
  const byHubs = (row: number, other: number): number =>
    similarity(measure, countBits(hubSets[row] & hubSets[other]), sizeAt(row), sizeAt(other));
  const link = (row: number, other: number): void => {
    const value = byHubs(row, other);
    if (other !== row && value > 0 && value >= least) visit(objectAt[other], objectAt[row], value);
  };
  // With the leaders all linked, each other object needs only the one that is most like it.
  for (const leader of leaders) for (const other of leaders) if (other < leader) link(leader, other);
  for (let row = 0; row < objectAt.length; row++) {
    if (hubSets[row] === 0) continue;
    link(
      row,
      leaders.reduce((best, leader) => (byHubs(row, leader) > byHubs(row, best) ? leader : best)),
    );
  }
}
