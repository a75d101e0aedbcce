import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** With every link followed. Undefined where nothing is there. */
export function targetOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch (error) {
    // What may not be looked at is not gone.
    return ['ENOENT', 'ENOTDIR', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '') ? undefined : path;
  }
}

/** Where the name itself stands: links are followed in the folders above it, as far as those exist. */
export function placeOf(path: string): string {
  const whole = resolve(path);
  const folder = dirname(whole);
  return folder === whole ? whole : join(targetOf(folder) ?? placeOf(folder), basename(whole));
}

/** Where a link leads, even if nothing is there. */
export const linkedPlace = (link: string): string => placeOf(resolve(dirname(placeOf(link)), readlinkSync(link)));

/** The nearest of `roots` that this absolute path is at or below. */
export function rootOf(path: string, roots: ReadonlySet<string> | ReadonlyMap<string, unknown>): string | undefined {
  if (roots.size === 0) return undefined;
  let root = path;
  while (!roots.has(root) && dirname(root) !== root) root = dirname(root);
  return roots.has(root) ? root : undefined;
}

/** Tells whether an absolute path is at or below one of these. */
export function below(paths: Iterable<string>): (path: string) => boolean {
  const roots = new Set(paths);
  return (path) => rootOf(path, roots) !== undefined;
}
