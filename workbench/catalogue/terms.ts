import { stemmer } from 'stemmer';
// The package's main file takes five times as long to load, and every command that reads a catalogue would pay.
import { eng } from 'stopword/dist/stopword.esm.min.mjs';
import { looseKey } from './spelling.ts';

const STOP_WORDS = new Set(eng);

/** The words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
}

/** Porter's stem of a word, or nothing for an English stop word, a number or a single letter. */
export function termOf(word: string): string {
  const key = looseKey(word);
  return key.length < 2 || STOP_WORDS.has(key) || !/\p{L}/u.test(key) ? '' : stemmer(key);
}
