import { type Collection, documentId } from '../core/collection.ts';
import type { Transform } from './options.ts';
import type { Found, Hit } from './search/search.ts';

/** A word, a keyword, or a class written `{keyword; keyword}`, of the question as it was searched. */
export interface WeightedTerm {
  readonly term: string;
  readonly weight: number;
  /** It was asked, or came from one of the thesis's classes, from the default thesaurus, or from the best documents. */
  readonly source: 'question' | 'class' | 'thesaurus' | 'feedback';
  /** What was asked that brought it in. Empty for a term that was itself asked. */
  readonly because: readonly string[];
}

export interface RankedDocument {
  readonly id: string;
  readonly title: string;
  readonly score: number;
  readonly matches: readonly string[];
}

export interface RankedAnswer {
  readonly asked: readonly string[];
  /** Words of the question that no document holds. */
  readonly ignored: readonly string[];
  /** Known words and keywords that are spelt nearly as those are. */
  readonly nearest: readonly string[];
  readonly transform: Transform;
  readonly terms: readonly WeightedTerm[];
  /** The first `top` of the `found` documents. */
  readonly documents: readonly RankedDocument[];
  readonly found: number;
  readonly compared: Found['compared'];
  /** The default ranking alone gives these three. The longer keywords that contain the question, commonest first. */
  readonly containing?: readonly string[];
  /** How many documents have the question, word for word, in their title or keywords. They come first. */
  readonly verbatim?: number;
  /** How many were found by added terms alone. */
  readonly indirect?: number;
}

export function rankedDocument(collection: Collection, { document, score }: Hit, matches: string[]): RankedDocument {
  return { id: documentId(collection, document), title: collection.titles[document], score, matches };
}
