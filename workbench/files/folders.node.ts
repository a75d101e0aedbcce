import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** Makes the folders that a path needs. Node's recursive `mkdir` never ends where one cannot be made, as in /proc. */
export function makeFoldersAbove(path: string): void {
  const folder = dirname(path);
  if (folder === path || existsSync(folder)) return;
  makeFoldersAbove(folder);
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another job may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
}
