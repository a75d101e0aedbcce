import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in ../shared, the folder of sources and public data that a fresh clone lacks. */
export const shared = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

export const hasShared = existsSync(shared('README.md'));

/** The full path of a program on PATH, or undefined. */
export const findProgram = (name) =>
  spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout?.trim() || undefined;
