/** Which defects changed a run, found by running it again with each one mended in turn. */
import { DiskRecord } from '../../emulator/disk.ts';
import type { Listing } from '../../emulator/printer.ts';
import type { Defect } from '../../fortran-port/defects.ts';
import { InputError } from '../core/errors.ts';
import { type AsterResult, runAster } from './aster.ts';
import { defectsOf, type JobOptions } from './job.ts';
import { copyFiles, halfwordsOf, type Pack } from './pack/pack.ts';
import { runSearchJob, type SearchJobOptions, type SearchResult } from './search.ts';

/** A listing without CHRONO's readings, which any mend shifts. */
export function withoutTimes(listing: Listing): string[] {
  return listing.map((line) => line.replace(/(CHRONO IS STOPPED AT) +\d+/, '$1'));
}

function changing<Result>(
  suspects: readonly Defect[],
  options: JobOptions,
  result: Result,
  run: (trial: JobOptions) => Result,
  outcome: (result: Result) => unknown,
): Defect[] {
  const kept = defectsOf(options);
  if (kept.length === 0) return [];
  const original = JSON.stringify(outcome(result));
  return suspects.filter((suspect) => {
    if (!kept.includes(suspect)) return false;
    const defects = kept.filter((defect) => defect !== suspect);
    const onProgress: JobOptions['onProgress'] = (stage, ...share) =>
      options.onProgress?.(`${stage}, with ${suspect} mended`, ...share);
    try {
      return JSON.stringify(outcome(run({ ...options, defects, onProgress, probes: [] }))) !== original;
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  });
}

/** The defects that changed ASTER's listing or its stored thesaurus. */
export function asterDefectsAtWork(
  deck: string,
  result: AsterResult,
  options: JobOptions,
  run: (deck: string, options: JobOptions) => AsterResult = runAster,
): Defect[] {
  return changing(
    ['D1', 'D2', 'D3', 'D4'],
    options,
    result,
    (trial) => run(deck, trial),
    ({ listing, pack: { files, label } }) => [
      withoutTimes(listing),
      files.NFICH6.records.map((_, number) => halfwordsOf(files.NFICH6, number, label.keywords.length).join()),
    ],
  );
}

/** The defects that changed SEARCH's listing. `pack` is the one that SEARCH was given. */
export function searchDefectsAtWork(
  deck: string,
  pack: Pack,
  result: SearchResult,
  options: SearchJobOptions,
): Defect[] {
  // The mend of D5 reads a count that the printed ASTER does not write.
  const files = copyFiles(pack.files);
  const count = new Uint8Array(4);
  new DataView(count.buffer).setInt32(0, pack.label.classes);
  files.NFICH7.records[1] = new DiskRecord(count);
  const withCount: Pack = { files, label: { ...pack.label, defects: [] } };
  return changing(
    ['D5', 'D6', 'D7'],
    options,
    result,
    (trial) => runSearchJob(deck, withCount, trial),
    ({ listing }) => withoutTimes(listing),
  );
}
