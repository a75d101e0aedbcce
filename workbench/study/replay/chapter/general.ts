/** Tables V.1 and V.2. */
import { frequencies } from '../../../core/collection.ts';
import { type CollectionName, collectionNames, thesisTables } from '../../reconstruct/thesis.ts';
import { GENERAL_MEASURES } from '../../thesis/general.ts';
import { countBetween, FREQUENCY_COLUMNS, percentOf, usedCount } from '../../thesis/statistics.ts';
import type { Observation } from '../ledger.ts';
import { emendationAt, type Fits, fitted, heldOut, outOf } from './fits.ts';

const QUERY_ROWS = {
  queries: 'queries',
  termsPerInitialQuery: 'keywords per initial query',
  termsPerCompletedQuery: 'keywords per completed query',
  listedInitialQueryInitialDocs: 'listed: initial query, initial documents',
  listedInitialQueryCompletedDocs: 'listed: initial query, completed documents',
  listedCompletedQueryInitialDocs: 'listed: completed query, initial documents',
  listedCompletedQueryCompletedDocs: 'listed: completed query, completed documents',
} as const;

export function generalTable(fits: Fits): Observation[] {
  const table = thesisTables['V.1'].printed;
  const keys = Object.keys(table.I) as (keyof typeof table.I)[];
  return keys.flatMap((key) =>
    collectionNames.flatMap((name): Observation[] => {
      const printed = table[name][key];
      if (printed === null) return [];
      const place = (label: string) =>
        ({ table: 'V.1', where: `collection ${name}, ${label}`, cell: [label, name], printed }) as const;
      if (key in QUERY_ROWS) {
        const reason = 'The thesis prints 12 of its 48 queries.';
        return [{ ...place(QUERY_ROWS[key as keyof typeof QUERY_ROWS]), basis: 'held-out', reason }];
      }
      const { label, of, among } = GENERAL_MEASURES[key as keyof typeof GENERAL_MEASURES];
      return [
        {
          ...place(label),
          ...emendationAt('V.1', name, key),
          ...fitted(fits[name], of),
          ...(among && outOf(table[name][among])),
        },
      ];
    }),
  );
}

export function frequencyTable(fits: Fits): Observation[] {
  const { printed, usedTerms } = thesisTables['V.2'];
  return Object.entries(printed).flatMap(([row, percents]) => {
    const name = row.replace('b', '') as CollectionName;
    const isCompleted = row !== name;
    return FREQUENCY_COLUMNS.map(({ label, from, to }, column): Observation => {
      const measured = (isCompleted ? heldOut : fitted)(fits[name], (fit) => {
        const counts = isCompleted ? frequencies(fit.completed) : fit.frequencies;
        return percentOf(countBetween(counts, from, to), usedCount(counts));
      });
      return {
        table: 'V.2',
        where: `row ${row}, % of keywords of frequency ${label}`,
        cell: [row, label],
        printed: percents[column],
        ...measured,
        ...outOf(usedTerms[name]),
        ...(isCompleted && {
          reason: 'A completed row rests on keywords that the thesis does not name, and on an assumed cutoff.',
        }),
      };
    });
  });
}
