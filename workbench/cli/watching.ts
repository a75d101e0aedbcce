import type { Probe } from '../../emulator/probe.ts';
import type { JobResult } from '../jobs/job.ts';
import type { Pack } from '../jobs/pack/pack.ts';
import type { WatchArguments } from './watch-options.ts';

export interface Watching {
  readonly probes: readonly Probe[];
  report(results: readonly (JobResult & { readonly pack: Pack })[]): void;
}

export async function startWatching(_argv: WatchArguments): Promise<Watching> {
  return { probes: [], report: () => undefined };
}
