import { loadCatalogue } from '../../catalogue/load.node.ts';
import { CATALOGUE_OPTIONS } from '../../catalogue/options.ts';
import { checkOptions, pick } from '../../core/options/check.ts';
import { type Given, inputOption, required } from '../../core/options/option.ts';
import { PAIRING_OPTIONS, TEST_FILES } from '../options.ts';
import { readJudgedQueries } from './judged-queries.node.ts';
import { buildTestCollection, type TestCollection } from './test-collection.ts';

const PATHS = { catalogue: required(inputOption('A catalogue')), ...TEST_FILES };
const OPTIONS = { ...CATALOGUE_OPTIONS, ...PAIRING_OPTIONS };

/** Reads the three files of a test collection. */
export function loadTestCollection(paths: Given<typeof PATHS>, given?: Given<typeof OPTIONS>): TestCollection {
  const options = checkOptions(OPTIONS, given);
  const { queries, judgements, reading } = readJudgedQueries(
    checkOptions(PATHS, paths),
    pick(CATALOGUE_OPTIONS, options),
  );
  return buildTestCollection(loadCatalogue(paths.catalogue, reading), queries, judgements, options);
}
