import { documentId } from '../../core/collection.ts';
import { LimitError } from '../../core/errors.ts';
import { mean } from '../../core/numbers.ts';
import { THESAURUS_DEFAULTS, THESAURUS_METHODS, type ThesaurusMethod } from '../../thesaurus/settings.ts';
import { checkRetrievalOptions, DEFAULTS } from '../options.ts';
import { prepareRetrieval, type RetrievalOptions } from '../search/retriever.ts';
import type { Found } from '../search/search.ts';
import { bm25Ranker, listRanker, type Ranker } from './baselines.ts';
import { type Gain, pairedBootstrap } from './bootstrap.ts';
import { type Measures, meanMeasures } from './measures.ts';
import type { TestCollection } from './test-collection.ts';
import { type Outcome, type TrialOptions, trialOn } from './trial.ts';
import { describeChoice, type TunedSettings } from './tuning.ts';

export interface EvaluationOptions extends Omit<RetrievalOptions, 'method' | 'classes'>, TrialOptions {
  /** All nine by default. */
  readonly methods?: readonly ThesaurusMethod[];
  /** Each method's own cutoff and weighting, from `tuneRetrieval`. They take the place of the common ones. */
  readonly tuned?: TunedSettings;
}

export interface SystemResult extends Omit<Measures, 'averagePrecision'> {
  /** `lists`, `none`, a method, or `bm25`. */
  readonly name: string;
  readonly description: string;
  /** Mean average precision. */
  readonly map: number;
  /** The relative gain in MAP over the same search without a thesaurus, and over the intersection of lists. */
  readonly overNone?: Gain;
  readonly overLists?: Gain;
  /** For each question, on average. */
  readonly compared: Found['compared'];
  readonly answers: readonly {
    readonly query: string;
    readonly averagePrecision: number;
    readonly ranking: readonly string[];
  }[];
}

export interface RetrievalEvaluation {
  readonly documents: number;
  readonly keywords: number;
  readonly queries: number;
  readonly top: number;
  readonly systems: readonly SystemResult[];
  /** Methods that were past a limit on this collection. */
  readonly refused: readonly { readonly name: string; readonly cause: string }[];
}

// The places of the two baselines among the systems.
const [LISTS, NONE] = [0, 1];

/** Measures the intersection of lists, the search without a thesaurus, each method, and BM25. */
export async function evaluateRetrieval(
  test: TestCollection,
  options: EvaluationOptions = {},
): Promise<RetrievalEvaluation> {
  checkRetrievalOptions(options);
  const { collection, questions } = test;
  const { tuned, top = DEFAULTS.top, seed = THESAURUS_DEFAULTS.seed, onProgress } = options;
  const methods = [...new Set(options.methods ?? THESAURUS_METHODS.filter((method) => !tuned || method in tuned))];
  const trial = trialOn(test, options);
  const runs: { name: string; description: string; outcomes: Outcome[] }[] = [];
  const refused: { name: string; cause: string }[] = [];
  const run = (name: string, description: string, rank: Ranker): void => {
    let done = 0;
    const outcomes = trial((keywords) => {
      onProgress?.(`Asking: ${name}`, runs.length + refused.length + done++ / questions.length, methods.length + 3);
      return rank(keywords);
    });
    runs.push({ name, description, outcomes });
  };
  const ranker = (settings: RetrievalOptions): Ranker => {
    const { transform, search } = prepareRetrieval(collection, settings);
    return (keywords) => search(transform(keywords, settings));
  };

  run('lists', 'number of shared keywords', listRanker(collection));
  run(
    'none',
    'cosine, no thesaurus',
    ranker({ ...options, method: 'none', transform: 'terms', weighting: 1, weight: undefined }),
  );
  for (const method of methods) {
    const choice = tuned?.[method];
    const settings = { ...options, ...(choice && { frequent: undefined, weight: undefined, ...choice }), method };
    try {
      run(method, describeChoice(settings), ranker(settings));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      refused.push({ name: method, cause: error.message });
    }
  }
  run('bm25', 'MiniSearch, no thesaurus', await bm25Ranker(collection));

  const gain = pairedBootstrap(
    runs.map(({ outcomes }) => outcomes.map(({ measures }) => measures.averagePrecision)),
    seed,
  );
  const ids = collection.titles.map((_, document) => documentId(collection, document));
  const systems = runs.map(({ name, description, outcomes }, system): SystemResult => {
    const { averagePrecision: map, ...means } = meanMeasures(outcomes.map(({ measures }) => measures));
    return {
      name,
      description,
      map,
      ...means,
      overNone: system === NONE ? undefined : gain(system, NONE),
      overLists: system === LISTS ? undefined : gain(system, LISTS),
      compared: {
        documents: mean(outcomes.map(({ compared }) => compared.documents)),
        profiles: mean(outcomes.map(({ compared }) => compared.profiles)),
      },
      answers: outcomes.map(({ measures, ranking }, at) => ({
        query: questions[at].id,
        averagePrecision: measures.averagePrecision,
        ranking: ranking.map((document) => ids[document]),
      })),
    };
  });
  return {
    documents: ids.length,
    keywords: collection.keywords.length,
    queries: questions.length,
    top,
    systems,
    refused,
  };
}
