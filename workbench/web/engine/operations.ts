/** All that the page can ask of its worker. */
import type { CatalogueOptions } from '../../catalogue/options.ts';
import type { Progress } from '../../core/progress.ts';
import { decodePackRecord, hexDump, listPackFiles, storageMap } from '../../jobs/inspect/index.ts';
import type { FileName } from '../../jobs/pack/pack.ts';
import { type AssemblerRoutine, traceBitest, traceBytbit } from './assembler-trace.ts';
import { traceClimax } from './climax-trace.ts';
import { CutoffStudy } from './cutoff.ts';
import { checkDecks, matchingSearchDeck, punchCatalogue, readDeckFile } from './decks.ts';
import { compareWithPrinted } from './differences.ts';
import { type DeckPair, type FinishedJob, type Job, runJob, summarise } from './job.ts';
import { ask, type Question } from './question.ts';

export function createOperations(onProgress: Progress) {
  let latest: FinishedJob | undefined;
  let study: CutoffStudy | undefined;

  // Every request names its job, so a worker that replaces a cancelled one can simply run it again.
  function finished(job: Job): FinishedJob {
    if (latest?.job.aster !== job.aster || latest.job.search !== job.search || latest.job.asPrinted !== job.asPrinted) {
      latest = runJob(job, onProgress);
      study = undefined;
    }
    return latest;
  }

  function cutoffs(job: Job): CutoffStudy {
    const current = finished(job);
    study ??= new CutoffStudy(current);
    return study;
  }

  return {
    punch: (bytes: Uint8Array, options: CatalogueOptions, cutoff?: number) =>
      punchCatalogue(bytes, { ...options, onProgress }, cutoff),
    readDeckFile,
    checkDecks,
    matchingSearchDeck,
    run: (job: Job) => summarise(finished(job)),
    survey: (job: Job) => cutoffs(job).survey(onProgress),
    pass: (job: Job, hundredths: number) => cutoffs(job).passAt(hundredths),
    ask: (job: Job, question: Question) => ask(finished(job), question, onProgress),
    storage: (job: Job) => [finished(job).aster, finished(job).search].map(({ machine }) => storageMap(machine)),
    record(job: Job, file: FileName, number: number) {
      const { pack } = finished(job).search;
      const record = decodePackRecord(pack, file, number);
      return { files: listPackFiles(pack), record, dump: hexDump(pack.files[file].record(number).bytes) };
    },
    assembler: (job: Job, routine: AssemblerRoutine, i: number, j: number) =>
      routine === 'BYTBIT' ? traceBytbit(finished(job), i) : traceBitest(finished(job), i, j),
    climax: (job: Job, from: number) => traceClimax(finished(job), from),
    differences: (decks: DeckPair) => compareWithPrinted(decks, onProgress),
  };
}

export type Operations = ReturnType<typeof createOperations>;

export interface Request {
  readonly name: keyof Operations;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly kind: 'progress'; readonly stage: string; readonly share: number }
  | { readonly kind: 'result'; readonly value: unknown }
  | { readonly kind: 'failure'; readonly message: string };
