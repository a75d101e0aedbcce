/** Chapter V's study on anyone's collection. */

import { counted } from '../../catalogue/spelling.ts';
import type { Collection } from '../../core/collection.ts';
import { InputError, LimitError } from '../../core/errors.ts';
import { punchAster, punchSearch } from '../../jobs/deck/punch.ts';
import type { JobOptions } from '../../jobs/job.ts';
import { THESAURUS_DEFAULTS } from '../../thesaurus/settings.ts';
import {
  dendrogramSheet,
  frequencySheet,
  generalSheet,
  remainingSheet,
  sizeSheet,
  tanimotoSheet,
  thresholdSheet,
  zoneSheet,
} from '../thesis/sheets.ts';
import { type Study, studyOffMachine, studyOnMachine } from '../thesis/study.ts';
import { type Report, reportOfFindings } from './report.ts';

export interface CatalogueStudyOptions extends Pick<JobOptions, 'onProgress'> {
  readonly name?: string;
  /** Of the thesaurus that completes the documents. */
  readonly cutoff?: number;
}

const THRESHOLDS = [0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9];

/** A few seconds of CLIMAX. Past that, today's methods give the same classes at once. */
const STEP_LIMIT = 2_000_000;

function offMachine(...study: Parameters<typeof studyOffMachine>): Study {
  try {
    return studyOffMachine(...study);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new LimitError(
      'At the study’s lowest threshold, this catalogue has more links or classes than are held in memory. ' +
        'Choose a part of it with --category or --min-frequency.',
    );
  }
}

function studyOf(name: string, collection: Collection, cutoffs: number[], options: JobOptions): [Study, string] {
  try {
    const decks = { asterDeck: punchAster(collection, { cutoffs }), searchDeck: punchSearch(collection) };
    const study = studyOnMachine(name, decks, { ...options, stepLimit: STEP_LIMIT });
    return [study, 'The 1975 programs ran it on the simulated machine.'];
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return [
      offMachine(name, collection, cutoffs, options),
      'It is too large for the 1975 programs, or has cliques too large, so today’s versions of the same methods ran it.',
    ];
  }
}

export function studyCatalogue(collection: Collection, options: CatalogueStudyOptions = {}): Report {
  const { name = 'catalogue', cutoff = THESAURUS_DEFAULTS.cutoff, onProgress } = options;
  const { titles, keywords } = collection;
  const size = `${counted(titles.length, 'document')} and ${counted(keywords.length, 'keyword')}`;
  if (titles.length < 2 || keywords.length < 2) {
    throw new InputError(`The study needs two documents and two keywords or more, and the catalogue has ${size}.`);
  }
  const [study, how] = studyOf(name, collection, [...new Set([cutoff, ...THRESHOLDS])], { onProgress });
  const sheets = [
    generalSheet([study]),
    frequencySheet(study),
    sizeSheet(study, 'components'),
    sizeSheet(study, 'cliques'),
    ...[thresholdSheet, remainingSheet, dendrogramSheet, tanimotoSheet, zoneSheet].map((sheetOf, done, all) => {
      onProgress?.('Measuring the classes', done, all.length);
      return sheetOf([study]);
    }),
  ];
  return reportOfFindings(
    { title: `Chapter V’s study on ${name}`, notice: `The catalogue has ${size}. ${how}`, sheets },
    [study],
  );
}
