/** The choices that a thesaurus is built with. The command line imports this file, so it stays light. */
import { InputError } from '../core/errors.ts';
import type { Progress } from '../core/progress.ts';
import { THESAURUS_DEFAULTS, THESAURUS_METHODS } from './options.ts';

export { THESAURUS_DEFAULTS, THESAURUS_METHODS };

export const SIMILARITY_MEASURES = ['cosine', 'tanimoto'] as const;
export const CLUSTERED_OBJECTS = ['keywords', 'documents'] as const;
export const LOOSE_POLICIES = ['leave', 'nearest', 'garbage', 'repeat'] as const;

export type ThesaurusMethod = (typeof THESAURUS_METHODS)[number];
export type SimilarityMeasure = (typeof SIMILARITY_MEASURES)[number];
export type ClusteredObjects = (typeof CLUSTERED_OBJECTS)[number];
export type LoosePolicy = (typeof LOOSE_POLICIES)[number];

/** docs/methods.md explains each setting and its default. */
export interface ThesaurusSettings {
  readonly method: ThesaurusMethod;
  readonly cutoff: number;
  readonly measure: SimilarityMeasure;
  readonly of: ClusteredObjects;
  /** III.5: keywords in more than this share of the documents are classed apart. */
  readonly frequent?: number;
  /** III.5: the cutoff among frequent keywords. */
  readonly frequentCutoff?: number;
  /** Stars: the most branches of a star. */
  readonly branches: number;
  /** Vaswani: the weight of a link. */
  readonly lambda: number;
  /** Vaswani: the weight of a path of two links. */
  readonly mu: number;
  /** Rocchio's n1: the neighbours that a centre needs at the cutoff. */
  readonly neighbours: number;
  /** Rocchio's n2: the neighbours that a centre needs at `closeCutoff`. */
  readonly closeNeighbours: number;
  /** Rocchio's p2. */
  readonly closeCutoff?: number;
  /** Rocchio's M1. */
  readonly minSize: number;
  /** Rocchio's M2. */
  readonly maxSize: number;
  /** Rocchio and Dattola: the number of classes wanted. */
  readonly classCount?: number;
  /** Rocchio and Dattola: what becomes of the objects that no class took. */
  readonly loose?: LoosePolicy;
  /** Dattola: an object also joins each class whose similarity is within this share of its best. */
  readonly overlap: number;
  /** Dattola: the most reallocations. */
  readonly iterations: number;
  readonly seed: number;
}

export type ThesaurusOptions = Partial<ThesaurusSettings> & { readonly onProgress?: Progress };

/** The settings of one run, and whom it tells of its progress. */
export type Job = ThesaurusSettings & { readonly onProgress?: Progress };

const share = { min: 0, max: 1 } as const;

export const SETTING_RANGES = {
  cutoff: share,
  frequent: share,
  frequentCutoff: share,
  branches: { min: 1, whole: true },
  lambda: { min: 0 },
  mu: { min: 0 },
  neighbours: { min: 1, whole: true },
  closeNeighbours: { min: 0, whole: true },
  closeCutoff: share,
  minSize: { min: 2, whole: true },
  maxSize: { min: 2, whole: true },
  classCount: { min: 1, whole: true },
  overlap: share,
  iterations: { min: 1, whole: true },
  seed: { min: 0, whole: true },
} as const;

const CHOICES = {
  method: THESAURUS_METHODS,
  measure: SIMILARITY_MEASURES,
  of: CLUSTERED_OBJECTS,
  loose: LOOSE_POLICIES,
} as const;

/** The settings among `options`, checked. */
export function givenSettings(options: Partial<ThesaurusSettings>): Partial<ThesaurusSettings> {
  const given: Record<string, unknown> = options;
  const settings: Record<string, unknown> = {};
  const take = (name: string, isValid: (value: never) => boolean, wanted: string): void => {
    if (given[name] === undefined) return;
    if (!isValid(given[name] as never))
      throw new InputError(
        `${name} must be ${wanted}, not ${typeof given[name] === 'string' ? `"${given[name]}"` : given[name]}.`,
      );
    settings[name] = given[name];
  };
  for (const [name, choices] of Object.entries<readonly string[]>(CHOICES)) {
    take(name, (value) => choices.includes(value), `one of ${choices.join(', ')}`);
  }
  for (const [name, range] of Object.entries<{ min: number; max?: number; whole?: boolean }>(SETTING_RANGES)) {
    const { min, max = Infinity, whole } = range;
    take(
      name,
      (value: number) => (whole ? Number.isInteger(value) : Number.isFinite(value)) && value >= min && value <= max,
      `a ${whole ? 'whole ' : ''}number ${max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`}`,
    );
  }
  return settings;
}

export function settingsOf(options: Partial<ThesaurusSettings>): ThesaurusSettings {
  return { ...THESAURUS_DEFAULTS, ...givenSettings(options) };
}

export function jobOf(options: ThesaurusOptions): Job {
  return { ...settingsOf(options), onProgress: options.onProgress };
}

export const THESAURUS_FORMATS = [
  'text',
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

/** The settings that only some methods read. */
export const METHODS_READING: Partial<Record<keyof ThesaurusSettings, readonly ThesaurusMethod[]>> = {
  branches: ['stars'],
  lambda: ['vaswani'],
  mu: ['vaswani'],
  neighbours: ['rocchio'],
  closeNeighbours: ['rocchio'],
  closeCutoff: ['rocchio'],
  minSize: ['rocchio'],
  maxSize: ['rocchio'],
  classCount: ['rocchio', 'dattola'],
  loose: ['rocchio', 'dattola'],
  overlap: ['dattola'],
  iterations: ['dattola'],
};

/** The settings that bear on the result. */
export function settingsInUse(settings: ThesaurusSettings): Partial<ThesaurusSettings> {
  const isRead = (name: string): boolean =>
    name === 'seed'
      ? settings.method === 'dattola'
      : (METHODS_READING[name as keyof ThesaurusSettings]?.includes(settings.method) ?? true);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => isRead(name)));
}
