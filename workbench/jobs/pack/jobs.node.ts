/** ASTER and SEARCH on a pack folder, which changes only if the job succeeds. */
import { type AsterResult, runAster } from '../aster.ts';
import type { JobOptions } from '../job.ts';
import { runSearchJob, type SearchJobOptions } from '../search.ts';
import { commitPack, openPack, replaceableVolume, savePack } from './folder.node.ts';
import type { Pack } from './pack.ts';

export function runAsterOnFolder(deck: string, folder: string, options: JobOptions = {}): AsterResult {
  // A folder that cannot take the pack is better refused before a long job than after it.
  replaceableVolume(folder);
  const result = runAster(deck, options);
  savePack(folder, result.pack);
  return result;
}

export function runSearchOnFolder(
  deck: string,
  folder: string,
  options: SearchJobOptions = {},
): ReturnType<typeof runSearchJob> & { readonly given: Pack } {
  const given = openPack(folder);
  const result = runSearchJob(deck, given, options);
  // Completing the documents rewrites their rows, and so can a wrong NBDOC in an unchecked deck. The user's own stay.
  if (changedRows(given, result.pack)) return { ...result, given };
  // If another job got there first, this one counts as having run before it, and its tree is not needed.
  commitPack(folder, result.pack, given.volume);
  return { ...result, given };
}

function changedRows({ files, label }: Pack, after: Pack): boolean {
  return after.files.NFICH5.records
    .slice(0, label.documents + 1)
    .some((record, number) => record !== files.NFICH5.records[number]);
}
