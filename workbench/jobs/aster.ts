import type { Real } from '../../emulator/arithmetic.ts';
import type { Halfwords } from '../../emulator/arrays.ts';
import type { Machine } from '../../emulator/machine.ts';
import type { Probe } from '../../emulator/probe.ts';
import { ASTER } from '../../fortran-port/aster/aster.ts';
import { CLASSE } from '../../fortran-port/drivers/given-classes.ts';
import { LimitError } from '../core/errors.ts';
import { grouped } from '../report/grouped.ts';
import { readAsterDeck } from './deck/aster-deck.ts';
import { cardsOf } from './deck/cards.ts';
import { callsOf, defectsOf, JobError, type JobOptions, type JobResult, runStep, sizesOf } from './job.ts';
import { KEYWORD_COLUMNS, KEYWORDS_PER_CARD, MACHINE_LIMITS } from './limits.ts';
import { emptyFiles, membersOf, type Pack, type PackFiles } from './pack/pack.ts';
import { estimateSteps } from './workload.ts';

/** What ASTER printed at one cutoff. Keywords are numbered from 0, and a routine that was skipped leaves its lists empty. */
export interface AsterPass {
  readonly cutoff: number;
  /** Single keywords included. */
  readonly components: number[][];
  /** Of two keywords or more. */
  readonly cliques: number[][];
  readonly isolated: number[];
}

export interface AsterResult extends JobResult {
  readonly pack: Pack;
  readonly passes: readonly AsterPass[];
}

/** Takes the classes down as they go to ENUMER. */
export class PassRecorder implements Probe {
  readonly routines = ['COSINE', 'CLIMAX', 'ENUMER'];
  readonly passes: AsterPass[] = [];
  stored: AsterPass | undefined;

  onCall(machine: Machine, args: readonly unknown[]): void {
    if (machine.routine === 'COSINE') {
      // Five digits undo the truncation of a five-column field.
      const cutoff = Number(machine.real.value(args[2] as Real).toPrecision(5));
      this.passes.push({ cutoff, components: [], cliques: [], isolated: [] });
    }
    const pass = this.passes[this.passes.length - 1];
    if (machine.routine === 'CLIMAX' && (args[1] as number) <= 1 && args[5] !== 2) this.stored = pass;
    if (machine.routine !== 'ENUMER' || machine.caller === 'TITKW') return;
    const members = (args[1] as Halfwords).values(args[2] as number).map((keyword) => keyword - 1);
    if (machine.caller === 'ISOLE') pass.isolated.push(...members);
    else (machine.caller === 'CONNEX' ? pass.components : pass.cliques).push(members);
    // No count was made beforehand for an unchecked deck, and NDISK 4 can send CLIMAX round for ever.
    if (pass.cliques.length > MACHINE_LIMITS.classes) {
      throw new LimitError(
        `At cutoff ${pass.cutoff} CLIMAX is past the ${grouped(MACHINE_LIMITS.classes)} classes that it can count.`,
      );
    }
  }
}

/** Reports progress, and holds the step limit where no estimate could: an unchecked deck, or a spoiled bit table. */
function supervisor(
  files: PackFiles,
  keywords: number,
  expectedSteps: number,
  { onProgress, stepLimit = MACHINE_LIMITS.steps }: JobOptions,
): Probe {
  return {
    onTimer(machine) {
      const steps = callsOf(machine, 'UPDATE') / 2;
      if (steps > stepLimit) {
        throw new LimitError(`CLIMAX is past its limit of ${grouped(stepLimit)} steps. --no-step-limit lifts it.`);
      }
      if (machine.routine === 'COSINE') onProgress?.('COSINE, similarities', files.NFICH3.extent ** 2, keywords ** 2);
      else if (machine.callChain.includes('CLIMAX')) onProgress?.('CLIMAX, cliques', steps, expectedSteps);
    },
  };
}

function packOf(cards: readonly string[], files: PackFiles, classes: number, options: JobOptions): Pack {
  const sizes = sizesOf(cards, 1);
  const keywords = Array.from({ length: sizes.keywords }, (_, index) => {
    const column = KEYWORD_COLUMNS * (index % KEYWORDS_PER_CARD);
    return cards[3 + Math.floor(index / KEYWORDS_PER_CARD)].slice(column, column + KEYWORD_COLUMNS).trimEnd();
  });
  const lengths = Array.from(
    { length: sizes.documents },
    (_, index) => membersOf(files.NFICH5, index + 1, sizes.keywords).length,
  );
  const label = {
    keywords,
    documents: sizes.documents,
    longestDocument: Math.max(...lengths),
    classes,
    defects: defectsOf(options),
  };
  return { label, files };
}

/** Runs ASTER on a deck, and on a fresh pack. */
export function runAster(deck: string, options: JobOptions = {}): AsterResult {
  const { check = true, stepLimit = MACHINE_LIMITS.steps, arithmetic } = options;
  const checked = check ? readAsterDeck(deck) : undefined;
  const expectedSteps = checked
    ? estimateSteps(checked, stepLimit, arithmetic)
    : Math.min(stepLimit, MACHINE_LIMITS.steps);
  const cards = checked?.cards ?? cardsOf(deck);
  const { keywords, documents } = sizesOf(cards, 1);
  const files = emptyFiles(keywords, documents);
  const recorder = new PassRecorder();
  const probes = [recorder, supervisor(files, keywords, expectedSteps, options)];
  const result = runStep({ cards, files, probes, start: (machine) => machine.run(ASTER) }, options);
  if (!recorder.stored) throw new JobError('ASTER stopped before it had stored a thesaurus.', result.listing);
  return { ...result, passes: recorder.passes, pack: packOf(cards, files, recorder.stored.cliques.length, options) };
}

/** Fills a pack from ASTER's deck, with the given classes as its thesaurus. Keywords are numbered from 0. */
export function storeClasses(
  deck: string,
  classes: readonly (readonly number[])[],
  options: JobOptions = {},
): AsterResult {
  if (classes.length > MACHINE_LIMITS.classes) {
    throw new LimitError(
      `There are ${grouped(classes.length)} classes, and NFICH6 holds ${grouped(MACHINE_LIMITS.classes)}. Raise the cutoff.`,
    );
  }
  const { cards, collection } = readAsterDeck(deck);
  const files = emptyFiles(collection.keywords.length, collection.titles.length);
  const numbered = classes.map((members) => members.map((keyword) => keyword + 1));
  const result = runStep({ cards, files, probes: [], start: (machine) => machine.run(CLASSE, numbered) }, options);
  return { ...result, passes: [], pack: packOf(cards, files, classes.length, options) };
}
