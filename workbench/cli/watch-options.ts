import type { Argv } from 'yargs';
import { TRACE_KINDS, TRACE_LIMIT, type TraceKind } from '../jobs/inspect/trace-settings.ts';
import { knownNames } from './known-names.ts';
import { numberOption } from './number-option.ts';

type Names = string | readonly string[];

export interface WatchArguments {
  readonly trace?: readonly TraceKind[];
  readonly traceRoutine?: Names;
  readonly traceWithin?: Names;
  readonly traceFile?: Names;
  readonly traceSkip?: number;
  readonly traceLimit?: number;
  readonly map?: boolean;
}

const namesOption = (describe: string) => ({ describe, type: 'string', requiresArg: true }) as const;

const options = {
  trace: {
    describe: 'Show calls, disk (transfers) or instructions (of BYTBIT and BITEST); several as calls,disk',
    type: 'string',
    coerce: (typed: Names): TraceKind[] => knownNames('--trace', typed || 'calls', TRACE_KINDS),
  },
  'trace-routine': namesOption('Trace only these routines, such as UPDATE,GAMMA'),
  'trace-within': namesOption('Trace only these routines and what they call'),
  'trace-file': namesOption('Trace only the transfers of these files, such as NFICH6'),
  'trace-skip': numberOption('trace-skip', 'Pass over this many events first', { min: 0, whole: true }),
  'trace-limit': {
    ...numberOption('trace-limit', 'Show this many events at most', { min: 1, whole: true }),
    defaultDescription: String(TRACE_LIMIT),
  },
  map: { describe: 'Show the storage map, and how much the job used', type: 'boolean' },
} as const;

export function withWatching<Before>(cli: Argv<Before>): Argv<Before & WatchArguments> {
  cli.options(options).group(Object.keys(options), 'Watching the machine (on stderr):');
  return cli as Argv<Before & WatchArguments>;
}
