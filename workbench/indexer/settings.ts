import { InputError } from '../core/errors.ts';

export const INDEX_FORMATS = ['text', 'json', 'csv'] as const;
export type IndexFormat = (typeof INDEX_FORMATS)[number];

export const LANGUAGES = ['fr', 'en'] as const;

export const INDEX_DEFAULTS = { pairs: 3, strict: false, reduction: 1, keywords: 10 } as const;

export const FIND_DEFAULTS = { limit: 10, neighbours: 12 } as const;

export interface IndexSettings {
  /** How many pairs a paragraph keeps. */
  readonly pairs: number;
  /** The paper's rule: every pair holds a salient term, even if a paragraph is then left without one. */
  readonly strict: boolean;
  /** Divides the probability of two terms in one component of the ontology. */
  readonly reduction: number;
  /** How many keywords a document gets. */
  readonly keywords: number;
}

export const INDEX_LIMITS = {
  pairs: 100,
  keywords: 100,
  textMegabytes: 32,
  docxMegabytes: 200,
  nesting: 2000,
  queryWords: 30,
} as const;

/** The settings that are given, and `others` for the rest. */
export function indexSettings(given: Partial<IndexSettings>, others: IndexSettings = INDEX_DEFAULTS): IndexSettings {
  const settings = {
    pairs: given.pairs ?? others.pairs,
    strict: given.strict ?? others.strict,
    reduction: given.reduction ?? others.reduction,
    keywords: given.keywords ?? others.keywords,
  };
  for (const name of ['pairs', 'keywords'] as const)
    if (!Number.isInteger(settings[name]) || settings[name] < 1 || settings[name] > INDEX_LIMITS[name])
      throw new InputError(`${name} must be a whole number from 1 to ${INDEX_LIMITS[name]}.`);
  if (!(settings.reduction >= 1)) throw new InputError('reduction must be 1 or more.');
  return settings;
}
