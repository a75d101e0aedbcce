/** From a user's collection to its decks, through both programs, and back to the user's own words. */
import type { Listing } from '../../emulator/printer.ts';
import type { Defect } from '../../fortran-port/defects.ts';
import { resolveQuestion } from '../catalogue/question.ts';
import type { Collection } from '../core/collection.ts';
import { InputError } from '../core/errors.ts';
import type { ThesaurusOptions } from '../thesaurus/settings.ts';
import { buildThesaurus } from '../thesaurus/thesaurus.ts';
import { asterDefectsAtWork, searchDefectsAtWork } from './as-printed.ts';
import { type AsterResult, runAster, storeClasses } from './aster.ts';
import { keywordLabels } from './deck/labels.ts';
import { type AsterPunchOptions, punchAster, punchSearch } from './deck/punch.ts';
import type { JobOptions } from './job.ts';
import { runSearchJob, type SearchAnswer, type SearchJobOptions } from './search.ts';

export interface PunchOptions extends AsterPunchOptions {
  /** Each as "keyword; keyword". */
  readonly questions?: readonly string[];
  /** Of the user's own keywords, against 1 for those that the thesaurus adds. */
  readonly weight?: number;
  readonly x?: number;
  readonly y?: number;
}

export interface RunOptions extends PunchOptions, SearchJobOptions {
  /** Takes the thesaurus from another method than ASTER's, at the one cutoff. */
  readonly thesaurus?: ThesaurusOptions;
}

export interface Decks {
  readonly aster: string;
  readonly search: string;
  /** The keywords that the cards show numbered or transliterated. */
  readonly key: { readonly label: string; readonly keyword: string }[];
}

export interface FoundDocument {
  /** Its number in the listing, from 1. */
  readonly number: number;
  readonly title: string;
  readonly correlation: number;
}

/** The results in the user's own spelling. */
export interface RunReport {
  /** The thesaurus: the classes of two or more at the first cutoff. */
  readonly classes: string[][];
  readonly cutoffs: { cutoff: number; cliques: string[][]; components: string[][]; isolated: string[] }[];
  /** The documents are ranked, best first. */
  readonly answers: {
    question: string[];
    added: string[];
    documents: FoundDocument[];
    withoutThesaurus: FoundDocument[];
  }[];
  /** Those of the defects kept that changed this run. */
  readonly defects: Defect[];
}

export interface CatalogueRun {
  readonly report: RunReport;
  readonly decks: Decks;
  readonly aster: AsterResult;
  readonly search: ReturnType<typeof runSearchJob>;
  /** Of both programs. */
  readonly listing: Listing;
}

export function punchDecks(collection: Collection, options: PunchOptions = {}): Decks {
  const { questions = [], weight, x, y } = options;
  const aster = punchAster(collection, options);
  const asked = questions.map((question) => resolveQuestion(collection, question));
  const search = punchSearch(collection, {
    questions: asked,
    weights: weight === undefined ? undefined : [weight],
    x,
    y,
  });
  const key = keywordLabels(collection.keywords).flatMap(({ label, needsKey }, index) =>
    needsKey ? [{ label, keyword: collection.keywords[index] }] : [],
  );
  return { aster, search, key };
}

function ranked({ titles }: Collection, { documents }: SearchAnswer): FoundDocument[] {
  return documents
    .map(({ document, correlation }) => ({
      number: document + 1,
      title: titles[document],
      correlation: Number(correlation.toFixed(3)),
    }))
    .sort((a, b) => b.correlation - a.correlation || a.number - b.number);
}

function classesByMethod(
  collection: Collection,
  { thesaurus, cutoffs = [], onProgress }: RunOptions,
): number[][] | undefined {
  if (!thesaurus) return undefined;
  if (cutoffs.length > 1)
    throw new InputError("Only ASTER's own cliques can be listed at several cutoffs. Give one cutoff.");
  return buildThesaurus(collection, {
    ...thesaurus,
    of: 'keywords',
    cutoff: cutoffs[0] ?? thesaurus.cutoff,
    onProgress,
  }).classes;
}

/** Punches a collection's decks, and runs ASTER and SEARCH on them. */
export function runCatalogue(collection: Collection, options: RunOptions = {}): CatalogueRun {
  const decks = punchDecks(collection, options);
  const given = classesByMethod(collection, options);
  const fill = given ? (deck: string, job: JobOptions): AsterResult => storeClasses(deck, given, job) : runAster;
  const aster = fill(decks.aster, options);
  const search = runSearchJob(decks.search, aster.pack, options);

  const spelled = (keywords: readonly number[]): string[] => keywords.map((keyword) => collection.keywords[keyword]);
  const plain = search.answers.filter(({ weight }) => weight === undefined);
  const report: RunReport = {
    classes: (given ?? aster.passes[0].cliques).map(spelled),
    cutoffs: aster.passes.map(({ cutoff, cliques, components, isolated }) => ({
      cutoff,
      cliques: cliques.map(spelled),
      components: components.filter(({ length }) => length > 1).map(spelled),
      isolated: spelled(isolated),
    })),
    answers: plain.map((asked, index) => {
      const completed = search.answers[plain.length + index];
      return {
        question: spelled(asked.keywords),
        added: spelled(completed.keywords.filter((keyword) => !asked.keywords.includes(keyword))),
        documents: ranked(collection, completed),
        withoutThesaurus: ranked(collection, asked),
      };
    }),
    defects: [
      ...asterDefectsAtWork(decks.aster, aster, options, fill),
      ...searchDefectsAtWork(decks.search, aster.pack, search, options),
    ],
  };
  return { report, decks, aster, search, listing: [...aster.listing, ...search.listing] };
}
