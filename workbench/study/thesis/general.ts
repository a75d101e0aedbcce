import { countBetween, lengthsOf, percentOf } from './statistics.ts';
import type { Study } from './study.ts';

interface GeneralMeasure {
  readonly label: string;
  readonly of: (study: Study) => number;
  /** What a percentage is taken over. */
  readonly among?: 'terms' | 'documents';
}

const ofKeywords = (label: string, bounds: (documents: number) => [number, number]): GeneralMeasure => ({
  label,
  among: 'terms',
  of: ({ collection, frequencies }) =>
    percentOf(countBetween(frequencies, ...bounds(collection.titles.length)), frequencies.length),
});

const ofDocuments = (label: string, longest: number): GeneralMeasure => ({
  label,
  among: 'documents',
  of: ({ collection }) => percentOf(countBetween(lengthsOf(collection), 1, longest), collection.titles.length),
});

const plain = (label: string, of: GeneralMeasure['of']): GeneralMeasure => ({ label, of });

/** The rows of table V.1 that need no queries, under their keys in data/thesis/tables.json. */
export const GENERAL_MEASURES = {
  documents: plain('documents', ({ collection }) => collection.titles.length),
  terms: plain('keywords', ({ collection }) => collection.keywords.length),
  termsPerDocument: plain(
    'keywords per document',
    ({ collection: { postings, titles } }) => postings.length / titles.length,
  ),
  documentsPerTerm: plain(
    'documents per keyword',
    ({ collection: { postings, keywords } }) => postings.length / keywords.length,
  ),
  pctTermsUsedOnce: ofKeywords('% of keywords used once', () => [1, 1]),
  pctTermsUsedOnceOrTwice: ofKeywords('% of keywords used once or twice', () => [1, 2]),
  pctTermsInOverTenthOfDocuments: ofKeywords('% of keywords in over a tenth of documents', (documents) => [
    Math.floor(documents / 10) + 1,
    Infinity,
  ]),
  pctDocumentsWithOneTerm: ofDocuments('% of documents with one keyword', 1),
  pctDocumentsWithOneOrTwoTerms: ofDocuments('% of documents with one or two keywords', 2),
} as const;
