/** The options of a thesaurus, and which method reads which. `run`, `ask` and `evaluate` take those of the methods. */
import { refuseIgnored } from '../core/options/check.ts';
import {
  COLLECTION,
  choiceOption,
  described,
  type Given,
  type Kind,
  listKind,
  numberOption,
  type Option,
  several,
  TEXT,
  textOption,
} from '../core/options/option.ts';
import { cutoff, language, neighbours, SHARE, seed, THESIS_CUTOFF } from '../core/options/shared.ts';
import type { Condition } from '../core/options/wording.ts';
import { WANTED_HERE } from '../report/wording/thesaurus.ts';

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
export type ClusteredObjects = 'keywords' | 'documents';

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

/** Those of our own method. Its cutoff is a correlation. */
export const EVIDENCE_DEFAULTS = { cutoff: 0.2, minDocuments: 2 } as const;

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

const SYNONYMS: Kind<readonly (readonly string[])[]> = {
  wanted: WANTED_HERE.synonyms(),
  accepts: (value): value is string[][] =>
    Array.isArray(value) &&
    value.every((group) => Array.isArray(group) && group.length > 0 && group.every(TEXT.accepts)),
};

export const EVIDENCE_OPTIONS = {
  minDocuments: numberOption('The documents that a link must rest on', wholeFrom(2), EVIDENCE_DEFAULTS.minDocuments),
  synonyms: { kind: SYNONYMS, describe: 'Groups of keywords to merge, each with its preferred label first' },
  leaveOut: several(textOption('Keywords to leave out')),
};

export const CLASS_OPTIONS = {
  method: choiceOption<ThesaurusMethod | 'evidence'>(method.describe, ['evidence', ...THESAURUS_METHODS], usual.method),
  cutoff: described(cutoff, cutoff.describe, `${usual.cutoff}, or ${EVIDENCE_DEFAULTS.cutoff} for evidence`),
  measure,
  of: choiceOption<ClusteredObjects>('What is grouped into classes', ['keywords', 'documents'], usual.of),
};

export const THESAURUS_OPTIONS = { ...CLASS_OPTIONS, ...EVIDENCE_OPTIONS, ...TUNING_OPTIONS };

export type ThesaurusOptions = Given<typeof THESAURUS_OPTIONS>;

const { cutoff: _, ...ALL_BUT_CUTOFF } = THESAURUS_OPTIONS;

export const cutoffs = several(described(cutoff, 'The cutoffs of the sweep', '0.5 to 0.9 in steps of 0.05'));

export const SWEEP_OPTIONS = { ...ALL_BUT_CUTOFF, cutoffs };

export const TRIAL_OPTIONS = {
  shares: several(numberOption('The shares of the data to change', SHARE, '0.05,0.1,0.2')),
  trials: numberOption('Trials of each experiment', { min: 1, max: 1000, whole: true }, 5),
  seed: described(seed, 'The seed of the trials, and of dattola', usual.seed),
};

export const STABILITY_OPTIONS = { ...THESAURUS_OPTIONS, ...TRIAL_OPTIONS };

export type StabilityOptions = Given<typeof STABILITY_OPTIONS>;

export const CHANGE_OPTIONS = {
  add: { kind: COLLECTION, describe: 'Documents to add' },
  drop: { kind: listKind(TEXT), describe: 'The id of a document to drop (repeatable)' },
};

export type CollectionChanges = Given<typeof CHANGE_OPTIONS>;

export const THESAURUS_FORMATS = [
  'text',
  'html',
  'json',
  'csv',
  'skos',
  'graphml',
  'newick',
  'svg',
  'solr',
  'elasticsearch',
  'trace',
] as const;
export type ThesaurusFormat = (typeof THESAURUS_FORMATS)[number];

const matching = (
  pattern: RegExp,
  wanted: Kind<string>['wanted'],
  describe: string,
  usual: string,
): Option<string> => ({
  kind: { ...TEXT, wanted, accepts: (value): value is string => TEXT.accepts(value) && pattern.test(value) },
  describe,
  usual,
});

export const EXPORT_OPTIONS = {
  base: matching(
    /^[a-z][a-z\d+.-]*:[^\s\p{Cc}<>"{}|^`\\]*$/iu,
    WANTED_HERE.base(),
    'skos: what every IRI starts with',
    'urn:essaim:',
  ),
  language: described(language, 'skos, html: the language of the keywords, and of the page', 'guessed'),
  languageTag: matching(
    /^[a-z]{2,8}(-[a-z\d]{1,8})*$/i,
    WANTED_HERE.tag(),
    'skos, html: the tag of keywords in another language, such as de',
    'the language',
  ),
};

export type ExportOptions = Given<typeof EXPORT_OPTIONS>;

export const FORMAT_NEEDS = {
  base: { format: ['skos'] },
  language: { format: ['skos', 'html'] },
  languageTag: { format: ['skos', 'html'] },
} as const satisfies Record<string, Condition>;
