import { readFileSync } from 'node:fs';
import { checkOptions } from '../core/options/check.ts';
import type { Given } from '../core/options/option.ts';
import { packageFile } from '../files/package-file.node.ts';
import { writeFile } from '../files/write.node.ts';
import { SAVE_OPTIONS } from './options.ts';

export const pagePath = (): string => packageFile('dist', 'room.html');

/** The machine room as one HTML file, which works from disk and offline. */
export function roomPage(): string {
  return readFileSync(pagePath(), 'utf8');
}

/** Writes the page. Only `force` lets it replace a file that holds anything else. */
export function saveRoom(path: string, options?: Given<typeof SAVE_OPTIONS>): void {
  writeFile(path, roomPage(), checkOptions(SAVE_OPTIONS, options));
}
