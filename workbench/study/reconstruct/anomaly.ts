/** A bounded search for a defect, or a reading, that gives section V.4's figures for collections I and III. */

import { readAsterDeck } from '../../catalogue/deck/aster-deck.ts';
import { type Collection, collectionFromRows, frequencies, keywordsOf } from '../../core/collection.ts';
import type { Progress } from '../../core/progress.ts';
import { storeClasses } from '../../jobs/aster.ts';
import { punchAster, punchSearch } from '../../jobs/deck/punch.ts';
import type { JobOptions } from '../../jobs/options.ts';
import { type DrawnTree, runSearch } from '../../jobs/search.ts';
import { singleLinkTree } from '../../thesaurus/thesaurus.ts';
import { impossibility, PRINTED_LEVELS, printedClustered } from '../replay/chapter/dendrograms.ts';
import type { Reconstructions } from '../replay/chapter/runs.ts';
import type { Findings } from '../replay/report.ts';
import { countOf, percentOf } from '../thesis/statistics.ts';
import { countUpTo, HEIGHTS, shapeOfDendrogram, shapeOfDrawing } from '../thesis/tree-shape.ts';
import { byCollection, type CollectionName, collectionNames } from './thesis.ts';

/** The percentage of the documents that are clustered at a level. */
type Curve = (level: number) => number;

interface Specimen {
  readonly collection: Collection;
  /** As SEARCH draws it. */
  readonly tree: DrawnTree;
}

/** RWDATA handles this many documents at a time. Only I and III have more. */
const BLOCK = 100;
/** A trial explains a collection if none of its three figures is further off than this. */
const CLOSE = 5;

function treeOf(collection: Collection, options: JobOptions = {}): DrawnTree {
  return runSearch(punchSearch(collection), storeClasses(punchAster(collection), [], options).pack, options).tree;
}

const curveOf =
  (heights: readonly number[], whole = heights.length): Curve =>
  (level) =>
    percentOf(countUpTo(heights, level), whole);

const firstJoins = (tree: DrawnTree): readonly number[] => shapeOfDrawing(tree).firstJoins;
const onMachine =
  (options: JobOptions) =>
  ({ collection }: Specimen): Curve =>
    curveOf(firstJoins(treeOf(collection, options)));

/** The sizes of the classes at a level, lone documents included. */
function classSizes({ heights }: DrawnTree, level: number): number[] {
  const sizes = [1];
  for (const height of heights) {
    if (height <= Math.round(level * HEIGHTS)) sizes[sizes.length - 1]++;
    else sizes.push(1);
  }
  return sizes;
}

const ofClasses =
  (count: (sizes: number[]) => number) =>
  ({ tree }: Specimen): Curve =>
  (level) =>
    percentOf(count(classSizes(tree, level)), tree.order.length);

/** Rows that a fault on the disk would leave, from the true ones. */
type Fault = (rows: number[][], collection: Collection) => number[][];

/** An indexer would number the keywords as they turn up, and the reconstructions do not. */
const pastKeyword =
  (last: number): Fault =>
  (rows) => {
    const kept = new Set([...new Set(rows.flat())].slice(0, last));
    return rows.map((row) => row.filter((keyword) => kept.has(keyword)));
  };

const FAULTS: Readonly<Record<string, Fault>> = {
  'Documents past 100 are empty': (rows) => rows.map((row, place) => (place < BLOCK ? row : [])),
  'The second block overwrites the first': (rows) =>
    rows.map((row, place) => (place < BLOCK ? (rows[place + BLOCK] ?? row) : [])),
  'The second block is not cleared': (rows) => rows.map((row, place) => [...row, ...(rows[place - BLOCK] ?? [])]),
  'Every other document is empty': (rows) =>
    rows.map((row, place) => (rows.length > BLOCK && place % 2 === 1 ? [] : row)),
  'A record holds 128 keywords': pastKeyword(128),
  'A record holds 64 keywords': pastKeyword(64),
  ...Object.fromEntries(
    [10, 5, 4, 3, 2].map((most): [string, Fault] => [
      `Keywords used over ${most} times are dropped`,
      (rows, collection) => {
        const counts = frequencies(collection);
        return rows.map((row) => row.filter((keyword) => counts[keyword] <= most));
      },
    ]),
  ),
};

function withFault(fault: Fault, options: JobOptions) {
  return ({ collection, tree }: Specimen): Curve => {
    const { titles, keywords } = collection;
    const rows = fault(
      titles.map((_, document) => [...keywordsOf(collection, document)]),
      collection,
    );
    return onMachine(options)({ collection: collectionFromRows(titles, keywords, rows), tree });
  };
}

const TRIALS: Readonly<Record<string, (specimen: Specimen) => Curve>> = {
  'As worded': ({ tree }) => curveOf(firstJoins(tree)),
  'With every printed defect': onMachine({ asPrinted: true }),
  'With decimal input rounded': onMachine({ arithmetic: 'rounded' }),
  'With IEEE arithmetic': onMachine({ arithmetic: 'ieee' }),
  'Strictly under the level': ({ tree }) => curveOf(firstJoins(tree).map((height) => height + 1)),
  'Counting joins, not documents': ({ tree }) => curveOf(tree.heights, tree.order.length),
  'Counting classes of two or more': ofClasses((sizes) => countOf(sizes, (size) => size > 1)),
  'In the largest class': ofClasses((sizes) => Math.max(...sizes)),
  'Levels read out of 10, not 20': ({ tree }) => curveOf(firstJoins(tree).map((height) => 2 * height)),
  'Levels read off DENDR’s scale': ({ tree }) =>
    curveOf(firstJoins(tree).map((height) => (HEIGHTS * height) / Math.max(...tree.heights))),
  'Divided by the number of keywords': ({ tree, collection }) => curveOf(firstJoins(tree), collection.keywords.length),
  'Joins divided by the number of keywords': ({ tree, collection }) =>
    curveOf(tree.heights, collection.keywords.length),
  'The cosine without its square root': ({ tree }) =>
    curveOf(firstJoins(tree).map((height) => Math.round(HEIGHTS - (HEIGHTS - height) ** 2 / HEIGHTS))),
  'Tanimoto’s measure': ({ collection }) =>
    curveOf(shapeOfDendrogram(singleLinkTree(collection, { of: 'documents', measure: 'tanimoto' })).firstJoins),
  ...Object.fromEntries(
    Object.entries(FAULTS).flatMap(([label, fault]) => [
      [label, withFault(fault, {})],
      [`${label}, with D6`, withFault(fault, { defects: ['D6'] })],
    ]),
  ),
};

function closest(name: CollectionName, curves: readonly Curve[]): { figures: number[]; gap: number } {
  return curves
    .map((curve) => ({
      figures: PRINTED_LEVELS.map(curve),
      gap: Math.max(...PRINTED_LEVELS.map((level) => Math.abs(curve(level) - printedClustered(name, level)))),
    }))
    .reduce((best, other) => (other.gap < best.gap ? other : best));
}

export function searchAnomaly(reconstructions: Reconstructions, onProgress?: Progress): Findings {
  const specimens = byCollection((name) =>
    reconstructions[name].map(({ asterDeck }): Specimen => {
      const { collection } = readAsterDeck(asterDeck);
      return { collection, tree: treeOf(collection) };
    }),
  );
  const results = Object.entries(TRIALS).map(([label, trial], done, all) => {
    onProgress?.(label, done, all.length);
    const best = byCollection((name) => closest(name, specimens[name].map(trial)));
    return { label, best, gap: Math.max(best.I.gap, best.III.gap) };
  });
  const ranked = results.toSorted((a, b) => a.gap - b.gap);
  const explaining = ranked.filter(({ gap }) => gap <= CLOSE).map(({ label }) => `"${label}"`);
  const outcome =
    explaining.length > 0
      ? `Within ${CLOSE} points of all six figures for I and III: ${explaining.join(', ')}.`
      : `None of the ${results.length} trials comes within ${CLOSE} points of all six figures for I and III.`;
  const triple = (figures: readonly number[]): string =>
    figures.map((figure) => String(Math.round(figure)).padStart(3)).join(' ');
  return {
    title: 'Section V.4’s impossible figures',
    notice: `${impossibility('I')} ${impossibility('III')} Each trial below runs on every shipped reconstruction, and shows the fit that comes closest.`,
    language: 'en',
    sheets: [
      {
        name: 'anomaly',
        title: `Percentage of the documents clustered at levels ${PRINTED_LEVELS.join(', ')}`,
        columns: ['', ...collectionNames, 'Gap'],
        rows: [
          [
            'Printed',
            ...collectionNames.map((name) => triple(PRINTED_LEVELS.map((level) => printedClustered(name, level)))),
            null,
          ],
          ...ranked.map(({ label, best, gap }) => [
            label,
            ...collectionNames.map((name) => triple(best[name].figures)),
            Math.round(gap),
          ]),
        ],
        note: `The gap is the greatest distance, in points, from the six printed figures for I and III. ${outcome}`,
      },
    ],
  };
}
