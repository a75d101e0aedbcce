/** Section V.3: how the cliques overlap, and which frequencies they keep. */

import { type CollectionName, collectionNames, thesisTables } from '../../reconstruct/thesis.ts';
import { countBetween, kernelsAt, percentInCliques, percentRemaining, timesClassed } from '../../thesis/statistics.ts';
import type { Observation } from '../ledger.ts';
import {
  emendationAt,
  type Fit,
  type Fits,
  fitted,
  heldOut,
  heldOutMean,
  heldOutStatement,
  outOf,
  threshold,
} from './fits.ts';

const table = 'overlap';
const { rows, pctInSeveralClasses } = thesisTables.overlap.printed;

const UNNAMED = 'The tables fix the sizes of the cliques, and not which keywords they share.';
const WEAK = 'A weak test: the fitted tables already fix the number of memberships.';

/** The prose calls it 0.6 throughout, but III's figure is a count out of its 142 keywords at 0.65. */
const MIDDLE_THRESHOLD = { I: 0.6, II: 0.6, III: 0.65 } as const;

const amongClassed = ([fit]: readonly Fit[], cutoff: number) =>
  outOf(countBetween(timesClassed(fit, cutoff), 1, Infinity));

function histogramRows(fits: Fits): Observation[] {
  return Object.entries(rows).flatMap(([row, percents]) => {
    const [name, cutoff] = [row.split(' ')[0] as CollectionName, Number(row.split(' ')[1])];
    return percents.map((printed, column): Observation => {
      const times = column + 1;
      return {
        table,
        where: `collection ${name} at ${threshold(cutoff)}, % of classed keywords in ${times} ${times > 1 ? 'cliques' : 'clique'}`,
        printed: printed ?? 0,
        ...emendationAt(table, 'rows', row, column),
        ...heldOut(fits[name], (fit) => percentInCliques(fit, cutoff, times, times)),
        ...amongClassed(fits[name], cutoff),
        reason: UNNAMED,
      };
    });
  });
}

function inSeveralCliques(fits: Fits): Observation[] {
  return collectionNames.flatMap((name) =>
    (['0.5', 'middle', '0.75'] as const).map((key): Observation => {
      const cutoff = key === 'middle' ? MIDDLE_THRESHOLD[name] : Number(key);
      const printed = pctInSeveralClasses[name][key];
      const measure = (fit: Fit): number => percentInCliques(fit, cutoff, 2);
      return {
        table,
        where: `collection ${name} at ${threshold(cutoff)}, % of classed keywords in several cliques`,
        printed,
        ...emendationAt(table, 'pctInSeveralClasses', name, key),
        // Where the tables make the cliques the components, no overlap is left to predict.
        ...(printed === 0 ? fitted(fits[name], measure) : { ...heldOut(fits[name], measure), note: WEAK }),
        ...amongClassed(fits[name], cutoff),
        reason: UNNAMED,
      };
    }),
  );
}

function losses(fits: Fits): Observation[] {
  return ([1, 2] as const).map((frequency) => ({
    table,
    where: `mean % of keywords of frequency ${frequency} lost from 0.70 to 0.75`,
    printed: thesisTables.prose.printed['pctLostFrom0.7To0.75'][`frequency${frequency}`],
    ...heldOutMean(fits, (fit) => percentRemaining(fit, 0.7, frequency) - percentRemaining(fit, 0.75, frequency)),
    tolerance: 5,
    note: 'Printed to the nearest ten.',
  }));
}

function commonKernels(fits: Fits): Observation[] {
  return [
    {
      table,
      where: 'collection I at 0.80, three classes have a common kernel',
      printed: 'yes',
      ...heldOutStatement(fits.I, (fit) => kernelsAt(fit, 0.8).some(({ classes }) => classes === 3)),
    },
    {
      table,
      where: 'collection III, five classes share three keywords used once',
      printed: 'yes',
      ...heldOutStatement(fits.III, (fit) =>
        kernelsAt(fit, fit.cutoff).some(
          ({ keywords, classes }) => classes === 5 && keywords.length === 3 && fit.frequencies[keywords[0]] === 1,
        ),
      ),
    },
  ];
}

export const overlapFigures = (fits: Fits): Observation[] => [
  ...histogramRows(fits),
  ...inSeveralCliques(fits),
  ...losses(fits),
  ...commonKernels(fits),
];
