/** Numbers words by their stems, whatever their accents and letter case. */
import { looseKey } from '../../catalogue/spelling.ts';
import { isFunctionWord, stemOf } from '../../catalogue/terms.ts';
import type { Language } from '../../core/words.ts';

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:\+\+|#)?/gu;
/** Letters that are no words: "l'", "'s", and those of "e.g." and "J. Smith". Those of "R" and "K-12" are. */
const STRAY =
  /(?<![\p{L}\p{N}])(?:(?:[cdjlmnst]|\p{L}*qu)['’](?=\p{L})|\p{L}\.(?=.))|['’](?:[stdm]|ll|ve|re)(?!\p{L})/gisu;

const FUNCTION_WORD = -1;

/** Capitals mark an acronym, such as IT or DES, only in a text that has small letters too. */
export function wordsAsWritten(text: string): string[] {
  const cased = /[a-z]/.test(text) ? text : text.toLowerCase();
  return (/['’.]/.test(cased) ? cased.replace(STRAY, ' ') : cased).match(WORD) ?? [];
}

const isAcronym = (word: string): boolean => /^[A-Z]{2}/.test(word);

/** Snowball knows these French endings by their accents, which people leave out. */
const withAccentedEnding = (key: string): string =>
  key.replace(/(?<=it)e(?=s?$)|e(?=es?$)/, 'é').replace(/(?<=i)e(?=res?$)/, 'è');

export class Lexicon {
  private readonly bySpelling = new Map<string, number>();
  private readonly byStem = new Map<string, number>();

  /** `names` gains the first spelling of each new stem, whose number is its place there. */
  constructor(
    private readonly language: Language,
    private readonly names: string[],
  ) {}

  isTelling(word: string): boolean {
    return isAcronym(word) || !isFunctionWord(looseKey(word), this.language);
  }

  find(word: string): number | undefined {
    return this.byStem.get(this.stem(word));
  }

  /** Gives `add` the number of each telling word of a text or, if it has none, of each word. */
  numberAll(text: string, add: (term: number) => void): void {
    const words = wordsAsWritten(text);
    let hasTelling = false;
    for (const word of words) {
      let term = this.bySpelling.get(word);
      if (term === undefined) {
        term = this.isTelling(word) ? this.learn(word) : FUNCTION_WORD;
        this.bySpelling.set(word, term);
      }
      if (term === FUNCTION_WORD) continue;
      hasTelling = true;
      add(term);
    }
    if (!hasTelling) for (const word of words) add(this.learn(word));
  }

  private stem(word: string): string {
    const key = looseKey(word);
    if (/\d/.test(key)) return key;
    return this.language === 'fr' ? looseKey(stemOf(withAccentedEnding(key), 'fr')) : stemOf(key, 'en');
  }

  private learn(word: string): number {
    const stem = this.stem(word);
    let term = this.byStem.get(stem);
    if (term === undefined) {
      term = this.names.push(isAcronym(word) ? word : word.toLowerCase()) - 1;
      this.byStem.set(stem, term);
    }
    return term;
  }
}
