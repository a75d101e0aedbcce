/** Chooses each method's parameters on one test collection, for use on others. */
import { InputError, LimitError } from '../../core/errors.ts';
import { mean } from '../../core/numbers.ts';
import { settingsOf, THESAURUS_DEFAULTS, THESAURUS_METHODS, type ThesaurusMethod } from '../../thesaurus/settings.ts';
import { checkRetrievalOptions, DEFAULTS, TRANSFORMS, WEIGHTING_COUNTS } from '../options.ts';
import { TRANSFORMATIONS } from '../search/expansion.ts';
import { classesFor, type RetrievalOptions } from '../search/retriever.ts';
import { scanSearch } from '../search/search.ts';
import type { TestCollection } from './test-collection.ts';
import { type TrialOptions, trialOn } from './trial.ts';

export type TunedChoice = Pick<
  RetrievalOptions,
  'measure' | 'cutoff' | 'frequent' | 'transform' | 'weighting' | 'weight'
>;
export type TunedSettings = Partial<Record<ThesaurusMethod, TunedChoice>>;

const FORMAT_VERSION = 1;

/** Past this a thesaurus is no summary of its keywords, and would take most of the time. */
const MOST_CLASSES_PER_KEYWORD = 10;

// From the most cautious thesaurus down, so that a tie goes to it. A tenth is III.5's mark of a frequent keyword.
const THESAURI: TunedChoice[] = [0.9, 0.8, 0.7, 0.65, 0.6, 0.5, 0.4, 0.3].flatMap((cutoff) => [
  { cutoff },
  { cutoff, frequent: 0.1 },
]);

function weightingsOf(transform: (typeof TRANSFORMS)[number]): TunedChoice[] {
  const all = Array.from({ length: WEIGHTING_COUNTS[transform] }, (_, at) => ({ transform, weighting: at + 1 }));
  // V.5 also tries a weight of 3.
  return transform === 'terms' ? [...all, { transform, weighting: 2, weight: 3 }] : all;
}

export function describeChoice(choice: TunedChoice): string {
  const { cutoff = THESAURUS_DEFAULTS.cutoff, measure, frequent, transform = DEFAULTS.transform, weight } = choice;
  const { weighting = DEFAULTS.weighting[transform] } = choice;
  return [
    measure === 'tanimoto' ? `${measure} ${cutoff}` : cutoff,
    `${transform} ${weighting}`,
    ...(weight === undefined ? [] : [`weight ${weight}`]),
    ...(frequent === undefined ? [] : [`frequent ${frequent}`]),
  ].join(', ');
}

export interface TuningOptions extends Omit<RetrievalOptions, 'method' | 'classes'>, TrialOptions {
  readonly methods?: readonly ThesaurusMethod[];
}

/** For each method, the cutoff, transformation and weighting with the highest MAP under a plain scan. */
export function tuneRetrieval(test: TestCollection, options: TuningOptions = {}): TunedSettings {
  const { methods = THESAURUS_METHODS, measure = THESAURUS_DEFAULTS.measure, onProgress } = options;
  const trial = trialOn(test, options);
  const tuned: TunedSettings = {};
  for (const [done, method] of methods.entries()) {
    let best = -1;
    for (const [step, thesaurus] of THESAURI.entries()) {
      const tell = (): void => onProgress?.(`Tuning: ${method}`, done + step / THESAURI.length, methods.length);
      try {
        const classes = classesFor(test.collection, {
          ...options,
          frequent: undefined,
          ...thesaurus,
          method,
          onProgress: tell,
        });
        if (best >= 0 && classes.length > MOST_CLASSES_PER_KEYWORD * test.collection.keywords.length) break;
        for (const name of TRANSFORMS) {
          const { space, transform } = TRANSFORMATIONS[name](test.collection, classes);
          const search = scanSearch(space);
          for (const weighting of weightingsOf(name)) {
            tell();
            const outcomes = trial((keywords) => search(transform(keywords, weighting)));
            const map = mean(outcomes.map(({ measures }) => measures.averagePrecision));
            if (map > best) [best, tuned[method]] = [map, { measure, ...thesaurus, ...weighting }];
          }
        }
      } catch (error) {
        if (!(error instanceof LimitError) || best < 0) throw error;
        // Lower cutoffs would be refused too.
        break;
      }
    }
  }
  return tuned;
}

export function formatTunedSettings(methods: TunedSettings): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, methods }, null, 2)}\n`;
}

export function parseTunedSettings(text: string): TunedSettings {
  let file: { version?: unknown; methods?: TunedSettings } | null;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new InputError(`This is not the JSON that --tune writes: ${(error as Error).message}`);
  }
  if (typeof file?.version !== 'number' || !file.methods)
    throw new InputError('This is not the settings.json that --tune writes.');
  if (file.version > FORMAT_VERSION) throw new InputError('These settings come from a later release of essaim.');
  for (const [method, choice] of Object.entries(file.methods)) {
    settingsOf({ ...choice, method: method as ThesaurusMethod });
    checkRetrievalOptions({ ...choice });
  }
  return file.methods;
}
