/** Tables V.3 to V.9. */

import { collectionNames, sizeTablesOf, thesisTables, thresholdsOf } from '../../reconstruct/thesis.ts';
import { ofSize, sizesAmong } from '../../thesis/statistics.ts';
import { levelAt, ofTwoOrMore } from '../../thesis/study.ts';
import type { Observation } from '../ledger.ts';
import { emendationAt, type Fits, fitted, threshold } from './fits.ts';

const METHODS = ['components', 'cliques'] as const;

/** A blank cell is a claim only where it is emended, or where a class of that size is found. */
export function sizeTables(fits: Fits): Observation[] {
  return collectionNames.flatMap((name) =>
    METHODS.flatMap((method) => {
      const table = sizeTablesOf[name][method];
      const { printed, emended } = thesisTables[table];
      return thresholdsOf(name).flatMap((cutoff) => {
        const classes = levelAt(fits[name][0], cutoff)[method];
        const listed = Object.keys({ ...printed[cutoff], ...emended[cutoff] }).map(Number);
        return [...new Set([...listed, ...sizesAmong([classes])])]
          .sort((a, b) => a - b)
          .map(
            (size): Observation => ({
              table,
              where: `threshold ${threshold(cutoff)}, size ${size}`,
              cell: [threshold(cutoff), String(size)],
              printed: printed[cutoff][size] ?? 0,
              ...emendationAt(table, cutoff, size),
              ...fitted(fits[name], () => ofSize(classes, size)),
            }),
          );
      });
    }),
  );
}

export function countTable(fits: Fits): Observation[] {
  const table: Record<string, Record<string, Record<string, number>>> = thesisTables['V.9'].printed;
  return collectionNames.flatMap((name) =>
    thresholdsOf(name).flatMap((cutoff) =>
      METHODS.toReversed().map(
        (method): Observation => ({
          table: 'V.9',
          where: `collection ${name}, threshold ${threshold(cutoff)}, ${method}`,
          cell: [threshold(cutoff), `${name} ${method === 'cliques' ? 'c.m.' : 'c.c.'}`],
          printed: table[name][cutoff][method],
          ...emendationAt('V.9', name, cutoff, method),
          ...fitted(fits[name], (fit) => ofTwoOrMore(levelAt(fit, cutoff)[method]).length),
        }),
      ),
    ),
  );
}
