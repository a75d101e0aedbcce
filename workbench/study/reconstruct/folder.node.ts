/** A reconstruction on disk: two decks and a manifest in one folder. */

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { digest } from '../../files/digest.node.ts';
import { writeWhole } from '../../files/write-file.node.ts';
import type { Reconstruction } from './manifest.ts';

const MANIFEST = 'manifest.json';
const DECKS = { asterDeck: 'aster.deck', searchDeck: 'search.deck' } as const;

const read = (folder: string, file: string): string => readFileSync(join(folder, file), 'utf8');

/** Makes the folder, and refuses it if saving would replace anything but an unedited reconstruction. */
export function prepareReconstructionFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const manifest = existsSync(join(folder, MANIFEST)) ? read(folder, MANIFEST) : '';
  const isOurs = (file: string): boolean =>
    manifest.includes(file === MANIFEST ? '"notice": "A reconstruction' : digest(read(folder, file)));
  const foreign = [MANIFEST, ...Object.values(DECKS)].find((file) => existsSync(join(folder, file)) && !isOurs(file));
  if (foreign) {
    throw new InputError(
      `${join(folder, foreign)} is not a reconstruction's, or has been edited. Move it, or choose another folder.`,
    );
  }
}

export function saveReconstruction(folder: string, { asterDeck, searchDeck, manifest }: Reconstruction): void {
  prepareReconstructionFolder(folder);
  const sha256 = { [DECKS.asterDeck]: digest(asterDeck), [DECKS.searchDeck]: digest(searchDeck) };
  writeWhole(join(folder, DECKS.asterDeck), asterDeck);
  writeWhole(join(folder, DECKS.searchDeck), searchDeck);
  writeWhole(join(folder, MANIFEST), `${JSON.stringify({ ...manifest, sha256 }, null, 2)}\n`);
}

export function loadReconstruction(folder: string): Reconstruction {
  const { sha256: _, ...manifest } = JSON.parse(read(folder, MANIFEST));
  return { asterDeck: read(folder, DECKS.asterDeck), searchDeck: read(folder, DECKS.searchDeck), manifest };
}
