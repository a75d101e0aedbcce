import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { env } from './env.ts';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const bin = join(root, 'dist/essaim.js');

/** Runs the built command as a user would. */
export const essaim = (args, options = {}) =>
  spawnSync(process.execPath, [bin, ...args], { cwd: root, env, encoding: 'utf8', maxBuffer: 2 ** 30, ...options });

/** An empty folder that lasts for the current test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'essaim-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
