/** A collection after documents are added and dropped. */

import { keywordKey, quoted } from '../../catalogue/spelling.ts';
import { termOf } from '../../catalogue/terms.ts';
import { type Collection, documentId, frequencies, keywordsOf } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import { upTo } from '../../core/numbers.ts';
import { placesOf, selectObjects } from '../graph/objects.ts';

export interface CollectionChanges {
  /** Documents to add. One that is there already, with the same title and keywords, is skipped. */
  readonly add?: Collection;
  /** The ids of documents to drop. */
  readonly drop?: readonly string[];
}

export interface Revision {
  /** The old documents and keywords that remain, in their order, and then the new ones. */
  readonly collection: Collection;
  /** The new number of each old keyword and document, or -1. */
  readonly numbers: { readonly keywords: Int32Array; readonly documents: Int32Array };
  readonly added: number;
  readonly skipped: number;
  readonly dropped: number;
}

function keptDocuments(collection: Collection, drop: readonly string[]): number[] {
  const [unwanted, unknown] = [new Set(drop), new Set(drop)];
  const kept = upTo(collection.titles.length).filter((document) => {
    unknown.delete(documentId(collection, document));
    return !unwanted.has(documentId(collection, document));
  });
  for (const id of unknown) throw new InputError(`No document has the id ${quoted(id)}.`);
  return kept;
}

/** The keywords of both, and the documents of `add` in those numbers. */
function mergeKeywords(collection: Collection, add: Collection): { keywords: string[]; rows: Int32Array[] } {
  if (!collection.texts !== !add.texts) {
    const [saved, given] = collection.texts
      ? ['terms taken from text', 'keywords']
      : ['keywords', 'terms taken from text'];
    throw new InputError(`The thesaurus is built on ${saved}, and the new documents are indexed by ${given}.`);
  }
  const keyOf = collection.texts ? termOf : keywordKey;
  const keywords = [...collection.keywords];
  const known = new Map(keywords.map((keyword, number) => [keyOf(keyword), number]));
  const numbers = add.keywords.map((keyword) => known.get(keyOf(keyword)) ?? keywords.push(keyword) - 1);
  const rows = add.titles.map((_, document) =>
    keywordsOf(add, document)
      .map((keyword) => numbers[keyword])
      .sort(),
  );
  return { keywords, rows };
}

/** The documents of `add` that are not among the kept ones. Each kept document accounts for one copy. */
function unseenDocuments(kept: Collection, add: Collection, rows: readonly Int32Array[]): number[] {
  const titles = new Set(add.titles);
  const copies = new Map<string, number>();
  const count = (title: string, row: Int32Array, step: number): number => {
    const key = `${row.join()} ${title}`;
    copies.set(key, (copies.get(key) ?? 0) + step);
    return copies.get(key) as number;
  };
  kept.titles.forEach((title, document) => {
    if (titles.has(title)) count(title, keywordsOf(kept, document), 1);
  });
  return upTo(rows.length).filter((document) => count(add.titles[document], rows[document], -1) < 0);
}

/** A new document keeps its id if that is free, and otherwise takes the next free number. */
function withNewIds(ids: readonly string[], wanted: readonly (string | undefined)[]): string[] {
  const taken = new Set(ids);
  let next = ids.length + 1;
  const given = wanted.map((id) => {
    while (taken.has(String(next))) next++;
    const free = id === undefined || taken.has(id) ? String(next) : id;
    taken.add(free);
    return free;
  });
  return [...ids, ...given];
}

export function revise(collection: Collection, changes: CollectionChanges): Revision {
  const { add = { ...selectObjects(collection, []), keywords: [], texts: collection.texts && [] }, drop = [] } =
    changes;
  const keptNumbers = keptDocuments(collection, drop);
  const kept = selectObjects(collection, keptNumbers);
  const { keywords, rows } = mergeKeywords(collection, add);
  const unseen = unseenDocuments(kept, add, rows);
  const joined = <Item>(old: readonly Item[], more: readonly Item[]): Item[] => [
    ...keptNumbers.map((document) => old[document]),
    ...unseen.map((document) => more[document]),
  ];

  const starts = new Int32Array(keptNumbers.length + unseen.length + 1);
  const room = new Int32Array(kept.postings.length + add.postings.length);
  starts.set(kept.starts);
  room.set(kept.postings);
  unseen.forEach((document, i) => {
    room.set(rows[document], starts[keptNumbers.length + i]);
    starts[keptNumbers.length + i + 1] = starts[keptNumbers.length + i] + rows[document].length;
  });
  const titles = joined(collection.titles, add.titles);
  if (titles.length === 0) throw new InputError('That would drop every document.');
  const postings = room.subarray(0, starts[titles.length]);

  const counts = frequencies({ titles, keywords, starts, postings });
  const used = upTo(keywords.length).filter((keyword) => counts[keyword] > 0);
  const places = placesOf(used, keywords.length);
  return {
    collection: {
      titles,
      keywords: used.map((keyword) => keywords[keyword]),
      starts,
      postings: postings.map((keyword) => places[keyword]),
      ids: withNewIds(
        keptNumbers.map((document) => documentId(collection, document)),
        unseen.map((document) => add.ids?.[document]),
      ),
      ...(collection.texts && add.texts && { texts: joined(collection.texts, add.texts) }),
    },
    numbers: {
      keywords: places.subarray(0, collection.keywords.length),
      documents: placesOf(keptNumbers, collection.titles.length),
    },
    added: unseen.length,
    skipped: rows.length - unseen.length,
    dropped: collection.titles.length - keptNumbers.length,
  };
}
