import { checkTarget } from '../files/replace.node.ts';
import { packPaths } from '../jobs/pack/folder.node.ts';
import type { Output } from './output.ts';

/** A pack is a folder, so its files are not among those that `--out` knows to spare. */
export function sparePack(folder: string, { path }: Output<string>): void {
  if (path !== undefined) checkTarget(path, { inputs: packPaths(folder) });
}
