import type { Collection } from '../core/collection.ts';
import type { Progress } from '../core/progress.ts';
import type { Entries } from './entries.ts';
import { keywordKey } from './spelling.ts';
import { termOf, wordsOf } from './terms.ts';
import { Vocabulary, withRoom } from './vocabulary.ts';

/** Up to this length, sorting a row by insertion beats a call to `sort`. */
const SHORT_ROW = 24;

/** Sorts a row in place, drops its repeats, and gives its new end. */
function settleRow(postings: Int32Array, start: number, end: number): number {
  if (end - start > SHORT_ROW) postings.subarray(start, end).sort();
  let settled = start;
  for (let next = start; next < end; next++) {
    const keyword = postings[next];
    let place = settled;
    while (place > start && postings[place - 1] > keyword) place--;
    if (place > start && postings[place - 1] === keyword) continue;
    for (let at = settled++; at > place; at--) postings[at] = postings[at - 1];
    postings[place] = keyword;
  }
  return settled;
}

/** One row for each entry, which is empty where the entry is not chosen. */
export function indexEntries(entries: Entries, chosen?: readonly boolean[], onProgress?: Progress): Collection {
  const { titles, ids, abstracts, separators } = entries;
  const texts =
    entries.keywordLists.length > 0 ? undefined : titles.map((title, at) => `${title}\n${abstracts?.[at] ?? ''}`);
  const vocabulary = new Vocabulary(texts ? termOf : keywordKey);
  const starts = new Int32Array(titles.length + 1);
  let postings = new Int32Array(12 * titles.length);
  let end = 0;

  const add = (keyword: number): void => {
    if (end === postings.length) postings = withRoom(postings, end + 1);
    postings[end++] = keyword;
  };

  for (let entry = 0; entry < titles.length; entry++) {
    if (!chosen || chosen[entry]) {
      if (texts) vocabulary.numberAll(wordsOf(texts[entry]).join(' '), ' ', add);
      for (const cells of entries.keywordLists) {
        const cell = separators.length > 1 ? cells[entry].replaceAll(separators[1], separators[0]) : cells[entry];
        vocabulary.numberAll(cell, separators[0], add);
      }
      end = settleRow(postings, starts[entry], end);
    }
    starts[entry + 1] = end;
    if (entry % 4096 === 0) onProgress?.('Numbering the keywords', entry, titles.length);
  }
  const { keywords } = vocabulary;
  return {
    titles,
    keywords,
    starts,
    postings: postings.subarray(0, end),
    ...(ids && { ids }),
    ...(texts && { texts }),
  };
}
