import type { Collection } from '../../core/collection.ts';
import { InputError, LimitError } from '../../core/errors.ts';
import { namesOf } from '../graph/objects.ts';
import { THESAURUS_FORMATS, type ThesaurusFormat } from '../settings.ts';
import type { Thesaurus } from '../thesaurus.ts';
import { graphml, trace } from './graphs.ts';
import { csv, json, synonyms, text } from './lists.ts';
import { skos } from './skos.ts';
import { newick, svg } from './trees.ts';
import type { ExportOptions, View } from './view.ts';

const MOST_MEGABYTES = 400;

const writers: Record<ThesaurusFormat, (view: View) => Iterable<string>> = {
  text,
  json,
  csv,
  skos,
  graphml,
  newick,
  svg,
  solr: synonyms,
  elasticsearch: synonyms,
  trace,
};

/** A thesaurus as a file that people or other programs read. `newick` and `svg` show the single-link tree. */
export function exportThesaurus(
  collection: Collection,
  thesaurus: Thesaurus,
  format: ThesaurusFormat,
  { base, onProgress }: ExportOptions = {},
): string {
  if (!THESAURUS_FORMATS.includes(format))
    throw new InputError(`The format must be one of ${THESAURUS_FORMATS.join(', ')}.`);
  const names = namesOf(collection, thesaurus.settings.of);
  // Joining the pieces in batches lets the collector have them early.
  let [whole, batch] = ['', [] as string[]];
  let length = 0;
  for (const piece of writers[format]({ ...thesaurus, collection, names, base, onProgress })) {
    length += piece.length;
    if (length > MOST_MEGABYTES * 1e6) {
      throw new LimitError(`As ${format}, this thesaurus is past the limit of ${MOST_MEGABYTES} MB. Raise the cutoff.`);
    }
    if (batch.push(piece) === 1024) [whole, batch] = [whole + batch.join(''), []];
  }
  return whole + batch.join('');
}
