import type { Progress } from '../common/progress.ts';
import type { Collection } from './collection.ts';
import type { Entries, KeywordLists } from './entries.ts';
import { keywordKey } from './spelling.ts';
import { termOf, wordsOf } from './terms.ts';
import { NO_KEYWORD, Vocabulary, withRoom } from './vocabulary.ts';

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
  const { titles, ids, abstracts } = entries;
  const texts =
    entries.keywordLists.length > 0 ? undefined : titles.map((title, at) => `${title}\n${abstracts?.[at] ?? ''}`);
  const vocabulary = new Vocabulary(texts ? termOf : keywordKey);
  const starts = new Int32Array(titles.length + 1);
  let postings = new Int32Array(8 * titles.length);
  let end = 0;

  const add = (text: string, from: number, to: number): void => {
    const keyword = vocabulary.numberOf(text, from, to);
    if (keyword === NO_KEYWORD) return;
    if (end === postings.length) postings = withRoom(postings, end + 1);
    postings[end++] = keyword;
  };
  const addList = ({ cells, separators }: KeywordLists, entry: number): void => {
    const mark = separators[0];
    const cell = separators.length > 1 ? cells[entry].replaceAll(separators[1], mark) : cells[entry];
    for (let from = 0; from < cell.length; ) {
      while (cell.charCodeAt(from) === 32) from++;
      const found = cell.indexOf(mark, from);
      const to = found < 0 ? cell.length : found;
      add(cell, from, to);
      from = to + 1;
    }
  };

  for (let entry = 0; entry < titles.length; entry++) {
    if (!chosen || chosen[entry]) {
      if (texts) for (const word of wordsOf(texts[entry])) add(word, 0, word.length);
      for (const list of entries.keywordLists) addList(list, entry);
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
