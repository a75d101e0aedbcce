/** Tells French from English, by function words and letters that one of them favours. */
import type { Language } from './words.ts';

const SAMPLE_LENGTH = 200;
const SAMPLED_TEXTS = 100;
const CLEAR_LEAD = 60;
/** One passage may be a quotation, and must not decide alone. */
const MOST_LEAD_OF_ONE = 30;
const FRENCH_SIGNS = /\b(?:l[ea]|les|d[eu]|des|une?|et|est|en|aux?|dans|pour|sur|qu[ei])\s|\b[ld]['’]|[éèêàâîôûç]/gi;
const ENGLISH_SIGNS =
  /\b(?:the|of|and|is|are|was|to|in|with|for|that|by|from|it|this|ha[sd]|have)\s|(?<=in)g\b|(?<=e)d\b|[wk]|gh|(?<=\w)y\b/gi;

/** By length, so that a function word outweighs a letter. */
const evidence = (text: string, signs: RegExp): number => text.match(signs)?.join('').length ?? 0;

function englishLead(text: string): number {
  const sample = `${text.slice(0, SAMPLE_LENGTH)} `;
  const lead = evidence(sample, ENGLISH_SIGNS) - evidence(sample, FRENCH_SIGNS);
  return Math.max(-MOST_LEAD_OF_ONE, Math.min(MOST_LEAD_OF_ONE, lead));
}

/** The language of one document, which is read only until one of the two has a clear lead. French wins a tie. */
export function detectLanguage(passages: readonly { readonly text: string }[]): Language {
  let lead = 0;
  // The middle first: a French article may open with an abstract or a banner in English.
  const middle = passages.length >> 1;
  for (let i = 0; i < passages.length && Math.abs(lead) < CLEAR_LEAD; i++) {
    lead += englishLead(passages[(middle + i) % passages.length].text);
  }
  return lead > 0 ? 'en' : 'fr';
}

/** The language of most of a catalogue's titles, abstracts or keywords, by an even sample. English wins a tie. */
export function languageOf(...lists: readonly (readonly string[])[]): Language {
  let lead = 0;
  for (const texts of lists) {
    for (let at = 0; at < texts.length; at += Math.ceil(texts.length / SAMPLED_TEXTS)) {
      lead += englishLead(texts[at]);
    }
  }
  return lead < 0 ? 'fr' : 'en';
}
