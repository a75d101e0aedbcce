/** A probe that reports a job's calls, disk transfers and instructions, filtered and bounded. */
import type { Machine } from '../../../emulator/machine.ts';
import type { Probe } from '../../../emulator/probe.ts';
import { ROUTINES } from '../../../fortran-port/routines.ts';
import { InputError } from '../../core/errors.ts';
import type { FileName } from '../pack/pack.ts';
import { type AssemblerLine, disassemble } from './disassemble.ts';
import { type JobTraceOptions, TRACE_LIMIT } from './trace-settings.ts';
import { argumentsOf, resultsOf, type TracedValues } from './trace-values.ts';

type Happening =
  | { readonly kind: 'call' | 'return'; readonly values: TracedValues }
  | { readonly kind: 'read' | 'write'; readonly file: string; readonly record: number; readonly length: number }
  | {
      readonly kind: 'instruction';
      readonly instruction: AssemblerLine;
      /** All sixteen, after the instruction. */
      readonly registers: readonly number[];
      readonly conditionCode: number;
    };

export type JobTraceEvent = Happening & {
  /** From 1, among the events that the filters keep. */
  readonly number: number;
  readonly routine: string;
  /** 0 in the main program. */
  readonly depth: number;
};

export const TRACED_ROUTINES = Object.keys(ROUTINES);

/** Give it to a job in `probes`. One tracer counts on through all the programs that it is given to. */
export class JobTracer implements Probe {
  /** How many events the filters have kept, up to the first one past the limit. */
  seen = 0;
  readonly routines: Probe['routines'];
  onCall: Probe['onCall'];
  onReturn: Probe['onReturn'];
  onTransfer: Probe['onTransfer'];
  onInstruction: Probe['onInstruction'];
  private readonly within: JobTraceOptions['within'];
  private readonly skip: number;
  private readonly last: number;

  /** `onLimit` is told when the first event is left out for the limit. */
  constructor(
    private readonly onEvent: (event: JobTraceEvent) => void,
    { kinds = ['calls'], routines, within, files, skip = 0, limit = TRACE_LIMIT }: JobTraceOptions = {},
    private readonly onLimit?: (lastShown: number) => void,
  ) {
    const unknown = [...(routines ?? []), ...(within ?? [])].find((name) => !TRACED_ROUTINES.includes(name));
    if (unknown !== undefined) throw new InputError(`There is no routine ${unknown}.`);
    this.routines = routines;
    this.within = within;
    this.skip = skip;
    this.last = skip + limit;

    if (kinds.includes('calls')) {
      this.onCall = (machine, args) => {
        if (this.admits(machine)) this.report(machine, { kind: 'call', values: argumentsOf(machine, args) });
      };
      this.onReturn = (machine, _, result) => {
        if (result !== undefined && this.admits(machine))
          this.report(machine, { kind: 'return', values: resultsOf(machine, result) });
      };
    }
    if (kinds.includes('disk')) {
      this.onTransfer = (machine, kind, { name, lastRecord }, length) => {
        const wanted = (files?.includes(name as FileName) ?? true) && (routines?.includes(machine.routine) ?? true);
        if (wanted && this.admits(machine)) this.report(machine, { kind, file: name, record: lastRecord, length });
      };
    }
    if (kinds.includes('instructions')) {
      this.onInstruction = (machine, executed) => {
        if (!this.admits(machine)) return;
        this.report(machine, {
          kind: 'instruction',
          instruction: disassemble(machine.routine, executed),
          registers: [...executed.registers],
          conditionCode: executed.conditionCode,
        });
      };
    }
  }

  private admits(machine: Machine): boolean {
    if (this.within && !machine.isWithin(this.within)) return false;
    this.seen++;
    if (this.seen <= this.last) return this.seen > this.skip;
    // Without its hooks, the rest of the job runs almost as if it were not watched.
    this.onCall = this.onReturn = this.onTransfer = this.onInstruction = undefined;
    this.onLimit?.(this.last);
    return false;
  }

  private report({ routine, callChain }: Machine, happening: Happening): void {
    this.onEvent({ number: this.seen, routine, depth: callChain.length - 1, ...happening });
  }
}
