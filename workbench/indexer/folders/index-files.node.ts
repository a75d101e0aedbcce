import { checkOptions, checkValue } from '../../core/options/check.ts';
import { listed, type OneOrMore } from '../../core/options/option.ts';
import type { IndexedDocument } from '../document.ts';
import { FOLDER_OPTIONS, type FolderOptions, PATHS, refuseIdleReduction } from '../options.ts';
import type { Explanation } from '../views/explain.ts';
import { Listing } from './list.node.ts';
import { eachFile } from './pool.node.ts';
import type { SkippedFile } from './skipped.ts';
import type { TaskName, TaskResult } from './tasks.node.ts';

async function* overFiles<Name extends TaskName>(
  name: Name,
  paths: OneOrMore<string>,
  given: FolderOptions,
): AsyncGenerator<TaskResult<Name>> {
  const options = checkOptions(FOLDER_OPTIONS, given);
  refuseIdleReduction(options, options.ontology);
  const listing = new Listing(listed(checkValue('paths', PATHS, paths)));
  listing.requireDocuments();
  listing.report(options);
  yield* listing.skipped;
  let done = 0;
  for await (const [, result] of eachFile(name, listing.files(), options)) {
    options.onProgress?.('Indexing', ++done, listing.count);
    yield result;
  }
}

/** Indexes files and folders, one document at a time. A file that cannot be read gives a `SkippedFile`. */
export function indexFiles(
  paths: OneOrMore<string>,
  options: FolderOptions = {},
): AsyncGenerator<IndexedDocument | SkippedFile> {
  return overFiles('index', paths, options);
}

/** As `indexFiles`, but gives the paper's tables for each document. */
export function explainFiles(
  paths: OneOrMore<string>,
  options: FolderOptions = {},
): AsyncGenerator<Explanation | SkippedFile> {
  return overFiles('explain', paths, options);
}
