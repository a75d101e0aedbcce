/** Each document as the terms of its title, its abstract and its keywords, in their order. */
import { looseKey } from '../../catalogue/spelling.ts';
import { languageOf } from '../../catalogue/terms.ts';
import { withRoom } from '../../catalogue/vocabulary.ts';
import { type Collection, documentId } from '../../core/collection.ts';
import type { Progress } from '../../core/progress.ts';
import { conceptKey } from '../../thesaurus/concepts/forms.ts';
import { Lexicon } from './lexicon.ts';

/** Ends a title or an abstract, so that no phrase runs on past it. */
export const BREAK = -1;

/** A term is a whole keyword, if its number is below `keywords.size`, or else the stem of a word. */
export interface Corpus {
  readonly collection: Collection;
  readonly names: readonly string[];
  /** By `keywordForm`. */
  readonly keywords: ReadonlyMap<string, number>;
  /** The terms of the words of each keyword. */
  readonly keywordWords: readonly (readonly number[])[];
  readonly lexicon: Lexicon;
  /** From `starts[d]`: the title, BREAK, the abstract, BREAK, then each keyword followed by its words. */
  readonly terms: Int32Array;
  readonly starts: Int32Array;
}

/** One key for a keyword's plural, and for its spellings with and without accents or hyphens. */
export const keywordForm = (spelling: string): string => looseKey(conceptKey(spelling));

function titleAndAbstract(collection: Collection, document: number): [title: string, abstract: string] {
  const { titles, texts, abstracts, reading } = collection;
  if (reading?.terms === 'keywords') return ['', ''];
  if (texts) {
    const end = texts[document].indexOf('\n');
    return [texts[document].slice(0, Math.max(0, end)), texts[document].slice(end + 1)];
  }
  const title = titles[document];
  const isMadeUp = title.startsWith('Document ') && title === `Document ${documentId(collection, document)}`;
  return [isMadeUp ? '' : title, abstracts?.[document] ?? ''];
}

export function corpusOf(collection: Collection, onProgress?: Progress): Corpus {
  const { titles, texts, abstracts = [], postings } = collection;
  // Terms that were taken from texts are read there again, with their repeats.
  const spellings = texts ? [] : collection.keywords;
  const names: string[] = [];
  const keywords = new Map<string, number>();
  const termOfKeyword = spellings.map((spelling) => {
    const form = keywordForm(spelling);
    if (!keywords.has(form)) keywords.set(form, names.push(spelling) - 1);
    return keywords.get(form) as number;
  });
  const lexicon = new Lexicon(languageOf(texts ?? titles, abstracts, spellings), names);
  const wordsOfSpelling = spellings.map((spelling) => {
    const words: number[] = [];
    lexicon.numberAll(spelling, (term) => words.push(term));
    return words;
  });
  const keywordWords: number[][] = [];
  termOfKeyword.forEach((term, keyword) => {
    keywordWords[term] ??= wordsOfSpelling[keyword];
  });

  const starts = new Int32Array(titles.length + 1);
  let terms = new Int32Array(4 * postings.length + 8 * titles.length);
  let end = 0;
  const add = (term: number): void => {
    if (end === terms.length) terms = withRoom(terms, end + 1);
    terms[end++] = term;
  };
  for (let document = 0; document < titles.length; document++) {
    if (document % 1024 === 0) onProgress?.('Reading the words', document, titles.length);
    for (const text of titleAndAbstract(collection, document)) {
      if (text !== '') lexicon.numberAll(text, add);
      add(BREAK);
    }
    for (let at = collection.starts[document]; !texts && at < collection.starts[document + 1]; at++) {
      add(termOfKeyword[postings[at]]);
      const words = wordsOfSpelling[postings[at]];
      for (let word = 0; word < words.length; word++) add(words[word]);
    }
    starts[document + 1] = end;
  }
  return { collection, names, keywords, keywordWords, lexicon, terms, starts };
}

export const termsOf = ({ terms, starts }: Corpus, document: number): Int32Array =>
  terms.subarray(starts[document], starts[document + 1]);

export function fieldsOf(corpus: Corpus, document: number): Record<'title' | 'abstract' | 'keywords', Int32Array> {
  const terms = termsOf(corpus, document);
  const [first, last] = [terms.indexOf(BREAK), terms.lastIndexOf(BREAK)];
  return {
    title: terms.subarray(0, first),
    abstract: terms.subarray(first + 1, last),
    keywords: terms.subarray(last + 1),
  };
}

/** How often a phrase stands in some terms. */
export function timesIn(terms: ArrayLike<number>, phrase: readonly number[]): number {
  let times = 0;
  for (let at = 0; at + phrase.length <= terms.length; at++) {
    let length = 0;
    while (length < phrase.length && terms[at + length] === phrase[length]) length++;
    if (length === phrase.length) times++;
  }
  return times;
}
