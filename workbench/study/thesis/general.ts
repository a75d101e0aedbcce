import type { Text } from './sheet.ts';
import { countBetween, lengthsOf, percentOf } from './statistics.ts';
import type { Study } from './study.ts';

interface GeneralMeasure {
  readonly label: Text;
  readonly of: (study: Study) => number;
  /** What a percentage is taken over. */
  readonly among?: 'terms' | 'documents';
}

const ofKeywords = (label: Text, bounds: (documents: number) => [number, number]): GeneralMeasure => ({
  label,
  among: 'terms',
  of: ({ collection, frequencies }) =>
    percentOf(countBetween(frequencies, ...bounds(collection.titles.length)), frequencies.length),
});

const ofDocuments = (label: Text, longest: number): GeneralMeasure => ({
  label,
  among: 'documents',
  of: ({ collection }) => percentOf(countBetween(lengthsOf(collection), 1, longest), collection.titles.length),
});

const plain = (label: Text, of: GeneralMeasure['of']): GeneralMeasure => ({ label, of });

/** The rows of table V.1 that need no queries, under their keys in data/thesis/tables.json. */
export const GENERAL_MEASURES = {
  documents: plain(['documents', 'documents'], ({ collection }) => collection.titles.length),
  terms: plain(['keywords', 'mots-clés'], ({ collection }) => collection.keywords.length),
  termsPerDocument: plain(
    ['keywords per document', 'mots-clés par document'],
    ({ collection: { postings, titles } }) => postings.length / titles.length,
  ),
  documentsPerTerm: plain(
    ['documents per keyword', 'documents par mot-clé'],
    ({ collection: { postings, keywords } }) => postings.length / keywords.length,
  ),
  pctTermsUsedOnce: ofKeywords(['% of keywords used once', '% des mots-clés employés une fois'], () => [1, 1]),
  pctTermsUsedOnceOrTwice: ofKeywords(
    ['% of keywords used once or twice', '% des mots-clés employés une ou deux fois'],
    () => [1, 2],
  ),
  pctTermsInOverTenthOfDocuments: ofKeywords(
    ['% of keywords in over a tenth of documents', '% des mots-clés dans plus d’un dixième des documents'],
    (documents) => [Math.floor(documents / 10) + 1, Infinity],
  ),
  pctDocumentsWithOneTerm: ofDocuments(['% of documents with one keyword', '% des documents à un mot-clé'], 1),
  pctDocumentsWithOneOrTwoTerms: ofDocuments(
    ['% of documents with one or two keywords', '% des documents à un ou deux mots-clés'],
    2,
  ),
} as const;
