/** Writes a report's files, and replaces only what an earlier report wrote and nobody has changed since. */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { digest } from '../../../files/digest.node.ts';
import { writeWhole } from '../../../files/write-file.node.ts';
import type { Report } from '../report.ts';
import { reportFiles } from './files.ts';

/** The digest of each file that a report has written in this folder, one to a line. */
const RECORD = '.essaim-replay';

/** Returns the paths within the folder. */
export async function saveReport(folder: string, report: Report): Promise<string[]> {
  const files = await reportFiles(report);
  const record = join(folder, RECORD);
  const ours = new Set(existsSync(record) ? readFileSync(record, 'utf8').split('\n') : []);
  for (const [name, content] of files) {
    const path = join(folder, name);
    ours.add(digest(content));
    if (existsSync(path) && !ours.has(digest(readFileSync(path)))) {
      throw new InputError(
        `${path} was not written by a replay, or has been edited. Move it, or choose another folder.`,
      );
    }
  }
  // First, so that a run that is cut short can be run again.
  writeWhole(record, [...ours].join('\n'));
  for (const [name, content] of files) writeWhole(join(folder, name), content);
  return [...files.keys()];
}
