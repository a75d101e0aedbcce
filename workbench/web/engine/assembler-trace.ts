/** One call of BYTBIT or BITEST, instruction by instruction, at the job's first cutoff. */
import { BITEST } from '../../../asm/bitest.ts';
import type { Machine } from '../../../emulator/machine.ts';
import type { ExecutedInstruction, Probe } from '../../../emulator/probe.ts';
import { Stop } from '../../../emulator/program-check.ts';
import { BIT_TABLE_ROW } from '../../../fortran-port/common.ts';
import { type AssemblerLine, assemblyListing } from '../../jobs/inspect/disassemble.ts';
import { callsOf } from '../../jobs/job.ts';
import type { FinishedJob } from './job.ts';
import { StoredMatrix } from './stored-matrix.ts';

export type AssemblerRoutine = 'BYTBIT' | 'BITEST';

export interface AssemblerStep {
  readonly offset: number;
  /** After the instruction. */
  readonly registers: readonly number[];
  readonly conditionCode: number;
}

export interface AssemblerTrace {
  readonly routine: AssemblerRoutine;
  readonly program: readonly AssemblerLine[];
  readonly steps: readonly AssemblerStep[];
  /** The row of the bit table that the call wrote or read, from 1, and its bytes afterwards. */
  readonly row: number;
  readonly rowBytes: Uint8Array;
  /** For BITEST: the column tested, and what it answered. */
  readonly test?: { readonly column: number; readonly answer: number };
}

/** Records one call, the `wanted`-th, and then stops the program. */
class InstructionRecorder implements Probe {
  readonly routines: string[];
  readonly steps: AssemblerStep[] = [];

  constructor(
    readonly routine: AssemblerRoutine,
    private readonly wanted: number,
  ) {
    this.routines = [routine];
  }

  onInstruction(machine: Machine, instruction: ExecutedInstruction): void {
    if (callsOf(machine, this.routine) !== this.wanted) return;
    const { offset, registers, conditionCode } = instruction;
    this.steps.push({ offset, registers: [...registers], conditionCode });
  }

  onReturn(machine: Machine): void {
    if (callsOf(machine, this.routine) === this.wanted) throw new Stop();
  }

  traceOf(matrix: StoredMatrix, row: number): AssemblerTrace {
    const start = (row - 1) * BIT_TABLE_ROW;
    return {
      routine: this.routine,
      program: assemblyListing(this.routine),
      steps: this.steps,
      row,
      rowBytes: matrix.bitTable.slice(start, start + 4 * Math.ceil(row / 32)),
    };
  }
}

/** Keywords are numbered from 1 here, as the routines have them. */
export function traceBytbit(finished: FinishedJob, row: number): AssemblerTrace {
  const recorder = new InstructionRecorder('BYTBIT', row);
  return recorder.traceOf(new StoredMatrix(finished, finished.deck.cutoffs[0].decimal, [recorder]), row);
}

export function traceBitest(finished: FinishedJob, i: number, j: number): AssemblerTrace {
  const recorder = new InstructionRecorder('BITEST', 1);
  const matrix = new StoredMatrix(finished, finished.deck.cutoffs[0].decimal, [recorder]);
  matrix.machine.run(BITEST, i, j, matrix.bitTableAddress);
  const [answer] = recorder.steps[recorder.steps.length - 1].registers;
  return { ...recorder.traceOf(matrix, Math.max(i, j)), test: { column: Math.min(i, j), answer } };
}
