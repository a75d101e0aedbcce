import { stemmer } from 'stemmer';
import { eng } from 'stopword';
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
