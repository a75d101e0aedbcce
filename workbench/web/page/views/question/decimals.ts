import type { Walk } from '../../../engine/question.ts';

const [FEWEST, MOST] = [3, 7];

/** Enough decimals for each F and G, as it is shown, to fall on the side of X and Y where BSTRA found it. */
export function decimalsFor({ visits, nodes, question: { x, y } }: Walk): number {
  const isTruthful = (decimals: number): boolean =>
    visits.every(({ node, f, g, verdict }) => {
      const [shownF, shownG] = [f, g].map((value) => Number(value.toFixed(decimals)));
      if (verdict === 'dropped') return shownF < x;
      const isDocument = nodes[node - 1].first === nodes[node - 1].last;
      return shownF >= x && (isDocument || shownG >= y === (verdict === 'listed'));
    });
  let decimals = FEWEST;
  while (decimals < MOST && !isTruthful(decimals)) decimals++;
  return decimals;
}
