import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { formatOfName } from '../read/read.node.ts';

export interface SkippedFile {
  readonly path: string;
  /** Why it could not be read. */
  readonly skipped: string;
}

export interface ListedFile {
  readonly path: string;
  /** With links followed. */
  readonly realPath: string;
  readonly size: number;
  /** Changes whenever the file is written. */
  readonly stamp: string;
}

export interface Listing {
  readonly files: ListedFile[];
  readonly skipped: SkippedFile[];
  /** How many files in the folders are of a kind that is not read. */
  ignored: number;
}

export function skippedFile(path: string, error: unknown): SkippedFile {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return { path, skipped: getSystemErrorMap().get(errno)?.[1] ?? message };
}

/** Hidden files, Word's lock files and installed packages. */
const NOT_DOCUMENTS = /^(?:\.|~\$|node_modules$|__MACOSX$)/;

/** The named files, and the documents in the named folders, each once, in order of name. */
export function listDocuments(paths: readonly string[]): Listing {
  const listing: Listing = { files: [], skipped: [], ignored: 0 };
  const seen = new Set<string>();

  function visitFolder(path: string, realPath: string): void {
    const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !NOT_DOCUMENTS.test(name));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.isFile() && !formatOfName(entry.name)) listing.ignored++;
      else visit(join(path, entry.name), entry.isSymbolicLink() ? undefined : join(realPath, entry.name));
    }
  }

  function visit(path: string, knownRealPath?: string, isNamed = false): void {
    const isWanted = isNamed || formatOfName(path) !== undefined;
    try {
      if (!isWanted && !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
      const realPath = knownRealPath ?? realpathSync.native(path);
      if (seen.has(realPath)) return;
      seen.add(realPath);
      const stats = statSync(path);
      const { size, mtimeMs, ctimeMs } = stats;
      if (stats.isDirectory()) visitFolder(path, realPath);
      else if (stats.isFile()) listing.files.push({ path, realPath, size, stamp: [size, mtimeMs, ctimeMs].join(' ') });
      else listing.skipped.push({ path, skipped: 'this is not an ordinary file' });
    } catch (error) {
      listing.skipped.push(skippedFile(path, error));
    }
  }

  for (const path of paths) visit(path, undefined, true);
  return listing;
}
