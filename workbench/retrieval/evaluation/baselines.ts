/** The systems that are measured besides the thesis's methods. */
import { type Collection, keywordsOf, transpose } from '../../core/collection.ts';
import { sum } from '../../core/numbers.ts';
import { type Index, indexOf } from '../ranking/bm25.ts';
import { BREAK, type Corpus, termsOf } from '../ranking/corpus.ts';
import { AIDS, rank } from '../ranking/rank.ts';
import { readQuestion } from '../ranking/reading.ts';
import { addRow, highest, strongest, sumOfRows, type Weights } from '../ranking/sparse.ts';
import type { Found, Hit } from '../search/search.ts';

export type KeywordRanker = (keywords: readonly number[]) => Found;

/** Scores every document for a question as it was typed. */
export type TextRanker = (question: string) => Float64Array;

export const foundInLists = (hits: Hit[]): Found => ({ hits, compared: { documents: hits.length, profiles: 0 } });

/** The "intersection of lists" of the thesis's introduction: documents in the most keywords' lists come first. */
export function listRanker(collection: Collection): KeywordRanker {
  const lists = transpose(collection);
  return (keywords) => {
    const counts = new Map<number, number>();
    for (const keyword of keywords) {
      for (const document of keywordsOf(lists, keyword)) counts.set(document, (counts.get(document) ?? 0) + 1);
    }
    return foundInLists(Array.from(counts, ([document, score]) => ({ document, score })));
  };
}

const RM3 = { documents: 10, terms: 10 };

/** Lavrenko and Croft's relevance model: the terms of the best documents, each document counting by its score. */
function relevanceModel({ corpus }: Index, scores: Float64Array, total: number): Weights {
  const model = new Float64Array(corpus.names.length);
  for (const document of highest(scores, RM3.documents)) {
    const terms = termsOf(corpus, document).filter((term) => term !== BREAK);
    for (const term of terms) model[term] += scores[document] / terms.length;
  }
  return strongest(model, RM3.terms, total);
}

/** BM25, and BM25 with RM3, whose added terms take half of the weight. They read what the default ranking reads. */
export function standardRankers(corpus: Corpus): Record<'bm25' | 'rm3', TextRanker> {
  const index = indexOf(corpus);
  return {
    bm25: (question) => sumOfRows(index.byTerm, readQuestion(index, question).counts),
    rm3(question) {
      const { counts } = readQuestion(index, question);
      const scores = sumOfRows(index.byTerm, counts);
      for (const [term, weight] of relevanceModel(index, scores, sum([...counts.values()]))) {
        addRow(scores, index.byTerm, term, weight);
      }
      return scores;
    },
  };
}

export function defaultRanker(corpus: Corpus, aids = AIDS): TextRanker {
  const index = indexOf(corpus, aids.titleCount);
  return (question) => rank(index, readQuestion(index, question), aids).scores;
}
