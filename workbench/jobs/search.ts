import type { Real } from '../../emulator/arithmetic.ts';
import type { Halfwords, List } from '../../emulator/arrays.ts';
import type { Machine } from '../../emulator/machine.ts';
import type { Probe } from '../../emulator/probe.ts';
import type { Routine } from '../../emulator/routine.ts';
import { COMPLE } from '../../fortran-port/drivers/complete-documents.ts';
import { KEYTRE } from '../../fortran-port/drivers/keyword-tree.ts';
import { SEARCH } from '../../fortran-port/search/search.ts';
import { InputError } from '../core/errors.ts';
import { cardsOf } from './deck/cards.ts';
import { readSearchDeck } from './deck/search-deck.ts';
import { callsOf, defectsOf, type JobOptions, type JobResult, runStep, sizesOf } from './job.ts';
import { copyFiles, membersOf, type Pack, type PackFiles } from './pack/pack.ts';

/** A dendrogram as DENDR draws it. Objects are numbered from 0. */
export interface DrawnTree {
  readonly order: number[];
  /** `heights[i]`, from 0 to 20, is where `order[i]` and `order[i + 1]` join. */
  readonly heights: number[];
}

export interface SearchAnswer {
  /** The weight of the user's keywords, or undefined for a question asked without the thesaurus. */
  readonly weight: number | undefined;
  /** The question as it was run, with what the thesaurus added. Numbered from 0. */
  readonly keywords: number[];
  /** In the tree's order, as printed. */
  readonly documents: { readonly document: number; readonly correlation: number }[];
}

export interface SearchResult extends JobResult {
  /** With the tree added. The pack that was given is unchanged. */
  readonly pack: Pack;
  readonly tree: DrawnTree;
  /** In the order of the deck. */
  readonly answers: readonly SearchAnswer[];
}

class SearchRecorder implements Probe {
  readonly routines = ['DENDR', 'EXQUES', 'ENUMER', 'BSTRA'];
  readonly answers: SearchAnswer[] = [];
  tree: DrawnTree = { order: [], heights: [] };
  private weight: number | undefined;
  private listed: number[] = [];

  constructor(private readonly files: PackFiles) {}

  onCall({ routine }: Machine, args: readonly unknown[]): void {
    const numbers = (count: unknown): number[] =>
      (args[1] as Halfwords).values(count as number).map((number) => number - 1);
    if (routine === 'DENDR')
      this.tree = { order: numbers(args[0]), heights: (args[2] as Halfwords).values((args[0] as number) - 1) };
    else if (routine === 'EXQUES') this.weight = args.at(-1) as number;
    else if (routine === 'ENUMER') this.listed = numbers(args[2]);
    else this.answers.push({ weight: this.weight, keywords: this.listed, documents: [] });
  }

  onPrint(machine: Machine, items: readonly (number | List)[]): void {
    if (machine.routine !== 'LISDOC') return;
    const correlation = machine.real.value(items[1] as Real);
    this.answers[this.answers.length - 1].documents.push({ document: this.files.NFICH4.lastRecord - 1, correlation });
  }
}

/** Runs a program that reads SEARCH's deck, on a copy of the pack. `objects` is how many SLINK will cluster. */
function runOnPack(
  program: Routine<() => void>,
  deck: string,
  pack: Pack,
  objects: number,
  options: JobOptions,
): SearchResult {
  const { check = true, onProgress } = options;
  const checked = check ? readSearchDeck(deck, pack.label) : undefined;
  if (check && pack.label.defects.includes('D5') && !defectsOf(options).includes('D5')) {
    throw new InputError(
      'ASTER filled this pack as printed, and left no count of its classes. Add --as-printed, or run ASTER again without.',
    );
  }
  const cards = checked?.cards ?? cardsOf(deck);
  sizesOf(cards, 2);
  const questions = checked ? [checked, ...checked.batches].flatMap((batch) => batch.questions).length : cards.length;
  const files = copyFiles(pack.files);
  const recorder = new SearchRecorder(files);
  const supervisor: Probe = {
    onTimer(machine) {
      if (machine.callChain.includes('SLINK'))
        onProgress?.('SLINK, dendrogram', callsOf(machine, 'COSLNK') ** 2, objects ** 2);
      else if (machine.callChain.includes('COMPLE'))
        onProgress?.('Completing documents', files.NFICH5.lastRecord, objects);
      else onProgress?.('BSTRA, questions', recorder.answers.length, questions);
    },
  };
  const result = runStep(
    { cards, files, probes: [recorder, supervisor], start: (machine) => machine.run(program) },
    options,
  );
  return { ...result, pack: { label: pack.label, files }, tree: recorder.tree, answers: recorder.answers };
}

/** Runs SEARCH on a deck, and on the pack that ASTER filled. */
export function runSearch(deck: string, pack: Pack, options: JobOptions = {}): SearchResult {
  return runOnPack(SEARCH, deck, pack, pack.label.documents, options);
}

/** The dendrogram of the keywords (section IV.5). It reads SEARCH's deck as far as the keywords. */
export function runKeywordTree(
  deck: string,
  pack: Pack,
  options: JobOptions = {},
): JobResult & { readonly tree: DrawnTree } {
  if (pack.label.keywords.length < 2) throw new InputError('A dendrogram of keywords needs two of them or more.');
  const { listing, machine, tree } = runOnPack(KEYTRE, deck, pack, pack.label.keywords.length, options);
  return { listing, machine, tree };
}

export interface CompletionResult extends JobResult {
  /** A new pack, on which SEARCH can run. */
  readonly pack: Pack;
  /** Each document's keywords, numbered from 0. */
  readonly descriptions: number[][];
}

/** Completes each document's description by the thesaurus (section V.4). It reads SEARCH's deck as far as the keywords. */
export function completeDocuments(deck: string, pack: Pack, options: JobOptions = {}): CompletionResult {
  const {
    listing,
    machine,
    pack: { label, files },
  } = runOnPack(COMPLE, deck, pack, pack.label.documents, options);
  const descriptions = Array.from({ length: label.documents }, (_, index) =>
    membersOf(files.NFICH5, index + 1, label.keywords.length),
  );
  const longestDocument = Math.max(...descriptions.map(({ length }) => length));
  return { listing, machine, descriptions, pack: { label: { ...label, longestDocument }, files } };
}

export interface SearchJobOptions extends JobOptions {
  /** First completes the documents by the thesaurus. */
  readonly completeDocuments?: boolean;
  /** Also draws the dendrogram of the keywords. */
  readonly keywordTree?: boolean;
}

/** SEARCH, after whichever drivers are asked for. The listing is that of all the steps. */
export function runSearchJob(
  deck: string,
  pack: Pack,
  options: SearchJobOptions = {},
): SearchResult & { readonly keywordTree?: DrawnTree } {
  const completed = options.completeDocuments ? completeDocuments(deck, pack, options) : undefined;
  const keywords = options.keywordTree ? runKeywordTree(deck, completed?.pack ?? pack, options) : undefined;
  const search = runSearch(deck, completed?.pack ?? pack, options);
  const listing = [completed, keywords, search].flatMap((step) => step?.listing ?? []);
  return { ...search, listing, keywordTree: keywords?.tree };
}
