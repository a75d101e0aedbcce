import { InputError } from '../../core/errors.ts';
import type { IndexedDocument } from '../document.ts';
import { indexSettings } from '../settings.ts';
import type { Explanation } from '../views/explain.ts';
import { type Listing, listDocuments, type SkippedFile } from './list.node.ts';
import { eachFile, type FilesOptions } from './pool.node.ts';
import type { TaskName, TaskResult } from './tasks.node.ts';

export interface FolderOptions extends FilesOptions {
  /** Told how many files in the folders are of a kind that is not read, such as PDF. */
  readonly onIgnored?: (count: number) => void;
}

export function requireDocuments({ files, skipped }: Listing, paths: readonly string[]): void {
  if (files.length > 0) return;
  const causes = skipped.map((file) => `${file.path}: ${file.skipped}`).join('\n');
  throw new InputError(causes || `${paths.join(', ')}: no .md, .html, .docx or .txt file was found there.`);
}

async function* overFiles<Name extends TaskName>(
  name: Name,
  paths: readonly string[],
  options: FolderOptions,
): AsyncGenerator<TaskResult<Name>> {
  const settings = indexSettings(options);
  const listing = listDocuments(paths);
  requireDocuments(listing, paths);
  options.onIgnored?.(listing.ignored);
  yield* listing.skipped;
  yield* eachFile(name, listing.files, { ...options, ...settings });
}

/** Indexes files and folders, one document at a time. A file that cannot be read gives a `SkippedFile`. */
export function indexFiles(
  paths: readonly string[],
  options: FolderOptions = {},
): AsyncGenerator<IndexedDocument | SkippedFile> {
  return overFiles('index', paths, options);
}

/** As `indexFiles`, but gives the paper's tables for each document. */
export function explainFiles(
  paths: readonly string[],
  options: FolderOptions = {},
): AsyncGenerator<Explanation | SkippedFile> {
  return overFiles('explain', paths, options);
}
