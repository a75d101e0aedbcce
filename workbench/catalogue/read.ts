import { type Collection, documentId } from '../core/collection.ts';
import { InputError } from '../core/errors.ts';
import { namingFile } from '../files/faults.ts';
import { fileText } from '../files/text.ts';
import { inCategory } from './category.ts';
import { indexEntries } from './indexing.ts';
import type { CatalogueOptions } from './options.ts';
import { withoutEmptyDocuments, withoutRareKeywords } from './pruning.ts';
import { isSmart, smartEntries } from './smart.ts';
import { accentTwins, counted, quoted } from './spelling.ts';
import { tableEntries } from './table-entries.ts';

export type { CatalogueOptions };

function withEveryTitle(collection: Collection): Collection {
  if (!collection.titles.includes('')) return collection;
  const titles = collection.titles.map((title, document) => title || `Document ${documentId(collection, document)}`);
  return { ...collection, titles };
}

function noteAccentTwins({ keywords }: Collection, onNote: (note: string) => void): void {
  const twins = accentTwins(keywords);
  if (twins.length === 0) return;
  const shown = twins.slice(0, 3).map((pair) => pair.map(quoted).join(' and '));
  const more = twins.length > shown.length ? `; and ${counted(twins.length - shown.length, 'more pair')}` : '';
  onNote(`Kept apart, though only accents differ: ${shown.join('; ')}${more}.`);
}

/** Reads a CSV, TSV or SMART file. Keywords are numbered in order of first appearance; documents with none are left out. */
export function readCatalogue(bytes: Uint8Array, options: CatalogueOptions = {}): Collection {
  return parseCatalogue(fileText(bytes), options);
}

export function parseCatalogue(text: string, options: CatalogueOptions = {}): Collection {
  const { category, minFrequency = 1, onNote, onProgress } = options;
  const entries = isSmart(text) ? smartEntries(text, options) : tableEntries(text, options);
  if (entries.titles.length === 0) throw new InputError('There is a header, and no document below it.');

  const chosen = category === undefined ? undefined : inCategory(entries.categories ?? [], category);
  const documents = chosen ? chosen.filter(Boolean).length : entries.titles.length;
  const all = withoutEmptyDocuments(indexEntries(entries, chosen, onProgress));
  const kind = all.texts ? 'term' : 'keyword';
  if (all.titles.length === 0) throw new InputError(`No document has a ${kind}.`);
  if (all.titles.length < documents) {
    onNote?.(
      `Left out ${counted(documents - all.titles.length, 'document')} without ${kind}s; kept ${counted(all.titles.length, 'document')}.`,
    );
  }
  if (all.titles.length > 1 && all.postings.length === all.titles.length && !all.texts) {
    onNote?.(
      'Every document has one keyword. A document takes one row, with semicolons or commas between its keywords.',
    );
  }
  if (onNote && !all.texts) noteAccentTwins(all, onNote);
  if (minFrequency <= 1) return withEveryTitle(all);

  const frequent = withoutEmptyDocuments(withoutRareKeywords(all, minFrequency));
  if (frequent.titles.length === 0)
    throw new InputError(`No ${kind} is in ${minFrequency} documents. Lower --min-frequency.`);
  const [rare, emptied] = [all.keywords.length - frequent.keywords.length, all.titles.length - frequent.titles.length];
  const also = emptied > 0 ? `, and ${counted(emptied, 'document')} with no other` : '';
  if (rare > 0) onNote?.(`Left out ${counted(rare, kind)} in fewer than ${minFrequency} documents${also}.`);
  return withEveryTitle(frequent);
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export async function readCatalogueFiles(
  [file]: readonly NamedBytes[],
  options?: CatalogueOptions,
): Promise<Collection> {
  return namingFile(file.name, () => readCatalogue(file.bytes, options));
}
