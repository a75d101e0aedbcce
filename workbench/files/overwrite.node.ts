/** What every `--out` may replace. */
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.ts';

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return first && second ? first.dev === second.dev && first.ino === second.ino : resolve(one) === resolve(other);
}

/** Refuses an `out` that is one of the command's other files, under any name. No option lifts this. */
export function checkNotInput(out: string | undefined, inputs: readonly (string | undefined)[]): void {
  if (out !== undefined && inputs.some((input) => input !== undefined && isSameFile(out, input))) {
    throw new InputError(`${out}: --out would overwrite a file that this command reads or saves. Choose another name.`);
  }
}

/**
 * Refuses to replace a file unless nothing is lost: it is empty, or holds `content` already. Its looks prove nothing,
 * since an earlier result may have been edited, and our CSV is like anyone's.
 */
export function checkReplaceable(path: string, content: string | Uint8Array, force = false): void {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status) return;
  if (!status.isFile()) throw new InputError(`${path} is not a file. Name one with --out.`);
  if (force || status.size === 0) return;
  if (status.size === Buffer.byteLength(content) && readFileSync(path).equals(Buffer.from(content))) return;
  throw new InputError(`${path} holds something else. Choose another --out, or add --force.`);
}
