/** Chapter V's tables, for any collections. */
import { frequencies } from '../../core/collection.ts';
import { upTo } from '../../core/numbers.ts';
import type { Sheet } from '../replay/sheet.ts';
import { GENERAL_MEASURES } from './general.ts';
import {
  cliqueCount,
  commonClasses,
  countBetween,
  FREQUENCY_COLUMNS,
  isolatedCount,
  meanSize,
  ofSize,
  percentClustered,
  percentInCliques,
  percentOf,
  percentRemaining,
  sizesAmong,
  usedCount,
} from './statistics.ts';
import { ofTwoOrMore, type Study } from './study.ts';
import { branchesAt } from './tree-shape.ts';
import { findZones, tanimotoSweep, ZONE_BOUNDS } from './zones.ts';

const tenths = (value: number): string => value.toFixed(1);
const hundredths = (value: number): string => value.toFixed(2);
const namesOf = (studies: readonly Study[]): string[] => studies.map(({ name }) => name);

export function generalSheet(studies: readonly Study[]): Sheet {
  return {
    name: 'general',
    title: 'General characteristics, as in table V.1',
    header: ['', ...namesOf(studies)],
    rows: Object.values(GENERAL_MEASURES).map(({ label, of }) => [
      label,
      ...studies.map((study) => Number(hundredths(of(study)))),
    ]),
  };
}

export function frequencySheet({ name, collection, completed, cutoff }: Study): Sheet {
  return {
    name: 'frequencies',
    title: 'Percentage of the keywords by frequency, as in table V.2',
    header: ['', ...FREQUENCY_COLUMNS.map(({ label }) => label)],
    rows: Object.entries({ [name]: collection, [`completed at ${cutoff}`]: completed }).map(([label, documents]) => {
      const counts = frequencies(documents);
      return [
        label,
        ...FREQUENCY_COLUMNS.map(({ from, to }) =>
          tenths(percentOf(countBetween(counts, from, to), usedCount(counts))),
        ),
      ];
    }),
  };
}

export function sizeSheet({ levels }: Study, method: 'components' | 'cliques'): Sheet {
  return {
    name: method,
    title: `Number of ${method} by size and threshold, as in tables V.3 to V.8`,
    header: ['Size', ...levels.map(({ cutoff }) => hundredths(cutoff))],
    rows: sizesAmong(levels.map((level) => level[method])).map((size) => [
      size,
      ...levels.map((level) => ofSize(level[method], size) || null),
    ]),
  };
}

/** Rows for each study, under its name if there are several. */
function stacked(
  studies: readonly Study[],
  header: readonly string[],
  rowsOf: (study: Study) => Sheet['rows'],
): Pick<Sheet, 'header' | 'rows'> {
  if (studies.length === 1) return { header, rows: rowsOf(studies[0]) };
  return {
    header: ['Collection', ...header],
    rows: studies.flatMap((study) => rowsOf(study).map((row) => [study.name, ...row])),
  };
}

export function thresholdSheet(studies: readonly Study[]): Sheet {
  return {
    name: 'thresholds',
    title: 'The classes of two or more at each threshold, as in section V.2',
    ...stacked(
      studies,
      ['Threshold', 'Cliques', 'Mean size', 'Components', 'Mean size', 'Common to both', 'Isolated'],
      ({ levels }) =>
        levels.map((level) => [
          hundredths(level.cutoff),
          ...[level.cliques, level.components]
            .map(ofTwoOrMore)
            .flatMap((classes) => [classes.length, hundredths(meanSize(classes))]),
          commonClasses(level),
          isolatedCount(level),
        ]),
    ),
  };
}

export function remainingSheet(studies: readonly Study[]): Sheet {
  return {
    name: 'remaining',
    title: 'Percentage of the keywords of each frequency that are in a clique, as in section V.3',
    ...stacked(studies, ['Threshold', ...FREQUENCY_COLUMNS.map(({ label }) => label), 'In several'], (study) =>
      study.levels.map(({ cutoff }) => [
        hundredths(cutoff),
        ...FREQUENCY_COLUMNS.map(({ from, to }) =>
          countBetween(study.frequencies, from, to) > 0 ? tenths(percentRemaining(study, cutoff, from, to)) : null,
        ),
        tenths(percentInCliques(study, cutoff, 2)),
      ]),
    ),
    note: 'The last column is the percentage of the classed keywords that lie in two cliques or more.',
  };
}

export function dendrogramSheet(studies: readonly Study[]): Sheet {
  return {
    name: 'clustered',
    title: 'The dendrograms level by level, as in section V.4',
    ...stacked(
      studies,
      ['Level', '% of documents', '% once completed', '% of keywords', 'Branches', 'Once completed'],
      (study) =>
        upTo(10).map((tenth) => [
          tenths(tenth / 10),
          ...(['documents', 'completed', 'keywords'] as const).map((tree) =>
            tenths(percentClustered(study, tree, tenth / 10)),
          ),
          ...[study.trees.documents, study.trees.completed].map((tree) => branchesAt(tree, tenth / 10)),
        ]),
    ),
    note: 'The percentages count what has joined something at that level of dissimilarity. The branches are the documents’.',
  };
}

export function tanimotoSheet(studies: readonly Study[]): Sheet {
  return {
    name: 'tanimoto-sweep',
    title: 'The same keywords under Tanimoto’s measure, as section V.6 discusses',
    ...stacked(studies, ['Threshold', 'Cliques', 'Isolated'], (study) =>
      tanimotoSweep(study).map((level) => [hundredths(level.cutoff), cliqueCount(level), isolatedCount(level)]),
    ),
    note:
      'A keyword used once and one used twice have a cosine of 0.707 and a Tanimoto of 0.5. Their link breaks just above ' +
      'that, which moves the unstable zone from 0.70-0.75 to 0.50-0.55. ASTER has only the cosine, so today’s methods computed this table.',
  };
}

export function zoneSheet(studies: readonly Study[]): Sheet {
  const found = studies.map(findZones);
  const holds = (test: boolean): string => (test ? 'holds' : 'fails');
  return {
    name: 'conclusions',
    title: 'The thesis’s conclusions, tested',
    header: ['', ...namesOf(studies)],
    rows: [
      ['Four zones', ...found.map(({ fourZones }) => holds(fourZones))],
      ...ZONE_BOUNDS.slice(1).map((to, zone) => [
        `  % of keywords isolated from ${hundredths(ZONE_BOUNDS[zone])} to ${hundredths(to)}`,
        ...found.map(({ isolatedAcross }) => tenths(isolatedAcross[zone])),
      ]),
      ['A break between 0.70 and 0.75', ...found.map(({ hasBreak }) => holds(hasBreak))],
      ['  % of broken links that join frequencies 1 and 2', ...found.map(({ onceToTwice }) => tenths(onceToTwice))],
      ['The break costs 30% of the cliques', ...found.map(({ breakIsDeep }) => holds(breakIsDeep))],
      ['  % of cliques lost there', ...found.map(({ cliquesLost }) => tenths(cliquesLost))],
      ['Classes form around kernels', ...found.map(({ kernelsPrevail }) => holds(kernelsPrevail))],
      [`  % of cliques at ${studies[0].cutoff} built on a kernel`, ...found.map(({ onKernel }) => tenths(onKernel))],
      ['  % that share their kernel with another', ...found.map(({ onCommonKernel }) => tenths(onCommonKernel))],
    ],
    note:
      'The zones hold if the first and third each isolate more keywords than the second or the fourth. The break holds ' +
      'if no other step from 0.60 up isolates as many. The kernels hold if over half of the cliques are keywords of ' +
      'one frequency joined by keywords of the next.',
  };
}
