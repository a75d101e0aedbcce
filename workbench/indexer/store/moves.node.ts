/** Finds again the documents whose files were renamed, so that they keep their queries and are not stored twice. */
import { basename, dirname } from 'node:path';
import { digest } from '../../files/digest.node.ts';
import type { Listing } from '../folders/list.node.ts';
import { rootOf, targetOf } from '../folders/paths.node.ts';
import { readDocumentFile } from '../read/read.node.ts';
import type { Store, StoredFile } from './store.node.ts';

export interface Moves {
  /** The new real path of each document. */
  readonly files: Map<StoredFile, string>;
  readonly folders: Map<string, string>;
}

function digestOf(path: string): string | undefined {
  try {
    return digest(readDocumentFile(path).bytes);
  } catch {
    // It is named when its turn comes to be indexed.
    return undefined;
  }
}

/** Of several files with the same content, the one with the same name, or else one that the store lacks. */
function sameContent(store: Store, missing: readonly StoredFile[], listing: Listing): Moves['files'] {
  const { database } = store;
  const sizes = new Set(missing.map(({ stamp }) => Number.parseInt(stamp, 10)));
  const copies = new Map<string | undefined, string[]>(missing.map((file) => [file.digest, []]));
  for (const { realPath, size } of listing.files()) if (sizes.has(size)) copies.get(digestOf(realPath))?.push(realPath);
  const isNew = (path: string): boolean => store.filesNamed([database.nameOf(path)]).size === 0;
  const moves: Moves['files'] = new Map();
  for (const file of missing) {
    const paths = copies.get(file.digest) ?? [];
    const namesake = paths.findIndex((path) => basename(path) === basename(file.path));
    const at = namesake < 0 ? paths.findIndex(isNew) : namesake;
    if (at >= 0) moves.set(file, paths.splice(at, 1)[0]);
  }
  return moves;
}

/** The highest folder that is gone and whose path below it is the same after the move, with its new path. */
function movedFolder(from: string, to: string): [string, string] | undefined {
  const [oldFolder, newFolder] = [dirname(from), dirname(to)];
  if (basename(from) !== basename(to) || targetOf(oldFolder) === oldFolder) return undefined;
  return movedFolder(oldFolder, newFolder) ?? [oldFolder, newFolder];
}

/** A folder has moved if half its documents are found again, by content or by name. The others then follow. */
export function findMoves(store: Store, missing: readonly StoredFile[], listing: Listing): Moves {
  const realPathOf = ({ path }: StoredFile): string => store.database.realPathOf(path);
  const files = missing.length > 0 ? sameContent(store, missing, listing) : new Map<StoredFile, string>();
  const folders = new Map([...files].map(([file, to]) => movedFolder(realPathOf(file), to)).filter((pair) => !!pair));
  const followers = missing.flatMap((file) => {
    const from = rootOf(realPathOf(file), folders);
    return from ? [{ file, from, to: folders.get(from) + realPathOf(file).slice(from.length) }] : [];
  });
  const leads = new Map<string, number>();
  for (const { file, from, to } of followers)
    leads.set(from, (leads.get(from) ?? 0) + (files.has(file) || targetOf(to) ? 1 : -1));
  for (const [from, lead] of leads) if (lead < 0) folders.delete(from);
  for (const { file, from, to } of followers) if (folders.has(from) && !files.has(file)) files.set(file, to);
  return { files, folders };
}
