/** Documents and their keywords, as a sparse matrix by rows. Documents and keywords are numbered from 0. */
export interface Collection {
  readonly titles: readonly string[];
  /** In the user's own spelling. A keyword may be unused. */
  readonly keywords: readonly string[];
  /** Document d has the keywords `postings[starts[d]]` up to `postings[starts[d + 1] - 1]`, each once, ascending. */
  readonly starts: Int32Array;
  readonly postings: Int32Array;
}

/** A collection from each document's keyword numbers, in any order. */
export function collectionFromRows(
  titles: readonly string[],
  keywords: readonly string[],
  rows: readonly Iterable<number>[],
): Collection {
  const sorted = rows.map((row) => Int32Array.from(new Set(row)).sort());
  const starts = new Int32Array(rows.length + 1);
  sorted.forEach((row, document) => {
    starts[document + 1] = starts[document] + row.length;
  });
  const postings = new Int32Array(starts[rows.length]);
  sorted.forEach((row, document) => {
    postings.set(row, starts[document]);
  });
  return { titles, keywords, starts, postings };
}

export function keywordsOf(collection: Collection, document: number): Int32Array {
  return collection.postings.subarray(collection.starts[document], collection.starts[document + 1]);
}

/** For each keyword, the number of documents that carry it. */
export function frequencies(collection: Collection): Int32Array {
  const counts = new Int32Array(collection.keywords.length);
  for (const keyword of collection.postings) counts[keyword]++;
  return counts;
}
