/** What a thesaurus is measured against, besides the same search without it. */

import { termOf, wordsOf } from '../../catalogue/terms.ts';
import { type Collection, keywordsOf, transpose } from '../../core/collection.ts';
import type { Found, Hit } from '../search/search.ts';

export type Ranker = (keywords: readonly number[]) => Found;

const foundInLists = (hits: Hit[]): Found => ({ hits, compared: { documents: hits.length, profiles: 0 } });

/** The "intersection of lists" of the thesis's introduction: documents in the most keywords' lists come first. */
export function listRanker(collection: Collection): Ranker {
  const lists = transpose(collection);
  return (keywords) => {
    const counts = new Map<number, number>();
    for (const keyword of keywords) {
      for (const document of keywordsOf(lists, keyword)) counts.set(document, (counts.get(document) ?? 0) + 1);
    }
    return foundInLists(Array.from(counts, ([document, score]) => ({ document, score })));
  };
}

/** Each document's keyword numbers, as often as its text repeats them. */
function occurrences(collection: Collection): (document: number) => number[] {
  const { texts, keywords } = collection;
  if (!texts) return (document) => [...keywordsOf(collection, document)];
  const byStem = new Map(keywords.map((keyword, number) => [termOf(keyword), [number]]));
  const byWord = new Map<string, number[]>();
  return (document) =>
    wordsOf(texts[document]).flatMap((word) => {
      const numbers = byWord.get(word) ?? byStem.get(termOf(word)) ?? [];
      byWord.set(word, numbers);
      return numbers;
    });
}

/** MiniSearch's BM25 with the textbook's parameters, on the same terms as every other system. */
export async function bm25Ranker(collection: Collection): Promise<Ranker> {
  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch({
    fields: ['terms'],
    tokenize: (terms) => terms.split(' '),
    searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 } },
  });
  const termsOf = occurrences(collection);
  for (let id = 0; id < collection.titles.length; id++) index.add({ id, terms: termsOf(id).join(' ') });
  // MiniSearch multiplies a score by the number of terms that matched, which is no part of BM25.
  return (keywords) =>
    foundInLists(
      index
        .search(keywords.join(' '))
        .map(({ id, score, queryTerms }) => ({ document: id, score: score / queryTerms.length })),
    );
}
