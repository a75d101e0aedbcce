/**
 * A pack on the host's disk: a folder whose newest `volume-N` holds the files. A job writes a whole new volume beside
 * it and renames it into place, which fails if another job took that number first. So there is no lock to go stale.
 */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { damaged, decodeLabel, decodePack, encodePack, LABEL_FILE } from './format.node.ts';
import type { Pack } from './pack.ts';

const DRAFT = '.essaim-draft-';
/** A draft this old belongs to a job that was killed. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export interface OpenedPack extends Pack {
  readonly volume: number;
}

const volumePath = (folder: string, volume: number): string =>
  join(folder, `volume-${String(volume).padStart(6, '0')}`);

function newestVolume(folder: string): number {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return Math.max(0, ...names.map((name) => Number(/^volume-(\d{6,})$/.exec(name)?.[1] ?? 0)));
}

/** Reads from the newest volume, starting again if another job replaces it meanwhile. */
function fromNewest<Result>(
  folder: string,
  use: (read: (name: string) => Uint8Array, volume: number) => Result,
): Result | undefined {
  for (;;) {
    const volume = newestVolume(folder);
    if (volume === 0) return undefined;
    const read = (name: string): Uint8Array => {
      const path = join(volumePath(folder, volume), name);
      if (!existsSync(path)) throw damaged(`${name} is missing`);
      return readFileSync(path);
    };
    try {
      return use(read, volume);
    } catch (error) {
      if (newestVolume(folder) !== volume) continue;
      throw error instanceof InputError ? new InputError(`${folder}: ${error.message}`) : error;
    }
  }
}

export function openPack(folder: string): OpenedPack {
  const pack = fromNewest(folder, (read, volume) => ({ ...decodePack(read), volume }));
  if (!pack)
    throw new InputError(
      `${folder}: ASTER has not filled a pack here. Run "essaim aster DECK --pack ${folder}" first.`,
    );
  return pack;
}

/** The volume that a new one would replace, or 0. Refuses a pack that is newer or unreadable, which may be precious. */
export function replaceableVolume(folder: string): number {
  return fromNewest(folder, (read, volume) => decodeLabel(read(LABEL_FILE)) && volume) ?? 0;
}

/** Stores the pack as the successor of `volume`. False, with nothing changed, if another job has replaced that one. */
export function commitPack(folder: string, pack: Pack, volume: number): boolean {
  mkdirSync(folder, { recursive: true });
  const draft = mkdtempSync(join(folder, DRAFT));
  const staged = join(draft, 'volume');
  try {
    mkdirSync(staged);
    for (const [name, bytes] of encodePack(pack)) writeFileSync(join(staged, name), bytes, { flush: true });
    if (newestVolume(folder) !== volume) return false;
    renameSync(staged, volumePath(folder, volume + 1));
  } catch (error) {
    if (newestVolume(folder) !== volume) return false;
    throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  if (volume > 0) rmSync(volumePath(folder, volume), { recursive: true, force: true });
  for (const name of readdirSync(folder).filter((entry) => entry.startsWith(DRAFT))) {
    const written = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > ABANDONED_AFTER_MS) rmSync(join(folder, name), { recursive: true, force: true });
  }
  return true;
}

/** Replaces whatever pack the folder holds. */
export function savePack(folder: string, pack: Pack): void {
  while (!commitPack(folder, pack, replaceableVolume(folder)));
}
