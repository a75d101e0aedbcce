/** The one rule for replacing a file: never an input, and without `force` only where nothing is lost. */
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { FILES } from '../report/wording/files.ts';
import { namingFile } from './faults.ts';

export interface Replacing {
  readonly force?: boolean;
  /** The files that the job reads or saves, which not even `force` replaces. */
  readonly inputs?: readonly (string | undefined)[];
}

const statusOf = (path: string) => namingFile(path, () => statSync(path, { throwIfNoEntry: false, bigint: true }));

/** Under any name: through a link, or in another letter case. */
export function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map(statusOf);
  return first && second ? first.dev === second.dev && first.ino === second.ino : resolve(one) === resolve(other);
}

/** The part of the rule that can be checked before the work starts. */
export function checkTarget(path: string, { inputs = [] }: Replacing): void {
  if (inputs.some((input) => input !== undefined && isSameFile(path, input))) {
    throw new InputError(FILES.isInput({ path }));
  }
  if (statusOf(path)?.isFile() === false) throw new InputError(FILES.notFile({ path }));
}

/** `isKept` says whether the old bytes can be spared. Their looks prove nothing, since a result may have been edited. */
export function checkReplaceable(path: string, replacing: Replacing, isKept: (old: Uint8Array) => boolean): void {
  checkTarget(path, replacing);
  if (replacing.force || !statusOf(path)?.size) return;
  if (!isKept(namingFile(path, () => readFileSync(path)))) throw new InputError(FILES.holdsOther({ path }));
}
