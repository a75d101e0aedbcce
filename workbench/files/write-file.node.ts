import { randomUUID } from 'node:crypto';
import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../core/errors.ts';

/**
 * Writes a file and its folders, so that a kill or a full disk leaves either the old file or the new one.
 * A symbolic link is followed, and a private file stays private.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new InputError(`${path} is not a file, so it is left as it is.`);
  const target = old ? realpathSync(path) : path;
  mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${randomUUID()}.draft`;
  try {
    writeFileSync(draft, content, { flush: true, mode: old && old.mode & 0o777 });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
