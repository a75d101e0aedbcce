/** Where each part of the listing starts, over both programs. */
import type { Machine } from '../../../emulator/machine.ts';
import type { Listing } from '../../../emulator/printer.ts';
import { type Probe, watch } from '../../../emulator/probe.ts';
import { COSINE } from '../../../fortran-port/aster/cosine.ts';
import { EXQUES } from '../../../fortran-port/search/exques.ts';
import { lineNumbers } from './paper.ts';

// biome-ignore format: a table
const PLAIN = ['ASTER', 'RWDATA', 'TITKW', 'CONNEX', 'CLIMAX', 'SEARCH', 'DENDR', 'EXLINK', 'DEQUES'] as const;
export type PartRoutine = (typeof PLAIN)[number] | 'COSINE' | 'EXQUES';

/** What one call of a routine printed. `setting` is COSINE's cutoff or EXQUES's weight. */
export interface Part {
  readonly routine: PartRoutine;
  readonly setting?: number;
  readonly line: number;
}

const BLANK_OR_CHRONO = /^.?\s*(\*{10} CHRONO IS .*)?$/;
/** COSINE counts its rows before its heading, and CONNEX prints one stray line of figures. */
const FIGURES = /^[\s\d]*$/;

export class PartRecorder {
  /** How many records the earlier program printed. */
  recordsBefore = 0;
  private readonly calls: (Omit<Part, 'line'> & { readonly record: number })[] = [];

  readonly probes: Probe[] = [
    { routines: PLAIN, onCall: (machine) => this.start(machine) },
    watch(COSINE, {
      // Five digits undo the truncation of a five-column field.
      onCall: (machine, { cutoff }) => this.start(machine, Number(machine.real.value(cutoff).toPrecision(5))),
    }),
    watch(EXQUES, { onCall: (machine, { nparam }) => this.start(machine, nparam) }),
  ];

  private start({ routine, printer }: Machine, setting?: number): void {
    this.calls.push({ routine: routine as PartRoutine, setting, record: this.recordsBefore + printer.lines.length });
  }

  /** Each starts at its first line worth reading, and a call that printed none has no part. */
  partsOf(listing: Listing): Part[] {
    const lines = lineNumbers(listing);
    return this.calls.flatMap(({ record, ...call }, index) => {
      const hasPreamble = call.routine === 'COSINE' || call.routine === 'CONNEX';
      const first = listing
        .slice(record, this.calls[index + 1]?.record)
        .findIndex((text) => !BLANK_OR_CHRONO.test(text) && !(hasPreamble && FIGURES.test(text)));
      return first < 0 ? [] : [{ ...call, line: lines[record + first] }];
    });
  }
}
