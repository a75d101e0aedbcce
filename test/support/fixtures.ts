import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (path) => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));
export const fixture = (path) => readFileSync(fixturePath(path), 'utf8');
export const linesOf = (text) => text.replace(/\n$/, '').split('\n');

/** The rows of a table of vectors, without its heading. */
export const vectors = (name) =>
  linesOf(fixture(`vectors/${name}`))
    .slice(1)
    .map((row) => row.split('\t'));
export const word = (digits) => Number.parseInt(digits.slice(0, 8), 16) | 0;
