import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { packageFile } from '../files/package-file.node.ts';
import { writeWhole } from '../files/write-file.node.ts';

/** How every release's page starts, which is how a file is known to be ours. */
export const PAGE_HEAD =
  '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="essaim room">';

export const pagePath = (): string => packageFile('dist', 'room.html');

/** The machine room as one HTML file, which works from disk and offline. */
export function roomPage(): string {
  return readFileSync(pagePath(), 'utf8');
}

function isRoomPage(path: string): boolean {
  const head = Buffer.alloc(PAGE_HEAD.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, head);
  } finally {
    closeSync(file);
  }
  return head.toString() === PAGE_HEAD;
}

/** Writes the page. It replaces an earlier copy of itself, and any other file only with `force`. */
export function saveRoom(path: string, { force = false }: { readonly force?: boolean } = {}): void {
  if (existsSync(path)) {
    if (!statSync(path).isFile()) throw new InputError(`${path} is not a file. Name one, such as room.html.`);
    if (!force && !isRoomPage(path))
      throw new InputError(`${path} holds something else. Choose another --out, or add --force.`);
  }
  writeWhole(path, roomPage());
}
