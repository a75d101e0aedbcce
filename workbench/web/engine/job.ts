/** A pair of decks, run through both programs. */
import type { DiskFile } from '../../../emulator/disk.ts';
import { renderListing } from '../../../emulator/printer.ts';
import { type AsterDeck, readAsterDeck } from '../../catalogue/deck/aster-deck.ts';
import { DeckError } from '../../catalogue/deck/cards.ts';
import type { DeckKind } from '../../catalogue/deck/kind.ts';
import { readSearchDeck } from '../../catalogue/deck/search-deck.ts';
import { SEARCH_USUALS } from '../../core/options/shared.ts';
import { type AsterResult, runAster } from '../../jobs/aster.ts';
import { runSearch, type SearchResult } from '../../jobs/search.ts';
import { ROOM } from '../../report/wording/room.ts';
import { paginate, type Sheet } from './paper.ts';
import { type Part, PartRecorder } from './parts.ts';
import type { During } from './phase.ts';
import type { Question } from './question.ts';

export type DeckName = DeckKind;
export type DeckPair = Readonly<Record<DeckName, string>>;

export interface Job extends DeckPair {
  readonly asPrinted: boolean;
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
    if (error instanceof DeckError)
      error.reword(ROOM.inProgram({ program: name.toUpperCase(), problem: error.detail }));
    throw error;
  }
}

export function runJob(job: Job, during: During): FinishedJob {
  const recorder = new PartRecorder();
  const options = { asPrinted: job.asPrinted, probes: recorder.probes };
  const aster = onDeck('aster', () => runAster(job.aster, { ...options, onProgress: during('aster') }));
  recorder.recordsBefore = aster.listing.length;
  const search = onDeck('search', () =>
    runSearch(job.search, aster.pack, { ...options, onProgress: during('search') }),
  );
  const deck = readAsterDeck(job.aster);
  const parts = recorder.partsOf([...aster.listing, ...search.listing]);
  return { job, deck, aster, search, parts, similarities: similaritiesOf(deck, aster) };
}

export interface JobSummary {
  /** As the command line prints it. */
  readonly text: string;
  readonly sheets: readonly Sheet[];
  readonly parts: readonly Part[];
  readonly keywords: readonly string[];
  readonly titles: readonly string[];
  /** The first document without keywords, or -1. */
  readonly firstEmpty: number;
  /** The first cutoff, whose cliques are the thesaurus. */
  readonly cutoff: number;
  readonly classes: readonly (readonly number[])[];
  /** Those of SEARCH's deck, each once. */
  readonly questions: readonly (readonly number[])[];
  readonly settings: Omit<Question, 'keywords' | 'withThesaurus'>;
}

export function summarise({ job, deck, aster, search, parts }: FinishedJob): JobSummary {
  const listing = [...aster.listing, ...search.listing];
  const { x, y, questions, batches } = readSearchDeck(job.search);
  const asked = [...questions, ...batches.flatMap((batch) => batch.questions)].filter(({ length }) => length > 0);
  return {
    text: renderListing(listing),
    sheets: paginate(listing),
    parts,
    keywords: deck.collection.keywords,
    titles: deck.collection.titles,
    firstEmpty: deck.collection.starts.findIndex((start, document, starts) => start === starts[document + 1]),
    cutoff: aster.passes[0].cutoff,
    classes: aster.passes[0].cliques,
    questions: [...new Map(asked.map((keywords) => [keywords.join(), [...new Set(keywords)]])).values()],
    settings: { x, y, weight: SEARCH_USUALS.weight },
  };
}
