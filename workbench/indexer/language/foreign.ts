import { isCapitalised, type TaggedWord } from './language.ts';

const ENOUGH_WORDS = 1000;
const FEWEST_LETTERS = 25;
const LONGEST_SHORT_WORD = 4;
const MOST_UNKNOWN_LETTERS = 0.5;
const MOST_UNKNOWN_SHORT_WORDS = 0.2;
const OTHER_SCRIPT = /^[^\p{sc=Latin}\p{N}]{2}/u;

/** Tells a text in another language by the words that the lexicon lacks. Jargon lacks long ones only. */
export class ForeignWords {
  private words = 0;
  private otherScript = 0;
  private letters = 0;
  private unknownLetters = 0;
  private short = 0;
  private unknownShort = 0;

  add(sentence: readonly TaggedWord[]): void {
    // An abstract in another language may come first, so a long text is sampled for longer.
    if (this.words > ENOUGH_WORDS && !this.prevail()) return;
    for (const word of sentence) {
      if (word.tag === 'punctuation' || word.tag === 'number' || isCapitalised(word)) continue;
      const { length } = word.form;
      const unknown = word.unknown ? 1 : 0;
      this.words++;
      this.letters += length;
      this.unknownLetters += unknown * length;
      if (word.unknown && OTHER_SCRIPT.test(word.form)) this.otherScript += length;
      if (length > LONGEST_SHORT_WORD) continue;
      this.short++;
      this.unknownShort += unknown;
    }
  }

  prevail(): boolean {
    if (2 * this.otherScript > this.letters) return true;
    return (
      this.letters >= FEWEST_LETTERS &&
      this.unknownLetters > MOST_UNKNOWN_LETTERS * this.letters &&
      this.unknownShort >= MOST_UNKNOWN_SHORT_WORDS * this.short
    );
  }
}
