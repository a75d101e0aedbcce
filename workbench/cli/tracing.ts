import type { Probe } from '../../emulator/probe.ts';
import { renderTraceEvent } from '../jobs/inspect/trace-text.ts';
import { JobTracer, TRACED_ROUTINES } from '../jobs/inspect/tracer.ts';
import { FILE_NAMES } from '../jobs/pack/pack.ts';
import { UsageError } from './failure.ts';
import { knownNames } from './known-names.ts';
import { note, warn } from './terminal.ts';
import type { WatchArguments } from './watch-options.ts';

/** Each event is written as it happens, so that a job that fails has shown what led there. */
export function startTrace(argv: WatchArguments): { probe: Probe; finish(): void } {
  const { traceRoutine, traceWithin, traceFile, traceSkip: skip = 0, traceLimit: limit } = argv;
  const kinds = argv.trace ?? [traceFile === undefined ? 'calls' : 'disk'];
  if (traceFile !== undefined && !kinds.includes('disk'))
    throw new UsageError('--trace-file chooses among disk transfers. Add --trace disk.');
  const names = <Name extends string>(option: string, typed: WatchArguments['traceFile'], known: readonly Name[]) =>
    typed === undefined ? undefined : knownNames(option, typed, known);
  const probe = new JobTracer(
    (event) => note(renderTraceEvent(event)),
    {
      kinds,
      routines: names('--trace-routine', traceRoutine, TRACED_ROUTINES),
      within: names('--trace-within', traceWithin, TRACED_ROUTINES),
      files: names('--trace-file', traceFile, FILE_NAMES),
      skip,
      limit,
    },
    (last) =>
      warn(
        `The trace stops here, and the job goes on. --trace-skip ${last} shows what follows; --trace-limit shows more at once.`,
      ),
  );
  const finish = (): void => {
    if (probe.seen > skip) return;
    if (probe.seen > 0) warn(`The trace is empty: it ends at event ${probe.seen}, and --trace-skip is ${skip}.`);
    else if (kinds.includes('instructions'))
      warn(
        "The trace is empty. Only ASTER's BYTBIT and BITEST have instructions; --trace-within chooses their caller.",
      );
    else warn('The trace is empty: nothing in this job passed its filters.');
  };
  return { probe, finish };
}
