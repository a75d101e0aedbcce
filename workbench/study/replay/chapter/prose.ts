/** The figures in the prose of sections V.1 and V.2. */

import { mean } from '../../../core/numbers.ts';
import { collectionNames, thesisTables } from '../../reconstruct/thesis.ts';
import { cliqueCount, commonClasses, countBetween, lengthsOf, percentOf, usedCount } from '../../thesis/statistics.ts';
import { levelAt, type Study } from '../../thesis/study.ts';
import type { Observation } from '../ledger.ts';
import { emendationAt, type Fits, fitted, outOf, yesOrNo } from './fits.ts';

const { printed } = thesisTables.prose;
const table = 'prose';

const cliquesAt = (study: Study, cutoff: number): number => cliqueCount(levelAt(study, cutoff));

/** The thesis takes both of its falls as shares of the count at 0.5. */
const fall = (study: Study, from: number, to: number, base = 0.5): number =>
  percentOf(cliquesAt(study, from) - cliquesAt(study, to), cliquesAt(study, base));

function sectionOne(fits: Fits): Observation[] {
  return (['I', 'II'] as const).flatMap((name): Observation[] => [
    {
      table,
      where: `section V.1, collection ${name}, % of documents with over ten keywords`,
      printed: printed.pctDocumentsOverTenTerms[name],
      ...emendationAt(table, 'pctDocumentsOverTenTerms', name),
      ...fitted(fits[name], ({ collection }) =>
        percentOf(countBetween(lengthsOf(collection), 11, Infinity), collection.titles.length),
      ),
      // 3.7 is within half a document of 2 in 63, and still no rounding of it.
      decimals: name === 'I' ? 0 : 1,
    },
    {
      table,
      where: `section V.1, collection ${name}, % of used keywords used once or twice`,
      printed: printed.pctTermsUsedOnceOrTwice[name],
      ...fitted(fits[name], ({ frequencies }) => percentOf(countBetween(frequencies, 1, 2), usedCount(frequencies))),
      ...outOf(thesisTables['V.2'].usedTerms[name]),
    },
  ]);
}

function falls(fits: Fits): Observation[] {
  const least = printed['minPctFallInCliques0.7To0.75'];
  return collectionNames.flatMap((name): Observation[] => [
    ...(
      [
        [0.5, 0.6],
        [0.6, 0.7],
      ] as const
    ).map(([from, to]): Observation => {
      const key = `pctFallInCliques${from}To${to}` as 'pctFallInCliques0.5To0.6' | 'pctFallInCliques0.6To0.7';
      return {
        table,
        where: `section V.2, collection ${name}, % fall in cliques from ${from} to ${to}`,
        printed: printed[key][name],
        ...emendationAt(table, key, name),
        ...fitted(fits[name], (fit) => fall(fit, from, to)),
        tolerance: outOf(cliquesAt(fits[name][0], 0.5)).tolerance,
      };
    }),
    {
      table,
      where: `section V.2, collection ${name}, cliques fall by ${least}% or more from 0.7 to 0.75`,
      printed: 'yes',
      ...fitted(fits[name], (fit) => yesOrNo(fall(fit, 0.7, 0.75, 0.7) >= least)),
    },
  ]);
}

function largestComponent(fits: Fits): Observation {
  const shares = collectionNames.map((name) => {
    const { components } = levelAt(fits[name][0], 0.5);
    const sizes = components.map(({ length }) => length);
    const [largest, all] = [Math.max(...sizes), components.flat().length];
    return { ofAll: percentOf(largest, all), ofLinked: percentOf(largest, all - countBetween(sizes, 1, 1)) };
  });
  return {
    table,
    where: 'section V.2, about this % of the vocabulary is in the largest component at 0.5',
    printed: printed['pctVocabularyInLargestComponentAt0.5'],
    basis: 'fitted',
    computed: mean(shares.map(({ ofAll }) => ofAll)),
    tolerance: 2.5,
    reason: `Without the isolated keywords the mean is ${mean(shares.map(({ ofLinked }) => ofLinked)).toFixed(1)}, which may be what is meant.`,
  };
}

function methodsCoincide(fits: Fits): Observation[] {
  return (['II', 'III'] as const).map((name) => ({
    table,
    where: `section V.2, collection ${name}, both methods give the same classes from 0.75 up`,
    printed: 'yes',
    ...fitted(fits[name], ({ levels }) =>
      yesOrNo(levels.every((level) => level.cutoff < 0.75 || commonClasses(level) === cliqueCount(level))),
    ),
  }));
}

export const proseFigures = (fits: Fits): Observation[] => [
  ...sectionOne(fits),
  ...falls(fits),
  largestComponent(fits),
  ...methodsCoincide(fits),
];
