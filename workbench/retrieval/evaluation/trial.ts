/** One system on every question of a test collection. */
import { seededRandom } from '../../core/random.ts';
import { THESAURUS_DEFAULTS } from '../../thesaurus/settings.ts';
import { DEFAULTS } from '../options.ts';
import type { Found } from '../search/search.ts';
import type { Ranker } from './baselines.ts';
import { type Measures, measureRanking } from './measures.ts';
import type { TestCollection } from './test-collection.ts';

/** A ranking is cut here, as at TREC. */
export const DEPTH = 1000;

export interface TrialOptions {
  /** How many documents count as the answer, for recall, precision, noise and silence. */
  readonly top?: number;
  readonly seed?: number;
}

export interface Outcome {
  readonly ranking: readonly number[];
  readonly measures: Measures;
  readonly compared: Found['compared'];
}

/** Equal scores follow one seeded shuffle for all systems: a catalogue's order often follows date, and so relevance. */
export function trialOn({ collection, questions }: TestCollection, options: TrialOptions): (rank: Ranker) => Outcome[] {
  const { top = DEFAULTS.top, seed = THESAURUS_DEFAULTS.seed } = options;
  const lots = Float64Array.from(collection.titles, seededRandom(seed));
  return (rank) =>
    questions.map(({ keywords, relevant, absent }) => {
      const { hits, compared } =
        keywords.length > 0 ? rank(keywords) : { hits: [], compared: { documents: 0, profiles: 0 } };
      hits.sort((one, other) => other.score - one.score || lots[one.document] - lots[other.document]);
      const ranking = hits.slice(0, DEPTH).map(({ document }) => document);
      const measures = measureRanking(
        ranking.map((document) => relevant.has(document)),
        relevant.size + absent,
        top,
      );
      return { ranking, measures, compared };
    });
}
