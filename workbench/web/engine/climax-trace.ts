/** CLIMAX step by step, at the job's first cutoff. Keywords are numbered from 1 here, as the machine holds them. */
import type { Machine } from '../../../emulator/machine.ts';
import { type Probe, watch } from '../../../emulator/probe.ts';
import { Stop } from '../../../emulator/program-check.ts';
import { GAMMA } from '../../../fortran-port/aster/gamma.ts';
import { UPDATE } from '../../../fortran-port/aster/update.ts';
import { ENUMER } from '../../../fortran-port/enumer.ts';
import type { FinishedJob } from './job.ts';
import { StoredMatrix } from './stored-matrix.ts';

const MOST_STEPS = 2000;

export interface ClimaxStep {
  /** UPDATE strikes candidates out or gives them back; GAMMA rejects a clique; ENUMER lists one. */
  readonly action: 'push' | 'pop' | 'reject' | 'list';
  /** The keyword pushed or popped, or the number of the class listed. */
  readonly subject: number;
  readonly stack: readonly number[];
  /** The keywords for which CANDI is 1. */
  readonly candidates: Int16Array;
  readonly takeof: Int16Array;
  /** For each keyword of the stack, how many entries of TAKEOF are its doing. */
  readonly memor: readonly number[];
}

export interface ClimaxTrace {
  readonly from: number;
  readonly steps: readonly ClimaxStep[];
  /** False if CLIMAX goes on after the last step. */
  readonly complete: boolean;
}

class ClimaxRecorder {
  readonly steps: ClimaxStep[] = [];
  private started = false;
  private depth = 0;
  private taken = 0;

  constructor(
    private readonly from: number,
    private readonly keywords: number,
  ) {}

  readonly probes: Probe[] = [
    watch(UPDATE, { onReturn: (machine, { offon, k }, jtake) => this.afterUpdate(machine, offon, k, jtake) }),
    watch(GAMMA, { onReturn: (machine, _, gamma) => gamma === 1 && this.record(machine, 'reject', 0) }),
    watch(ENUMER, {
      onReturn: (machine, { noclum }) => machine.caller === 'CLIMAX' && this.record(machine, 'list', noclum),
    }),
  ];

  private afterUpdate(machine: Machine, offon: number, k: number, jtake: number): void {
    if (!this.started && (offon !== 0 || k !== 1)) return;
    const keyword = this.vector(machine, 'STACK', k)[k - 1];
    this.started ||= keyword >= this.from;
    this.depth = offon === 0 ? k : k - 1;
    this.taken = jtake;
    this.record(machine, offon === 0 ? 'push' : 'pop', keyword);
  }

  private record(machine: Machine, action: ClimaxStep['action'], subject: number): void {
    if (!this.started) return;
    const flags = this.vector(machine, 'CANDI', this.keywords);
    this.steps.push({
      action,
      subject,
      stack: this.vector(machine, 'STACK', this.depth),
      candidates: Int16Array.from(flags.flatMap((flag, index) => (flag === 1 ? index + 1 : []))),
      takeof: Int16Array.from(this.vector(machine, 'TAKEOF', this.taken)),
      memor: this.vector(machine, 'MEMOR', this.depth),
    });
    if (this.steps.length === MOST_STEPS) throw new Stop();
  }

  private vector({ loader }: Machine, name: string, count: number): number[] {
    const [{ array }] = loader.map.filter((entry) => entry.routine === 'CLIMAX' && entry.name === name);
    return array.values(count);
  }
}

/** The steps from the moment when CLIMAX takes up keyword `from`. */
export function traceClimax(finished: FinishedJob, from: number): ClimaxTrace {
  const recorder = new ClimaxRecorder(from, finished.deck.collection.keywords.length);
  new StoredMatrix(finished, finished.deck.cutoffs[0].decimal, recorder.probes).climax();
  return { from, steps: recorder.steps, complete: recorder.steps.length < MOST_STEPS };
}
