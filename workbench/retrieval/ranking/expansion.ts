/** The terms that are added to a question. */
import { type Index, rarityOf } from './bm25.ts';
import { addRow, highest, rowLength, rowNorm, strongest, sumOfRows, type Weights } from './sparse.ts';

export interface Expander {
  /** The `count` terms that are most like the question as a whole, with weights that add up to `total`. */
  fromThesaurus(asked: Weights, count: number, total: number): Weights;
  /** The strongest terms of the `documents` best documents, of which each counts by the square of its score. */
  fromBest(scores: Float64Array, documents: number, count: number, total: number): Weights;
  /** The asked terms that did most to bring in each added one. */
  causes(asked: Weights, added: readonly number[]): number[][];
}

/** A term is added if it has at least this share of the strongest one's weight. */
const LEAST_ADDED = 0.05;

/** A cause is named if it did at least this share of what the strongest did. */
const LEAST_CAUSE = 0.5;

/**
 * The thesis's thesaurus, without its cutoff and its classes: two terms are as alike as the cosine of their columns.
 * Only the cosines with the question are ever computed, so there is nothing to build.
 */
export function expanderOf(index: Index): Expander {
  const { corpus, byDocument, byTerm } = index;
  const norms = new Float64Array(byDocument.width).map((_, term) => rowNorm(byTerm, term));
  const { keywords, keywordWords, collection } = corpus;
  // Titles are too short to say which words go together, so where there is no abstract only keywords are added.
  const hasProse = collection.texts !== undefined || collection.abstracts?.some(Boolean);
  const isCandidate = (term: number): boolean => {
    if (rowLength(byTerm, term) < 2 || norms[term] === 0) return false;
    return hasProse ? term >= keywords.size || keywordWords[term].length > 1 : term < keywords.size;
  };
  const candidates = new Uint8Array(norms.length).map((_, term) => Number(isCandidate(term)));

  /** An asked term counts by its rarity. */
  const pull = ([term, count]: [number, number]): [number, number] => [
    term,
    (count * rarityOf(index, term)) / norms[term],
  ];

  return {
    fromThesaurus(asked, count, total) {
      const profile = sumOfRows(byTerm, [...asked].map(pull));
      const products = new Float64Array(norms.length);
      for (let document = 0; document < profile.length; document++) {
        if (profile[document] > 0) addRow(products, byDocument, document, profile[document]);
      }
      const cosines = products.map((product, term) => (candidates[term] ? product / norms[term] : 0));
      return strongest(cosines, count, total, LEAST_ADDED);
    },

    fromBest(scores, documents, count, total) {
      const best = highest(scores, documents);
      const centroid = sumOfRows(
        byDocument,
        best.map((document) => [document, scores[document] ** 2 / rowNorm(byDocument, document)]),
      );
      return strongest(
        centroid.map((weight, term) => weight * candidates[term]),
        count,
        total,
        LEAST_ADDED,
      );
    },

    causes(asked, added) {
      const pulls = [...asked].map(pull);
      return added.map((term) => {
        const column = sumOfRows(byTerm, [[term, 1]]);
        const shares = Float64Array.from(pulls, ([cause, weight]) => {
          let product = 0;
          for (let at = byTerm.starts[cause]; at < byTerm.starts[cause + 1]; at++) {
            product += column[byTerm.columns[at]] * byTerm.values[at];
          }
          return weight * product;
        });
        const ranked = highest(shares, shares.length);
        return ranked.filter((at) => shares[at] >= LEAST_CAUSE * shares[ranked[0]]).map((at) => pulls[at][0]);
      });
    },
  };
}
