/** A pair of decks, run through both programs. */
import type { Real } from '../../../emulator/arithmetic.ts';
import type { DiskFile } from '../../../emulator/disk.ts';
import type { Machine } from '../../../emulator/machine.ts';
import { renderListing } from '../../../emulator/printer.ts';
import type { Probe } from '../../../emulator/probe.ts';
import type { Progress } from '../../core/progress.ts';
import { type AsterResult, runAster } from '../../jobs/aster.ts';
import { type AsterDeck, readAsterDeck } from '../../jobs/deck/aster-deck.ts';
import { DeckError } from '../../jobs/deck/cards.ts';
import { readSearchDeck } from '../../jobs/deck/search-deck.ts';
import { SEARCH_DEFAULTS } from '../../jobs/limits.ts';
import { runSearch, type SearchResult } from '../../jobs/search.ts';
import { type Place, paginate } from './paper.ts';
import type { Question } from './question.ts';

export type DeckName = 'aster' | 'search';
export type DeckPair = Readonly<Record<DeckName, string>>;

export interface Job extends DeckPair {
  readonly asPrinted: boolean;
}

const PART_ROUTINES = [
  'ASTER',
  'RWDATA',
  'TITKW',
  'COSINE',
  'CONNEX',
  'CLIMAX',
  'SEARCH',
  'DENDR',
  'EXLINK',
  'DEQUES',
  'EXQUES',
] as const;
export type PartRoutine = (typeof PART_ROUTINES)[number];

/** What one call of a routine printed. `setting` is COSINE's cutoff or EXQUES's weight. */
interface Part {
  readonly routine: PartRoutine;
  readonly setting?: number;
  readonly firstLine: number;
}

/** Notes where each part of the listing starts, over both programs. */
class PartRecorder implements Probe {
  readonly routines = PART_ROUTINES;
  readonly parts: Part[] = [];
  linesBefore = 0;

  onCall(machine: Machine, args: readonly unknown[]): void {
    const routine = machine.routine as PartRoutine;
    const firstLine = this.linesBefore + machine.printer.lines.length;
    const settings: Partial<Record<PartRoutine, () => number>> = {
      COSINE: () => machine.real.value(args[2] as Real),
      EXQUES: () => args.at(-1) as number,
    };
    this.parts.push({ routine, setting: settings[routine]?.(), firstLine });
  }

  /** A routine that printed nothing has no part. EXLINK's tree is printed by its caller. */
  onReturn({ routine, printer }: Machine): void {
    const last = this.parts.at(-1);
    const isEmpty = last?.routine === routine && last.firstLine === this.linesBefore + printer.lines.length;
    if (isEmpty && routine !== 'EXLINK') this.parts.pop();
  }
}

export interface FinishedJob {
  readonly job: Job;
  readonly deck: AsterDeck;
  readonly aster: AsterResult;
  readonly search: SearchResult;
  readonly parts: readonly Part[];
  /** NFICH3 as COSINE wrote it. */
  readonly similarities: DiskFile;
}

/** A later cutoff card can write over NFICH3. The deck then runs again without those cards. */
function similaritiesOf({ cards, cutoffs }: AsterDeck, aster: AsterResult): DiskFile {
  const isSpoiled = cutoffs.some(({ spoilsMatrix }) => spoilsMatrix);
  return (isSpoiled ? runAster(cards.slice(0, 1 - cutoffs.length).join('\n')) : aster).pack.files.NFICH3;
}

/** Two decks are in play, so each fault is told with its program. */
export function onDeck<Result>(name: DeckName, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof DeckError) error.message = error.message.replace(/^/gm, `${name.toUpperCase()}, `);
    throw error;
  }
}

export function runJob(job: Job, onProgress: Progress): FinishedJob {
  const recorder = new PartRecorder();
  const options = { asPrinted: job.asPrinted, onProgress, probes: [recorder] };
  const aster = onDeck('aster', () => runAster(job.aster, options));
  recorder.linesBefore = aster.listing.length;
  const search = onDeck('search', () => runSearch(job.search, aster.pack, options));
  const deck = readAsterDeck(job.aster);
  return { job, deck, aster, search, parts: recorder.parts, similarities: similaritiesOf(deck, aster) };
}

export interface JobSummary {
  /** As the command line prints it. */
  readonly text: string;
  readonly sheets: readonly string[];
  readonly parts: readonly (Part & Place)[];
  readonly keywords: readonly string[];
  readonly titles: readonly string[];
  /** The first cutoff, whose cliques are the thesaurus. */
  readonly cutoff: number;
  readonly classes: readonly (readonly number[])[];
  /** Those of SEARCH's deck, each once. */
  readonly questions: readonly (readonly number[])[];
  readonly settings: Omit<Question, 'keywords' | 'withThesaurus'>;
}

export function summarise({ job, deck, aster, search, parts }: FinishedJob): JobSummary {
  const listing = [...aster.listing, ...search.listing];
  const { sheets, places } = paginate(listing);
  const { x, y, questions, batches } = readSearchDeck(job.search);
  const asked = [...questions, ...batches.flatMap((batch) => batch.questions)].filter(({ length }) => length > 0);
  return {
    text: renderListing(listing),
    sheets,
    parts: parts.map((part) => ({ ...part, ...places[part.firstLine] })),
    keywords: deck.collection.keywords,
    titles: deck.collection.titles,
    cutoff: aster.passes[0].cutoff,
    classes: aster.passes[0].cliques,
    questions: [...new Map(asked.map((keywords) => [keywords.join(), [...new Set(keywords)]])).values()],
    settings: { x, y, weight: SEARCH_DEFAULTS.weight },
  };
}
