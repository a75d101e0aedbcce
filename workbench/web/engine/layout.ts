import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Progress } from '../../core/progress.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface WeightedLink {
  readonly source: number;
  readonly target: number;
  /** As NFICH3 holds it, from 0 to 10,000. */
  readonly similarity: number;
}

const TICKS = 200;
/** Only the strongest links pull, so that a dense graph is laid out as quickly as a sparse one. */
const MOST_LINKS = 8000;

/** Places the keywords so that strong links are short. The same graph always gets the same drawing. */
export function layOut(size: number, links: readonly WeightedLink[], onProgress: Progress): Point[] {
  const nodes = Array.from({ length: size }, () => ({}) as { x: number; y: number });
  const strongest = links.toSorted((a, b) => b.similarity - a.similarity).slice(0, MOST_LINKS);
  // d3 replaces each link's ends by the nodes themselves.
  const springs = forceLink<(typeof nodes)[number], WeightedLink>(strongest.map((link) => ({ ...link })));
  const simulation = forceSimulation(nodes)
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .force(
      'links',
      springs.distance(({ similarity }) => 62 - 0.0044 * similarity),
    )
    .force('apart', forceManyBody().strength(-55))
    .force('room', forceCollide(9))
    .force('across', forceX().strength(0.085))
    .force('down', forceY().strength(0.13))
    .stop();
  for (let tick = 0; tick < TICKS; tick++) {
    onProgress('layout', tick, TICKS);
    simulation.tick();
  }
  return nodes.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}
