/** The options of the methods, and which method reads which. `run`, `ask` and `evaluate` take them too. */
import { refuseIgnored } from '../core/options/check.ts';
import { choiceOption, described, type Given, numberOption } from '../core/options/option.ts';
import { cutoff, neighbours, SHARE, seed, THESIS_CUTOFF } from '../core/options/shared.ts';
import type { Condition } from '../core/options/wording.ts';

/** The nine of chapter II. */
export const THESAURUS_METHODS = [
  'cliques',
  'schneider',
  'components',
  'single-link',
  'clumps',
  'stars',
  'vaswani',
  'rocchio',
  'dattola',
] as const;
const SIMILARITY_MEASURES = ['cosine', 'tanimoto'] as const;
const LOOSE_POLICIES = ['leave', 'nearest', 'garbage', 'repeat'] as const;

export type ThesaurusMethod = (typeof THESAURUS_METHODS)[number];
export type SimilarityMeasure = (typeof SIMILARITY_MEASURES)[number];
export type LoosePolicy = (typeof LOOSE_POLICIES)[number];

/** docs/methods.md explains each. */
export const THESAURUS_DEFAULTS = {
  method: 'cliques',
  cutoff: THESIS_CUTOFF,
  measure: 'cosine',
  of: 'keywords',
  branches: 5,
  lambda: 1,
  mu: 0.5,
  neighbours: 2,
  closeNeighbours: 1,
  minSize: 5,
  maxSize: 25,
  overlap: 0,
  iterations: 10,
  seed: 1975,
} as const;

const usual = THESAURUS_DEFAULTS;
const wholeFrom = (min: number) => ({ min, whole: true });

export const method = choiceOption('How classes are formed', THESAURUS_METHODS, usual.method);

export const measure = choiceOption('How similarity is measured', SIMILARITY_MEASURES, usual.measure);

export const TUNING_HEADING = 'Tuning a method (docs/methods.md)';

export const TUNING_OPTIONS = {
  frequent: numberOption('Class apart the keywords in more than this share of documents, such as 0.1', SHARE),
  frequentCutoff: numberOption('The cutoff among those frequent keywords', SHARE, 'the cutoff'),
  branches: numberOption('stars: the most branches of a star', wholeFrom(1), usual.branches),
  lambda: numberOption('vaswani: the weight of a link', { min: 0 }, usual.lambda),
  mu: numberOption('vaswani: the weight of a path of two links', { min: 0 }, usual.mu),
  neighbours: described(neighbours, 'rocchio: neighbours that a centre needs at the cutoff', usual.neighbours),
  closeNeighbours: numberOption(
    'rocchio: those that it needs at the close cutoff',
    wholeFrom(0),
    usual.closeNeighbours,
  ),
  closeCutoff: numberOption('rocchio: the close cutoff', SHARE, 'a tenth of the way from the cutoff to 1'),
  minSize: numberOption('rocchio: a class is never cut below this size', wholeFrom(2), usual.minSize),
  maxSize: numberOption('rocchio: a class is cut at this size at the latest', wholeFrom(2), usual.maxSize),
  classCount: numberOption('rocchio, dattola: the number of classes wanted', wholeFrom(1)),
  loose: choiceOption(
    'rocchio, dattola: what becomes of objects in no class',
    LOOSE_POLICIES,
    'leave for keywords, nearest for documents',
  ),
  overlap: numberOption('dattola: also join classes within this share of the best', SHARE, usual.overlap),
  iterations: numberOption('dattola: the most reallocations', wholeFrom(1), usual.iterations),
  seed: described(seed, 'dattola: the seed of its random order', usual.seed),
};

/** All that says how the thesis forms classes of keywords. */
export const METHOD_OPTIONS = { method, cutoff, measure, ...TUNING_OPTIONS };

export type MethodOptions = Given<typeof METHOD_OPTIONS>;

const readBy = (...methods: ThesaurusMethod[]): Condition => ({ method: methods });

/** What each option needs, if it is to have any effect. */
export const METHOD_NEEDS = {
  cutoff: readBy(...THESAURUS_METHODS),
  measure: readBy(...THESAURUS_METHODS),
  frequent: readBy(...THESAURUS_METHODS),
  frequentCutoff: { frequent: true },
  branches: readBy('stars'),
  lambda: readBy('vaswani'),
  mu: readBy('vaswani'),
  neighbours: readBy('rocchio'),
  closeNeighbours: readBy('rocchio'),
  closeCutoff: readBy('rocchio'),
  minSize: readBy('rocchio'),
  maxSize: readBy('rocchio'),
  classCount: readBy('rocchio', 'dattola'),
  loose: readBy('rocchio', 'dattola'),
  overlap: readBy('dattola'),
  iterations: readBy('dattola'),
  seed: readBy('dattola'),
} as const satisfies Record<string, Condition>;

/** Refuses an option that the method would ignore. `given.method` may be a list, or a name that is not of the nine. */
export function refuseUnread(given: object, defaults: object = THESAURUS_DEFAULTS): void {
  refuseIgnored(given, METHOD_NEEDS, defaults);
}
