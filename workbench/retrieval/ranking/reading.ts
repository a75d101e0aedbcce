/** A question as terms of an index. It may be a sentence, some words, or "keyword; keyword". */
import type { Index } from './bm25.ts';
import { findKeyword, wordsOfKeyword } from './corpus.ts';
import { wordsAsWritten } from './lexicon.ts';
import type { Weights } from './sparse.ts';

/** The term of each telling word, or `undefined` where no document holds it. */
export type Wording = readonly (number | undefined)[];

/** What stands between two semicolons or commas. */
export interface Part {
  /** As it was typed and, for a keyword, as the catalogue writes it: "timesharing" and "time-sharing". */
  readonly wordings: readonly Wording[];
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

export const areKnown = (words: Wording): words is readonly number[] => words.length > 0 && !words.includes(undefined);

export function readQuestion(index: Index, text: string): Question {
  const { lexicon, names } = index.corpus;
  const held = (term?: number): number | undefined => (term !== undefined && index.idfs[term] > 0 ? term : undefined);
  const keywordOf = (piece: string): number | undefined => held(findKeyword(index.corpus, piece));
  const cut = (piece: string, mark: string): string[] => (keywordOf(piece) === undefined ? piece.split(mark) : [piece]);
  const hasTelling = wordsAsWritten(text).some((word) => lexicon.isTelling(word));
  const counts = new Map<number, number>();
  const labels = new Map<number, string>();
  const unknown = new Set<string>();
  const ask = (term: number, label: string): void => {
    counts.set(term, (counts.get(term) ?? 0) + 1);
    if (!labels.has(term)) labels.set(term, label);
  };

  const tellingWords = (piece: string): string[] => {
    const words = wordsAsWritten(piece);
    return hasTelling && !/^\s*[A-Z]{2,}\s*$/.test(piece) ? words.filter((word) => lexicon.isTelling(word)) : words;
  };
  const askKeyword = (keyword: number, typed: Wording): Wording[] => {
    const usual = wordsOfKeyword(index.corpus, keyword);
    const wordings = areKnown(typed) && `${typed}` !== `${usual}` ? [typed, usual] : [usual];
    for (const term of new Set([keyword, ...wordings.flat()])) ask(term, names[keyword]);
    return wordings;
  };
  const readWord = (word: string): Wording => {
    const term = held(lexicon.find(word));
    const keyword = term === undefined ? keywordOf(word) : undefined;
    if (keyword !== undefined) return askKeyword(keyword, [])[0];
    if (term !== undefined) ask(term, word);
    else if (hasTelling) unknown.add(word);
    return [term];
  };
  const readPart = (piece: string): Part[] => {
    const [keyword, typed] = [keywordOf(piece), tellingWords(piece)];
    if (keyword === undefined) return typed.length > 0 ? [{ wordings: [typed.flatMap(readWord)] }] : [];
    const terms = typed.map((word) => held(lexicon.find(word)));
    return [{ keyword, wordings: askKeyword(keyword, terms) }];
  };
  const parts = cut(text, ';').flatMap((piece) => cut(piece, ',').flatMap(readPart));
  return { parts, counts, labels, unknown: [...unknown] };
}
