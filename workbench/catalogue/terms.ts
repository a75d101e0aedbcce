import { stemmer as snowballFrench } from '@orama/stemmers/french';
import { stemmer as porter } from 'stemmer';
// The package's main file takes five times as long to load, and every command that reads a catalogue would pay.
import { eng } from 'stopword/dist/stopword.esm.min.mjs';
import type { Language } from '../core/words.ts';
import { looseKey } from './spelling.ts';

const STOP_WORDS = new Set(eng);

/** The words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
}

/** The project's stem of a word in lower case: Porter's for English, and Snowball's for French. */
export function stemOf(word: string, language: Language): string {
  // Orama's own English stemmer cuts "extraction" to "extrac", and so parts it from "extract".
  return language === 'fr' ? snowballFrench(word) : porter(word);
}

/** The English stem of a word, or nothing for an English stop word, a number or a single letter. */
export function termOf(word: string): string {
  const key = looseKey(word);
  return key.length < 2 || STOP_WORDS.has(key) || !/\p{L}/u.test(key) ? '' : stemOf(key, 'en');
}
