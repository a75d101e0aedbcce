/** What the commands that run the 1975 programs have in common. */
import { type Listing, renderListing } from '../../emulator/printer.ts';
import { DEFECTS, type Defect, PRINTED_KEYWORD_CAPACITY } from '../../fortran-port/defects.ts';
import { JobError, type JobOptions, type JobResult } from '../jobs/job.ts';
import type { Pack } from '../jobs/pack/pack.ts';
import { output, progressBar, warn } from './terminal.ts';
import type { WatchArguments } from './watch-options.ts';
import { startWatching } from './watching.ts';

export interface JobArguments extends WatchArguments {
  readonly asPrinted?: boolean;
  readonly check?: boolean;
  readonly stepLimit?: boolean;
  readonly keywordTree?: boolean;
  readonly completeDocuments?: boolean;
  readonly format: 'text' | 'asa' | 'json';
}

export function outputListing(listing: Listing, { format }: JobArguments): void {
  if (format !== 'json') output(renderListing(listing, format));
}

interface Outcome {
  readonly steps: readonly (JobResult & { readonly pack: Pack })[];
  readonly defects: readonly Defect[];
}

function tellDefects({ steps, defects }: Outcome): void {
  warn(defects.length > 0 ? 'As printed. These defects changed this run:' : 'As printed. No defect changed this run.');
  for (const defect of defects) warn(`  ${defect}: ${DEFECTS[defect].effect}`);
  const keywords = steps[0].pack.label.keywords.length;
  if (keywords > PRINTED_KEYWORD_CAPACITY) {
    warn(
      `The deck has ${keywords} keywords, past the ${PRINTED_KEYWORD_CAPACITY} that the printed dimensions hold. It ran with them raised.`,
    );
  }
}

/** Runs a job with the command line's options. A program that fails still shows what it had printed. */
export async function supervise(argv: JobArguments, job: (options: JobOptions) => Outcome): Promise<void> {
  const { asPrinted, check, keywordTree, completeDocuments } = argv;
  const { probes, report } = await startWatching(argv);
  const stepLimit = argv.stepLimit === false ? Infinity : undefined;
  const options = { asPrinted, check, keywordTree, completeDocuments, stepLimit, probes, onProgress: progressBar() };
  try {
    const outcome = job(options);
    if (asPrinted) tellDefects(outcome);
    report(outcome.steps);
  } catch (error) {
    if (error instanceof JobError) outputListing(error.listing, argv);
    throw error;
  }
}
