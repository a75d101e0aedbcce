import { type Collection, documentId, frequencies } from '../core/collection.ts';

export function withoutRareKeywords(collection: Collection, minFrequency: number): Collection {
  const counts = frequencies(collection);
  const keywords: string[] = [];
  const renumbered = counts.map((count, old) =>
    count < minFrequency ? -1 : keywords.push(collection.keywords[old]) - 1,
  );
  const starts = new Int32Array(collection.starts.length);
  const postings = new Int32Array(collection.postings.length);
  let end = 0;
  for (let document = 0; document < collection.titles.length; document++) {
    for (let at = collection.starts[document]; at < collection.starts[document + 1]; at++) {
      const keyword = renumbered[collection.postings[at]];
      if (keyword >= 0) postings[end++] = keyword;
    }
    starts[document + 1] = end;
  }
  return { ...collection, keywords, starts, postings: postings.subarray(0, end) };
}

export function withoutEmptyDocuments(collection: Collection): Collection {
  const { titles, starts, texts } = collection;
  const isKept = (_: unknown, document: number): boolean => starts[document] !== starts[document + 1];
  if (titles.every(isKept)) return collection;
  return {
    ...collection,
    titles: titles.filter(isKept),
    // The last start has no successor, so it is kept too.
    starts: starts.filter(isKept),
    ids: titles.map((_, document) => documentId(collection, document)).filter(isKept),
    ...(texts && { texts: texts.filter(isKept) }),
  };
}
