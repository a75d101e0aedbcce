import type { CatalogueOptions, ReadingOptions } from '../../catalogue/options.ts';
import { readText } from '../../files/read.node.ts';
import { type Judgements, parseJudgements } from './judgements.ts';
import { parseQueries, type TestQuery } from './queries.ts';

/** Reads the two files, and says how their catalogue is to be read: queries in prose call for the documents' text. */
export function readJudgedQueries(
  paths: { readonly queries: string; readonly judgements: string },
  options: CatalogueOptions,
): { queries: readonly TestQuery[]; judgements: Judgements; reading: ReadingOptions } {
  const { queries, isProse } = readText(paths.queries, parseQueries);
  const terms = options.terms ?? (isProse ? 'text' : undefined);
  const reading = { ...options, terms, keepEmpty: terms !== 'keywords' };
  return { queries, judgements: readText(paths.judgements, parseJudgements), reading };
}
