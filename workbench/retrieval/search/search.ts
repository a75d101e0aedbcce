import type { Collection } from '../../core/collection.ts';
import type { Query } from './expansion.ts';

export interface Hit {
  readonly document: number;
  readonly score: number;
}

export interface Found {
  /** Best first; equal scores keep the catalogue's order. */
  readonly hits: Hit[];
  /** How many documents, and how many profiles of clusters or nodes, the question was compared with. */
  readonly compared: { readonly documents: number; readonly profiles: number };
}

export type Search = (query: Query) => Found;

/** Scores documents by their cosine with a question, as LISDOC does. */
export function scorer({
  keywords,
  starts,
  postings,
}: Collection): (query: Query, documents: ArrayLike<number>) => Hit[] {
  const weights = new Float64Array(keywords.length);
  return ({ components, separately }, documents) => {
    let squares = 0;
    for (const { column, weight } of components) {
      weights[column] = weight;
      squares += weight * weight;
    }
    const hits: Hit[] = [];
    for (let at = 0; at < documents.length; at++) {
      const document = documents[at];
      const end = starts[document + 1];
      let product = 0;
      for (let posting = starts[document]; posting < end; posting++) product += weights[postings[posting]];
      if (product === 0) continue;
      // One division of whole numbers, so that equal cosines are equal to the last bit.
      const square = (separately ? 1 : product * product) / ((separately ? 1 : squares) * (end - starts[document]));
      hits.push({ document, score: Math.sqrt(square) });
    }
    for (const { column } of components) weights[column] = 0;
    return hits.sort((one, other) => other.score - one.score || one.document - other.document);
  };
}

/** Compares the question with every document. */
export function scanSearch(space: Collection): Search {
  const score = scorer(space);
  const all = Int32Array.from(space.titles, (_, document) => document);
  return (query) => ({ hits: score(query, all), compared: { documents: all.length, profiles: 0 } });
}
