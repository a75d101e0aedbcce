/** Job control: assigns the disk files to the units that a deck names, and runs a program. */
import type { ArithmeticName } from '../../emulator/arithmetic.ts';
import { readInteger } from '../../emulator/format/fields.ts';
import { Machine } from '../../emulator/machine.ts';
import type { Listing } from '../../emulator/printer.ts';
import type { Probe } from '../../emulator/probe.ts';
import { ProgramCheck } from '../../emulator/program-check.ts';
import { ALL_DEFECTS, type Defect } from '../../fortran-port/defects.ts';
import { InputError } from '../core/errors.ts';
import type { Progress } from '../core/progress.ts';
import { DeckError } from './deck/cards.ts';
import { MACHINE_LIMITS } from './limits.ts';
import { FILE_NAMES, type PackFiles } from './pack/pack.ts';

export interface JobOptions {
  /** Keeps every defect of the printed listing. */
  readonly asPrinted?: boolean;
  /** Keeps just these, whatever `asPrinted` says. */
  readonly defects?: readonly Defect[];
  readonly arithmetic?: ArithmeticName;
  /** False feeds the cards as they are. */
  readonly check?: boolean;
  /** The most subsets that CLIMAX may visit. `Infinity` lifts the limit. */
  readonly stepLimit?: number;
  readonly onProgress?: Progress;
  readonly probes?: readonly Probe[];
}

export interface JobResult {
  readonly listing: Listing;
  /** As the program left it. */
  readonly machine: Machine;
}

/** A program that ended abnormally, with what it had printed. */
export class JobError extends InputError {
  override name = 'JobError';

  constructor(
    message: string,
    readonly listing: Listing,
  ) {
    super(message);
  }
}

export function defectsOf({ defects, asPrinted }: JobOptions): readonly Defect[] {
  return defects ?? (asPrinted ? ALL_DEFECTS : []);
}

const integerField = (card = '', index = 0): number | undefined =>
  readInteger(card.padEnd(80).slice(5 * index, 5 * index + 5));

/** NBTERM and NBDOC. Even an unchecked deck must have sizes for which files can be made. */
export function sizesOf(cards: readonly string[], fewestDocuments: number): { keywords: number; documents: number } {
  const size = (index: number, name: string, min: number, max: number): number => {
    const value = integerField(cards[0], index) ?? 0;
    if (value >= min && value <= max) return value;
    throw new DeckError([
      { card: 1, from: 5 * index + 1, to: 5 * index + 5, cause: `${name} must be from ${min} to ${max}` },
    ]);
  };
  return {
    keywords: size(0, 'NBTERM', 1, MACHINE_LIMITS.keywords),
    documents: size(1, 'NBDOC', fewestDocuments, MACHINE_LIMITS.documents),
  };
}

export interface Step {
  readonly cards: readonly string[];
  readonly files: PackFiles;
  readonly probes: readonly Probe[];
  start(machine: Machine): void;
}

export function runStep({ cards, files, probes, start }: Step, options: JobOptions): JobResult {
  const units = new Map(FILE_NAMES.map((name, index) => [integerField(cards[1], index) ?? 0, files[name]]));
  const machine = new Machine({
    cards,
    units,
    arithmetic: options.arithmetic,
    switches: defectsOf(options),
    probes: [...probes, ...(options.probes ?? [])],
  });
  try {
    start(machine);
  } catch (error) {
    throw error instanceof ProgramCheck ? new JobError(error.message, machine.printer.lines) : error;
  }
  return { listing: machine.printer.lines, machine };
}

export const callsOf = (machine: Machine, routine: string): number => machine.linked.get(routine)?.calls ?? 0;
