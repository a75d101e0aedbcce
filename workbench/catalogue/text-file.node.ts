import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { checkSize, fileText } from '../files/text.ts';

// A function of its own, so that the bytes can be freed while the text is parsed.
const textOf = (path: string): string => fileText(readFileSync(path));

/** Gives a file's text to `parse`, and puts its path in front of any complaint. */
export function loadWith<T>(path: string, parse: (text: string) => T): T {
  try {
    const status = statSync(path);
    if (status.isDirectory()) throw new InputError('this is a folder, and a file is needed');
    checkSize(status.size);
    return parse(textOf(path));
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}
