/** The plots that chapter V describes. The scan lost every one of them. */
import { upTo } from '../../../core/numbers.ts';
import type { CollectionName } from '../../reconstruct/thesis.ts';
import {
  cliqueCount,
  commonClasses,
  countBetween,
  isolatedCount,
  lengthsOf,
  meanSize,
  percentClustered,
  percentOf,
  percentRemaining,
  timesClassed,
} from '../../thesis/statistics.ts';
import { type Level, ofTwoOrMore, type Study } from '../../thesis/study.ts';
import { branchesAt, HEIGHTS } from '../../thesis/tree-shape.ts';
import { tanimotoSweep } from '../../thesis/zones.ts';
import { PRINTED_LEVELS, printedClustered } from '../chapter/dendrograms.ts';
import type { Report } from '../report.ts';
import { type Chart, drawChart, type Point, PRINTED } from './chart.ts';

export interface StudyFigure {
  /** Its file is `id.svg`. */
  readonly id: string;
  /** The part of the ledger that it goes with. */
  readonly part: string;
  readonly title: string;
  readonly caption: string;
  readonly svg: string;
}

interface Plan extends Omit<Chart, 'panels' | 'source'>, Pick<StudyFigure, 'id' | 'part' | 'caption'> {
  /** The thesis's numbers for it. */
  readonly after: string;
  /** Each study has a panel, or one for each of these thresholds. */
  readonly cutoffs?: readonly number[];
  readonly points: (study: Study, cutoff: number) => Point[];
  readonly printed?: (name: CollectionName) => Point[];
}

function curves<Item>(
  items: readonly Item[],
  x: (item: Item) => number,
  ys: Record<string, (item: Item) => number>,
): Point[] {
  return Object.entries(ys).flatMap(([series, y]) => items.map((item) => ({ x: x(item), y: y(item), series })));
}

const byThreshold = (levels: readonly Level[], ys: Record<string, (level: Level) => number>): Point[] =>
  curves(levels, ({ cutoff }) => cutoff, ys);
const byLevel = (ys: Record<string, (level: number) => number>): Point[] =>
  curves(
    upTo(HEIGHTS + 1).map((height) => height / HEIGHTS),
    Number,
    ys,
  );

const FREQUENCIES = {
  'used once': [1, 1],
  twice: [2, 2],
  '3 times': [3, 3],
  '4 or 5 times': [4, 5],
  '6 times or more': [6, Infinity],
} as const;

function byFrequency<Item>({ frequencies }: Study, measure: (item: Item, from: number, to: number) => number) {
  const present = Object.entries(FREQUENCIES).filter(([, [from, to]]) => countBetween(frequencies, from, to) > 0);
  return Object.fromEntries(present.map(([series, [from, to]]) => [series, (item: Item) => measure(item, from, to)]));
}

/** The last bar of a histogram takes this many cliques or more. */
const MOST_CLIQUES = 6;
const OVER_THRESHOLDS = { x: 'Threshold', shaded: [0.7, 0.75] } as const;
const OVER_LEVELS = { x: 'Level of dissimilarity', part: 'dendrograms' } as const;
const SHADED = 'The shaded band is the break between 0.70 and 0.75.';

const PLANS: readonly Plan[] = [
  {
    id: 'document-lengths',
    part: 'V.1',
    after: 'figures V.1 to V.3',
    title: 'Documents by their number of keywords',
    caption: 'The share of the documents that have at most so many keywords.',
    x: 'Keywords',
    y: '% of documents, cumulative',
    points: ({ collection }) => {
      const lengths = lengthsOf(collection);
      const distinct = [...new Set([0, ...lengths])].sort((a, b) => a - b);
      return curves(distinct, Number, {
        documents: (most) => percentOf(countBetween(lengths, 0, most), lengths.length),
      });
    },
  },
  {
    id: 'mean-sizes',
    part: 'prose',
    after: 'figures V.4 to V.6',
    title: 'Mean size of the classes',
    caption: `With and without the isolated keywords, which count as classes of one. ${SHADED}`,
    ...OVER_THRESHOLDS,
    y: 'Keywords in a class (log scale)',
    log: true,
    points: ({ levels }) =>
      byThreshold(levels, {
        cliques: ({ cliques }) => meanSize(ofTwoOrMore(cliques)),
        components: ({ components }) => meanSize(ofTwoOrMore(components)),
        'cliques and isolated keywords': ({ cliques }) => meanSize(cliques),
        'components and isolated keywords': ({ components }) => meanSize(components),
      }),
  },
  {
    id: 'class-counts',
    part: 'V.9',
    after: 'figures V.7 and V.8',
    title: 'Number of classes of two or more',
    caption: `Where the three curves meet, chaining has ended and both methods give one thesaurus. ${SHADED}`,
    ...OVER_THRESHOLDS,
    y: 'Classes',
    points: ({ levels }) =>
      byThreshold(levels, {
        cliques: cliqueCount,
        components: ({ components }) => ofTwoOrMore(components).length,
        'common to both': commonClasses,
      }),
  },
  {
    id: 'overlap',
    part: 'overlap',
    after: 'figures V.9 to V.17',
    title: 'Keywords by the number of cliques that hold them',
    caption: `Each bar is split by how often its keywords are used. The last takes ${MOST_CLIQUES} cliques or more.`,
    x: 'Cliques that hold the keyword',
    y: 'Keywords',
    bars: true,
    cutoffs: [0.5, 0.65, 0.75],
    points: (study, cutoff) => {
      const bars = timesClassed(study, cutoff).map((times) => Math.min(times, MOST_CLIQUES));
      const inBar = (bar: number, from: number, to: number): number =>
        countBetween(
          study.frequencies.filter((_, keyword) => bars[keyword] === bar),
          from,
          to,
        );
      return curves(upTo(MOST_CLIQUES + 1).slice(1), Number, byFrequency(study, inBar));
    },
  },
  {
    id: 'remaining',
    part: 'overlap',
    after: 'figures V.18 to V.20',
    title: 'Keywords that remain in the thesaurus, by frequency',
    caption: `A keyword used once and one used twice have a cosine of 0.707, so their links break together. ${SHADED}`,
    ...OVER_THRESHOLDS,
    y: '% in a clique',
    points: (study) =>
      byThreshold(
        study.levels,
        byFrequency(study, ({ cutoff }: Level, from, to) => percentRemaining(study, cutoff, from, to)),
      ),
  },
  {
    id: 'documents-clustered',
    after: 'figures V.21 to V.23',
    title: 'Documents clustered at each level',
    caption: 'The share of the documents that have joined another in the single-link tree.',
    ...OVER_LEVELS,
    y: '% of documents',
    points: (study) =>
      byLevel({
        'as indexed': (level) => percentClustered(study, 'documents', level),
        'completed by the thesaurus': (level) => percentClustered(study, 'completed', level),
      }),
    printed: (name) => curves(PRINTED_LEVELS, Number, { [PRINTED]: (level) => printedClustered(name, level) }),
  },
  {
    id: 'branches',
    after: 'figures V.24 and V.25',
    title: 'Branches of the documents’ dendrogram',
    caption: 'The classes left at each level, a lone document counting as one.',
    ...OVER_LEVELS,
    y: 'Branches',
    points: ({ trees }) =>
      byLevel({
        'as indexed': (level) => branchesAt(trees.documents, level),
        'completed by the thesaurus': (level) => branchesAt(trees.completed, level),
      }),
  },
  {
    id: 'keywords-clustered',
    after: 'figure V.26',
    title: 'Keywords clustered at each level',
    caption: 'The share of the used keywords that have joined another in their own single-link tree.',
    ...OVER_LEVELS,
    y: '% of keywords',
    points: (study) => byLevel({ keywords: (level) => percentClustered(study, 'keywords', level) }),
  },
  {
    id: 'tanimoto',
    part: 'tanimoto',
    after: 'section V.6',
    title: 'The break under the cosine and under Tanimoto’s measure',
    caption: 'The same links break just above 0.707 under the cosine, and just above 0.5 under Tanimoto’s measure.',
    x: 'Threshold',
    y: 'Isolated keywords',
    points: (study) => [
      ...byThreshold(study.levels, { cosine: isolatedCount }),
      ...byThreshold(tanimotoSweep(study), { Tanimoto: isolatedCount }),
    ],
  },
];

export function figuresOf({ studies, isReconstructed }: Pick<Report, 'studies' | 'isReconstructed'>): StudyFigure[] {
  return PLANS.map(({ id, part, after, caption, cutoffs, points, printed, ...chart }) => {
    const source = isReconstructed
      ? `Computed from reconstructions of the three collections, after the thesis’s ${after}.`
      : `Computed from ${studies[0].name}, after the thesis’s ${after}.`;
    const panels = studies.flatMap((study) =>
      (cutoffs ?? [study.cutoff]).map((cutoff) => ({
        title: [isReconstructed && `Collection ${study.name}`, cutoffs && `at ${cutoff}`].filter(Boolean).join(' '),
        points: [...points(study, cutoff), ...((isReconstructed && printed?.(study.name as CollectionName)) || [])],
      })),
    );
    return {
      id,
      part,
      title: chart.title,
      caption: `${caption} ${source}`,
      svg: drawChart({ ...chart, source, panels }),
    };
  });
}
