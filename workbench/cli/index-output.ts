/** Where the results of `essaim index` and `essaim map` go. */
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { resolve, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { checkReplaceable } from '../files/overwrite.node.ts';
import { writeWhole } from '../files/write-file.node.ts';
import { formatOfName } from '../indexer/read/read.node.ts';
import { note, output } from './terminal.ts';

const CHUNK_LENGTH = 64 * 1024;

const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** Refuses an `--out` that is one of the inputs, or a document in one of the input folders. */
export function checkOut(out: string | undefined, inputs: readonly (string | undefined)[]): void {
  if (out === undefined) return;
  const target = real(out);
  const isRead = (input: string): boolean =>
    target === input || (target.startsWith(input + sep) && formatOfName(target) !== undefined);
  if (inputs.some((input) => input !== undefined && isRead(real(input))))
    throw new InputError(`${out}: --out names a file that this command would read. Choose another name or folder.`);
}

/** Writes a result as it comes, so that its size does not matter. A file appears only once it is whole. */
export async function deliver(
  pieces: AsyncIterable<string> | Iterable<string>,
  { out, force }: { readonly out?: string; readonly force?: boolean },
): Promise<void> {
  const draft = out === undefined ? undefined : `${out}.${process.pid}.draft`;
  const write = (text: string): void => (draft ? appendFileSync(draft, text) : output(text));
  try {
    if (draft) writeWhole(draft, '');
    // A private file stays private, from the first byte on.
    if (draft && out && existsSync(out)) chmodSync(draft, (statSync(out).mode & 0o777) | 0o200);
    let chunk = '';
    let isEmpty = true;
    for await (const piece of pieces) {
      isEmpty = false;
      chunk += piece;
      if (chunk.length < CHUNK_LENGTH) continue;
      write(chunk);
      chunk = '';
      if (process.stdout.writableNeedDrain) await new Promise((drained) => process.stdout.once('drain', drained));
    }
    write(chunk);
    if (!draft || out === undefined || isEmpty) return;
    if (existsSync(out)) checkReplaceable(out, force ? '' : readFileSync(draft), force);
    renameSync(draft, real(out));
    note(`Wrote ${out}.`);
  } finally {
    if (draft) rmSync(draft, { force: true });
  }
}
