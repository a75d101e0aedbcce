import type { FileName } from '../pack/pack.ts';

export const TRACE_KINDS = ['calls', 'disk', 'instructions'] as const;
export type TraceKind = (typeof TRACE_KINDS)[number];

export const TRACE_LIMIT = 1000;

export interface JobTraceOptions {
  /** Calls by default. */
  readonly kinds?: readonly TraceKind[];
  /** Keeps what these routines do themselves. */
  readonly routines?: readonly string[];
  /** Keeps what happens while one of these is running, in the routines that it calls too. */
  readonly within?: readonly string[];
  /** Keeps the transfers of these files. */
  readonly files?: readonly FileName[];
  /** Passes over this many of the events kept. */
  readonly skip?: number;
  /** Reports this many at most. */
  readonly limit?: number;
}
