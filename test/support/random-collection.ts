import { collectionFromRows } from '../../workbench/core/collection.ts';

/** Skewed frequencies, and topics that bring a few keywords together. */
export function randomCollection(random, documents, keywords, { longest = 6, emptyShare = 0 } = {}) {
  const below = (limit) => Math.floor(random() * limit);
  const rows = Array.from({ length: documents }, () => {
    if (random() < emptyShare) return [];
    const topic = 4 * below(Math.ceil(keywords / 4));
    const topical = [0, 1, 2, 3].map((step) => topic + step).filter((keyword) => keyword < keywords && random() < 0.7);
    return [...topical, ...Array.from({ length: 1 + below(longest) }, () => Math.floor(keywords * random() ** 2))];
  });
  const names = (count, prefix) => Array.from({ length: count }, (_, index) => `${prefix} ${index + 1}`);
  return collectionFromRows(names(documents, 'TITLE'), names(keywords, 'KEYWORD'), rows);
}
