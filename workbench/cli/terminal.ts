/** Results go to stdout; messages and progress go to stderr. */
import { chalkStderr } from 'chalk';
import type { Progress } from '../common/progress.ts';

const BAR_WIDTH = 30;
const interactive = process.stderr.isTTY;
let barShown = false;

function clearBar(): void {
  if (barShown) process.stderr.write('\r\x1b[K');
  barShown = false;
}
process.on('exit', clearBar);

/** Users' text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, '\ufffd');
}

export function output(result: string | Uint8Array): void {
  clearBar();
  process.stdout.write(result);
}

export function outputJson(result: unknown): void {
  output(`${JSON.stringify(result)}\n`);
}

function say(message: string, paint: (text: string) => string): void {
  clearBar();
  process.stderr.write(`${paint(printable(message))}\n`);
}

export const note = (message: string): void => say(message, chalkStderr.dim);
export const warn = (message: string): void => say(message, chalkStderr.yellow);
export const complain = (message: string): void => say(`essaim: ${message}`, chalkStderr.red);

/** A bar on a terminal, or an occasional line in a log. A short job shows neither. */
export function progressBar(): Progress {
  let due = performance.now() + (interactive ? 400 : 3000);
  return (stage, done, total) => {
    const now = performance.now();
    if (now < due) return;
    due = now + (interactive ? 100 : 5000);
    const share = total > 0 ? Math.min(1, done / total) : 0;
    const percent = `${Math.floor(100 * share)}%`;
    if (!interactive) return note(`${stage}: ${percent}`);
    const filled = Math.round(share * BAR_WIDTH);
    const bar = chalkStderr.cyan('█'.repeat(filled)) + chalkStderr.dim('░'.repeat(BAR_WIDTH - filled));
    const room = Math.max(10, (process.stderr.columns || 80) - BAR_WIDTH - 7);
    process.stderr.write(`\r\x1b[K${bar} ${percent.padStart(4)} ${printable(stage).slice(0, room)}`);
    barShown = true;
  };
}
