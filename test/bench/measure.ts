import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { env } from '../support/env.ts';
import { findProgram } from '../support/needs.ts';

/** A folder that lasts as long as the benchmarks. */
export const workFolder = mkdtempSync(join(tmpdir(), 'essaim-bench-'));
process.on('exit', () => rmSync(workFolder, { recursive: true, force: true }));

export const essaimCommand = [process.execPath, fileURLToPath(new URL('../../dist/essaim.js', import.meta.url))];

const gnuTime = findProgram('/usr/bin/time');

/** Wall time of a whole process, and its peak memory where GNU time is installed. `stdin` and `stdout` are paths. */
export function measure(command, { cwd = workFolder, stdin = '/dev/null', stdout = '/dev/null' } = {}) {
  const report = join(workFolder, 'peak');
  const [program, ...args] = gnuTime ? [gnuTime, '-f', '%M', '-o', report, ...command] : command;
  const files = [openSync(stdin, 'r'), openSync(stdout, 'w')];
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { cwd, stdio: [...files, 'pipe'], maxBuffer: 2 ** 28, env });
  const seconds = (performance.now() - start) / 1000;
  for (const file of files) closeSync(file);
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  return { seconds, megabytes: gnuTime ? Number(readFileSync(report, 'utf8')) / 1024 : Number.NaN };
}

/** Runs the contenders in turn, several times, and keeps each one's median run. */
export function sideBySide(contenders, rounds = 3) {
  const runs = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [i, run] of contenders.entries()) runs[i].push(run());
  return runs.map((all) => all.sort((a, b) => a.seconds - b.seconds)[Math.floor(rounds / 2)]);
}

export const show = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
