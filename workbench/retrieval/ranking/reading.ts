/** A question as terms of an index. It may be a sentence, some words, or "keyword; keyword". */
import { type Index, isWeighed } from './bm25.ts';
import { keywordForm } from './corpus.ts';
import { wordsAsWritten } from './lexicon.ts';
import type { Weights } from './sparse.ts';

/** What stands between two semicolons or commas. */
export interface Part {
  /** The term of each telling word, or `undefined` where no document holds it. */
  readonly words: readonly (number | undefined)[];
  /** The keyword that the whole part spells. */
  readonly keyword?: number;
}

export interface Question {
  readonly parts: readonly Part[];
  /** How often each term was asked. */
  readonly counts: Weights;
  /** What the answer calls each: the keyword that it is a word of, or else the word as it was typed. */
  readonly labels: ReadonlyMap<number, string>;
  readonly unknown: readonly string[];
}

export const areKnown = (words: Part['words']): words is readonly number[] =>
  words.length > 0 && !words.includes(undefined);

export function readQuestion(index: Index, text: string): Question {
  const { lexicon, keywords, keywordWords, names } = index.corpus;
  const held = (term?: number): number | undefined => (term !== undefined && isWeighed(index, term) ? term : undefined);
  const keywordOf = (piece: string): number | undefined => held(keywords.get(keywordForm(piece)));
  const cut = (piece: string, mark: string): string[] => (keywordOf(piece) === undefined ? piece.split(mark) : [piece]);
  const hasTelling = wordsAsWritten(text).some((word) => lexicon.isTelling(word));
  const counts = new Map<number, number>();
  const labels = new Map<number, string>();
  const unknown = new Set<string>();
  const ask = (term: number, label: string): void => {
    counts.set(term, (counts.get(term) ?? 0) + 1);
    if (!labels.has(term)) labels.set(term, label);
  };

  const readPart = (piece: string): Part => {
    const keyword = keywordOf(piece);
    if (keyword !== undefined) {
      // "timesharing" is the keyword "time-sharing", and so asks for its two words.
      for (const term of [keyword, ...keywordWords[keyword]]) ask(term, names[keyword]);
      return { words: keywordWords[keyword], keyword };
    }
    const written = wordsAsWritten(piece).filter((word) => !hasTelling || lexicon.isTelling(word));
    const words = written.map((word) => {
      const term = held(lexicon.find(word));
      if (term !== undefined) ask(term, word);
      else if (hasTelling) unknown.add(word);
      return term;
    });
    return { words };
  };
  const parts = cut(text, ';')
    .flatMap((piece) => cut(piece, ','))
    .map(readPart)
    .filter(({ words, keyword }) => words.length > 0 || keyword !== undefined);
  return { parts, counts, labels, unknown: [...unknown] };
}
