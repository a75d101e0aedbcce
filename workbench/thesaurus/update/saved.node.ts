import { existsSync } from 'node:fs';
import { loadWith } from '../../catalogue/text-file.node.ts';
import type { Collection } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import { writeWhole } from '../../files/write-file.node.ts';
import type { Thesaurus } from '../thesaurus.ts';
import { isSavedThesaurus, parseThesaurus, type SavedThesaurus, serialiseThesaurus } from './saved.ts';

export function loadThesaurus(path: string): SavedThesaurus {
  return loadWith(path, parseThesaurus);
}

/** Replaces a saved thesaurus, and no other kind of file. */
export function saveThesaurus(path: string, collection: Collection, thesaurus: Thesaurus): void {
  if (existsSync(path) && !loadWith(path, isSavedThesaurus)) {
    throw new InputError(`${path}: this file is not a saved thesaurus, so it is left as it is. Choose another name.`);
  }
  writeWhole(path, serialiseThesaurus(collection, thesaurus));
}
