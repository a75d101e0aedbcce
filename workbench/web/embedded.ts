/** What the build puts in the page beside its script, each in a JSON block of its own. */

import type { Language } from '../core/words.ts';
import type { CollectionName } from '../study/reconstruct/thesis.ts';
import type { StudyFigure } from '../study/replay/views/figures.ts';
import type { presentReport } from '../study/replay/views/present.ts';
import type { DeckPair, JobSummary } from './engine/job.ts';

export const OPENING_COLLECTION = 'II';

export interface SourceFile {
  readonly routine: string;
  readonly group: 'aster' | 'search' | 'both' | 'assembler';
  readonly path: string;
  readonly text: string;
}

export type ReplayResults = Readonly<
  Record<Language, ReturnType<typeof presentReport> & { readonly figures: readonly StudyFigure[] }>
>;

export interface Embedded {
  readonly worker: string;
  readonly collections: Readonly<Record<CollectionName, DeckPair>>;
  /** The job that the page opens with, run by the build so that its listing shows at once. */
  readonly opening: JobSummary;
  readonly example: string;
  readonly sources: readonly SourceFile[];
  readonly replay: ReplayResults;
  readonly licences: string;
}

export const blockId = (name: keyof Embedded): string => `embedded-${name}`;
