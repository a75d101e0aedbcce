/** The one reader of users' files. */
import { readFileSync, statSync } from 'node:fs';
import { checkValue } from '../core/options/check.ts';
import { PATH } from '../core/options/option.ts';
import { namingFile } from './faults.ts';
import { checkSize, fileText } from './text.ts';

function bytesOf(path: string, mostMegabytes?: number): Uint8Array {
  checkSize(statSync(path).size, mostMegabytes);
  return readFileSync(path);
}

// A function of its own, so that the bytes can be freed while the text is parsed.
const textOf = (path: string, mostMegabytes?: number): string => fileText(bytesOf(path, mostMegabytes));

/** Gives a file's bytes to `parse`, and puts its path in front of any complaint. */
export function readBytes<Result>(path: string, parse: (bytes: Uint8Array) => Result, mostMegabytes?: number): Result {
  return namingFile(checkValue('path', PATH, path), () => parse(bytesOf(path, mostMegabytes)));
}

/** The same for its text. */
export function readText<Result>(path: string, parse: (text: string) => Result, mostMegabytes?: number): Result {
  return namingFile(checkValue('path', PATH, path), () => parse(textOf(path, mostMegabytes)));
}
