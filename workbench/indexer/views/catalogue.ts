import type { IndexedDocument } from '../document.ts';

/** The lines of a catalogue, title and keywords, that the 1975 programs can take. */
export async function* indexCatalogueCsv(
  documents: AsyncIterable<IndexedDocument> | Iterable<IndexedDocument>,
): AsyncGenerator<string> {
  const { toCsv } = await import('../../report/csv.ts');
  let header = 'title,keywords\n';
  for await (const { title, keywords } of documents) {
    yield header + toCsv([[title, keywords.join('; ')]]);
    header = '';
  }
}
