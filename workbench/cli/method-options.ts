/** The options of the clustering methods, which `thesaurus`, `run`, `ask` and `evaluate` share. */
import type { Argv, InferredOptionTypes } from 'yargs';
import {
  LOOSE_POLICIES,
  METHODS_READING,
  SETTING_RANGES,
  SIMILARITY_MEASURES,
  THESAURUS_DEFAULTS,
  THESAURUS_METHODS,
  type ThesaurusSettings,
} from '../thesaurus/settings.ts';
import { singleOption } from './catalogue-options.ts';
import { UsageError } from './failure.ts';
import { numberOption } from './number-option.ts';

export const flagOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The library applies the defaults, so that a command can tell which options were typed. */
function setting(name: keyof typeof SETTING_RANGES, describe: string, otherwise?: string) {
  const defaults: Partial<ThesaurusSettings> = THESAURUS_DEFAULTS;
  const defaultDescription = otherwise ?? defaults[name]?.toString();
  return { ...numberOption(flagOf(name), describe, SETTING_RANGES[name]), defaultDescription };
}

export const methodOption = {
  ...singleOption('method', 'How classes are formed', THESAURUS_METHODS),
  defaultDescription: THESAURUS_DEFAULTS.method,
} as const;

export const cutoffOption = setting('cutoff', 'The least similarity that links a pair, from 0 to 1');

export const measureOption = {
  ...singleOption('measure', 'How similarity is measured', SIMILARITY_MEASURES),
  defaultDescription: THESAURUS_DEFAULTS.measure,
} as const;

const tuningOptions = {
  frequent: setting('frequent', 'Class apart the keywords in more than this share of documents, such as 0.1'),
  'frequent-cutoff': setting('frequentCutoff', 'The cutoff among those frequent keywords', 'the cutoff'),
  branches: setting('branches', 'stars: the most branches of a star'),
  lambda: setting('lambda', 'vaswani: the weight of a link'),
  mu: setting('mu', 'vaswani: the weight of a path of two links'),
  neighbours: setting('neighbours', 'rocchio: neighbours that a centre needs at the cutoff'),
  'close-neighbours': setting('closeNeighbours', 'rocchio: neighbours that it needs at the close cutoff'),
  'close-cutoff': setting('closeCutoff', 'rocchio: the close cutoff', 'a tenth of the way from the cutoff to 1'),
  'min-size': setting('minSize', 'rocchio: a class is never cut below this size'),
  'max-size': setting('maxSize', 'rocchio: a class is cut at this size at the latest'),
  'class-count': setting('classCount', 'rocchio, dattola: the number of classes wanted'),
  loose: {
    ...singleOption('loose', 'rocchio, dattola: what becomes of objects in no class', LOOSE_POLICIES),
    defaultDescription: 'leave keywords, nearest for documents',
  },
  overlap: setting('overlap', 'dattola: also join classes within this share of the best'),
  iterations: setting('iterations', 'dattola: the most reallocations'),
  seed: setting('seed', 'The seed of random choices'),
} as const;

/** The options of single methods, for a command that declares `--method`, `--cutoff` and `--measure` its own way. */
export function withTuning<Before>(cli: Argv<Before>): Argv<Before & InferredOptionTypes<typeof tuningOptions>> {
  const tuned = cli.options(tuningOptions).group(Object.keys(tuningOptions), 'Tuning (docs/methods.md):');
  return tuned as Argv<Before & InferredOptionTypes<typeof tuningOptions>>;
}

/** All the options. The parsed arguments can be passed to `buildThesaurus` as they are. */
export function withMethod<Before>(cli: Argv<Before>) {
  return withTuning(cli.options({ method: methodOption, cutoff: cutoffOption, measure: measureOption }));
}

/** Refuses an option that the method would silently ignore. */
export function checkTuning(
  typed: Partial<Omit<ThesaurusSettings, 'method'>> & { readonly method?: string },
  saved: Partial<ThesaurusSettings> = {},
): void {
  const method = typed.method ?? saved.method ?? THESAURUS_DEFAULTS.method;
  if (typed.frequentCutoff !== undefined && (typed.frequent ?? saved.frequent) === undefined) {
    throw new UsageError('--frequent-cutoff needs --frequent, which says what a frequent keyword is.');
  }
  for (const [name, methods] of Object.entries(METHODS_READING)) {
    if (typed[name as keyof ThesaurusSettings] === undefined || methods.some((reader) => reader === method)) continue;
    throw new UsageError(`--${flagOf(name)} is an option of --method ${methods.join(' and ')}, not of ${method}.`);
  }
}
