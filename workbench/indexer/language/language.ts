export type LanguageCode = 'fr' | 'en';

/** A `name` is a proper noun, and a `coordinator` is "and" or "or". */
export type WordTag = 'noun' | 'name' | 'adjective' | 'coordinator' | 'verb' | 'number' | 'punctuation' | 'other';

export interface TaggedWord {
  readonly form: string;
  /** In lower case. */
  readonly lemma: string;
  readonly tag: WordTag;
  /** The lexicon lacks this word, so its tag and lemma are guesses. */
  readonly unknown: boolean;
  /** The singular of a feminine form whose lemma is the masculine. */
  readonly feminine?: string;
}

export interface Language {
  readonly code: LanguageCode;
  /** The words of each sentence. */
  tag(text: string): TaggedWord[][];
  /** Whether the word at this place is on the stop list. */
  isEmpty(sentence: readonly TaggedWord[], at: number): boolean;
}

export function isCapitalised({ form }: TaggedWord): boolean {
  const code = form.charCodeAt(0);
  return (code >= 65 && code <= 90) || (code >= 192 && code <= 222);
}

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** The likely singular of a word that no lexicon lists. */
export const withoutPlural = (word: string): string =>
  word.length > 3 ? word.replace(/(?<![suiè])s$|(?<=eau)x$/, '') : word;

const SAMPLE_LENGTH = 200;
const CLEAR_LEAD = 60;
/** One passage may be a quotation, and must not decide alone. */
const MOST_LEAD_OF_ONE = 30;
const FRENCH_SIGNS = /\b(?:l[ea]|les|d[eu]|des|une?|et|est|en|aux?|dans|pour|sur|qu[ei])\s|\b[ld]['’]|[éèàç]/gi;
const ENGLISH_SIGNS =
  /\b(?:the|of|and|is|are|was|to|in|with|for|that|by|from|it|this|ha[sd]|have)\s|(?<=in)g\b|(?<=e)d\b|[wk]|gh|(?<=\w)y\b/gi;

/** By length, so that a function word outweighs a letter. */
const evidence = (text: string, signs: RegExp): number => text.match(signs)?.join('').length ?? 0;

/** French unless the text looks more like English. It is read only until one of the two has a clear lead. */
export function detectLanguage(passages: readonly { readonly text: string }[]): LanguageCode {
  let englishLead = 0;
  // The middle first: a French article may open with an abstract or a banner in English.
  const middle = passages.length >> 1;
  for (let i = 0; i < passages.length && Math.abs(englishLead) < CLEAR_LEAD; i++) {
    const sample = `${passages[(middle + i) % passages.length].text.slice(0, SAMPLE_LENGTH)} `;
    const lead = evidence(sample, ENGLISH_SIGNS) - evidence(sample, FRENCH_SIGNS);
    englishLead += Math.max(-MOST_LEAD_OF_ONE, Math.min(MOST_LEAD_OF_ONE, lead));
  }
  return englishLead > 0 ? 'en' : 'fr';
}
