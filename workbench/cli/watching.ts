import type { Probe } from '../../emulator/probe.ts';
import type { JobResult } from '../jobs/job.ts';
import { note } from './terminal.ts';
import type { WatchArguments } from './watch-options.ts';

export interface Watching {
  readonly probes: readonly Probe[];
  report(results: readonly JobResult[]): void;
}

export async function startWatching(argv: WatchArguments): Promise<Watching> {
  const { trace, traceRoutine, traceWithin, traceFile, traceSkip, traceLimit } = argv;
  const tracing = [trace, traceRoutine, traceWithin, traceFile, traceSkip, traceLimit].some(
    (given) => given !== undefined,
  );
  const tracer = tracing ? (await import('./tracing.ts')).startTrace(argv) : undefined;
  const maps = argv.map ? await import('../jobs/inspect/index.ts') : undefined;
  return {
    probes: tracer ? [tracer.probe] : [],
    report(results) {
      tracer?.finish();
      if (maps)
        for (const { machine } of results) note(`\n${maps.renderStorageMap(maps.storageMap(machine)).trimEnd()}`);
    },
  };
}
