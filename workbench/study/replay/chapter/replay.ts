/** Chapter V and the worked examples, from decks to ledger. */
import type { Progress } from '../../../core/progress.ts';
import type { JobOptions } from '../../../jobs/job.ts';
import type { Reconstruction } from '../../reconstruct/manifest.ts';
import { type CollectionName, collectionNames } from '../../reconstruct/thesis.ts';
import { dendrogramSheet, remainingSheet, tanimotoSheet, thresholdSheet, zoneSheet } from '../../thesis/sheets.ts';
import { studyOnMachine } from '../../thesis/study.ts';
import { type Ledger, ledgerOf } from '../ledger.ts';
import type { Sheet } from '../sheet.ts';
import { countTable, sizeTables } from './classes.ts';
import { dendrogramFigures } from './dendrograms.ts';
import { workedExamples } from './examples.ts';
import type { Fit, Fits } from './fits.ts';
import { frequencyTable, generalTable } from './general.ts';
import { namedKeywordFigures, watsonFigures, watsonSheet } from './named.ts';
import { overlapFigures } from './overlap.ts';
import { proseFigures } from './prose.ts';
import { conditionsSheet, questionFigures } from './questions.ts';
import { tanimotoFigures } from './tanimoto.ts';

/** For each collection, the principal fit and then any others. */
export type Reconstructions = Readonly<Record<CollectionName, readonly Reconstruction[]>>;

export interface ReplayOptions extends Pick<JobOptions, 'asPrinted' | 'defects' | 'arithmetic'> {
  /** Has ASTER find the classes of every fit, and not only of the principal ones. Any other machine implies it. */
  readonly thorough?: boolean;
  readonly onProgress?: Progress;
}

export interface ThesisReplay {
  readonly ledger: Ledger;
  readonly fits: Fits;
}

export function byCollection<Value>(make: (name: CollectionName) => Value): Record<CollectionName, Value> {
  return { I: make('I'), II: make('II'), III: make('III') };
}

function noticeOf(fits: Fits, { asPrinted, defects, arithmetic }: ReplayOptions): string {
  const counts = [...new Set(collectionNames.map((name) => fits[name].length))].sort((a, b) => a - b);
  return [
    'The thesis does not print its three collections. These are reconstructions, made to match its tables.',
    `Ranges are over ${counts.join(' or ')} ${counts.at(-1) === 1 ? 'fit' : 'fits'} of each.`,
    `The thesaurus’s cutoff, ${fits.I[0].cutoff}, and SEARCH’s severities are assumptions.`,
    ...(defects?.length || (asPrinted && !defects) ? ['The programs ran with defects of the printed listing.'] : []),
    ...(arithmetic && arithmetic !== 'truncated' ? [`The arithmetic is ${arithmetic}.`] : []),
  ].join(' ');
}

export function replayThesis(reconstructions: Reconstructions, options: ReplayOptions = {}): ThesisReplay {
  const { thorough, onProgress, ...machine } = options;
  const isUsualMachine =
    !machine.asPrinted && !machine.defects?.length && (machine.arithmetic ?? 'truncated') === 'truncated';
  const total = Object.values(reconstructions).flat().length;
  let done = 0;
  const fits = byCollection((name) =>
    reconstructions[name].map((reconstruction, place): Fit => {
      onProgress?.(`Collection ${name}`, done++, total);
      const classesBy = place === 0 || thorough || !isUsualMachine ? 'aster' : 'modern';
      return { ...studyOnMachine(name, reconstruction, machine, classesBy), manifest: reconstruction.manifest };
    }),
  );
  const observations = [
    ...workedExamples(machine),
    ...[
      generalTable,
      frequencyTable,
      sizeTables,
      countTable,
      proseFigures,
      overlapFigures,
      dendrogramFigures,
      questionFigures,
      tanimotoFigures,
      namedKeywordFigures,
      watsonFigures,
    ].flatMap((observe) => observe(fits)),
  ];
  return { fits, ledger: ledgerOf('Vangheluwe’s 1975 thesis, replayed', noticeOf(fits, options), observations) };
}

export const principalFits = ({ fits }: ThesisReplay): Fit[] => collectionNames.map((name) => fits[name][0]);

/** The computed tables that go with a part of the thesis. */
export function sheetsOfPart(replay: ThesisReplay, part: string): Sheet[] {
  const studies = principalFits(replay);
  const sheets: Record<string, () => Sheet[]> = {
    prose: () => [thresholdSheet(studies), zoneSheet(studies)],
    overlap: () => [remainingSheet(studies)],
    dendrograms: () => [dendrogramSheet(studies)],
    questions: () => [conditionsSheet(replay.fits)],
    tanimoto: () => [tanimotoSheet(studies)],
    watson: () => [watsonSheet(replay.fits)],
  };
  return sheets[part]?.() ?? [];
}
