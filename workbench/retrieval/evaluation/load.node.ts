import { loadCatalogue } from '../../catalogue/load.node.ts';
import type { CatalogueOptions } from '../../catalogue/options.ts';
import { loadWith } from '../../catalogue/text-file.node.ts';
import { parseJudgements } from './judgements.ts';
import { parseQueries } from './queries.ts';
import { buildTestCollection, type PairingOptions, type TestCollection } from './test-collection.ts';

/** Reads the three files of a test collection. Queries in prose are matched with terms from the documents' text. */
export function loadTestCollection(
  paths: { readonly catalogue: string; readonly queries: string; readonly judgements: string },
  options: CatalogueOptions & PairingOptions = {},
): TestCollection {
  const { queries, isProse } = loadWith(paths.queries, parseQueries);
  const judgements = loadWith(paths.judgements, parseJudgements);
  const collection = loadCatalogue(paths.catalogue, {
    ...options,
    terms: options.terms ?? (isProse ? 'text' : undefined),
  });
  return buildTestCollection(collection, queries, judgements, options);
}
