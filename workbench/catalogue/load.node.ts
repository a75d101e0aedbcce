import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../common/errors.ts';
import type { Collection } from './collection.ts';
import { checkSize } from './file-text.ts';
import { type CatalogueOptions, readCatalogue } from './read.ts';

/** Gives a file's bytes to `read`, and puts its path in front of any complaint. */
export function loadWith<T>(path: string, read: (bytes: Uint8Array) => T): T {
  try {
    const status = statSync(path);
    if (status.isDirectory()) throw new InputError('this is a folder, and a file is needed');
    checkSize(status.size);
    return read(readFileSync(path));
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}

export function loadCatalogue(path: string, options?: CatalogueOptions): Collection {
  return loadWith(path, (bytes) => readCatalogue(bytes, options));
}
