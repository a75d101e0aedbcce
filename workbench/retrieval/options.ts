/** The choices of a search. The command line imports this file, so it stays light. */
import { InputError } from '../core/errors.ts';

export const WEIGHTING_COUNTS = { terms: 8, classes: 4 } as const;
export const TRANSFORMS = ['terms', 'classes'] as const;
export const SEARCHES = ['scan', 'centroids', 'two-level', 'broad'] as const;

export interface ExpansionOptions {
  /** `terms` adds to the question the keywords of its classes; `classes` describes question and documents by classes. */
  readonly transform?: (typeof TRANSFORMS)[number];
  /** By its number in section III.4 of the thesis: 1 to 8 for `terms`, 1 to 4 for `classes`. */
  readonly weighting?: number;
  /** In weighting 2 of `terms`, what an asked keyword weighs. An added one weighs 1. */
  readonly weight?: number;
}

export interface SearchOptions {
  readonly search?: (typeof SEARCHES)[number];
  /** How many of the nearest clusters a centroid search opens, at each level. */
  readonly open?: number;
  /** The cutoff of Rocchio's clusters of documents, his p1. */
  readonly clusterCutoff?: number;
  /** The broad search drops a node whose matches for each keyword of the question (F) are fewer than this. */
  readonly severityX?: number;
  /** The broad search lists a whole node whose matches for each of its documents (G) reach this. */
  readonly severityY?: number;
}

export const DEFAULTS = {
  transform: 'terms',
  // What the 1975 SEARCH does, and what the thesis prefers for classes.
  weighting: { terms: 2, classes: 4 },
  weight: 2,
  search: 'scan',
  open: 3,
  clusterCutoff: 0.2,
  // These give every document that has a keyword of the question, and no other.
  severityX: 0.001,
  severityY: 1000,
  top: 10,
} as const;

export const QUERY_NUMBERS = ['id', 'position'] as const;
export type QueryNumbers = (typeof QUERY_NUMBERS)[number];

export function checkRetrievalOptions(options: ExpansionOptions & SearchOptions): void {
  const { transform = DEFAULTS.transform, search = DEFAULTS.search, weighting, weight } = options;
  if (!TRANSFORMS.includes(transform))
    throw new InputError(`transform must be ${TRANSFORMS.join(' or ')}, not ${transform}.`);
  if (!SEARCHES.includes(search)) throw new InputError(`search must be one of ${SEARCHES.join(', ')}, not ${search}.`);
  const count = WEIGHTING_COUNTS[transform];
  if (weighting !== undefined && !(Number.isInteger(weighting) && weighting >= 1 && weighting <= count)) {
    throw new InputError(`The transformation by ${transform} has weightings 1 to ${count}, not ${weighting}.`);
  }
  if (weight === undefined) return;
  if (!(Number.isFinite(weight) && weight > 0)) throw new InputError(`weight must be a number above 0, not ${weight}.`);
  if (transform !== 'terms' || (weighting ?? DEFAULTS.weighting.terms) !== 2) {
    throw new InputError('Only weighting 2 of the transformation by terms takes a weight.');
  }
}
