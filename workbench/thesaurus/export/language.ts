/** The language of a thesaurus's labels. */
import { tell } from '../../core/message.ts';
import { type Language, type Words, wordsIn } from '../../core/words.ts';
import { THESAURUS } from '../../report/wording/thesaurus.ts';
import type { View } from './view.ts';

const SAMPLE = 2000;

/** Little words and endings that the other language lacks. */
const SIGNS: Readonly<Record<Language, RegExp>> = {
  en: /(?<!\p{L})(?:the|of|and|for|in|with|to)(?!\p{L})|(?:ing|[^a]y|ics?|ed|al)(?!\p{L})|w|th(?!\p{L})/gu,
  fr: /(?<!\p{L})(?:les?|la|des?|du|et|une?|pour|dans|sur|aux?)(?!\p{L})|(?<!\p{L})[ld]['’]|(?:ique|eur|ie|aire|eau)s?(?!\p{L})|[éèêàçôîûœ]/gu,
};

/** The keywords decide; the titles, which may be in another language, count for less. */
function guessLanguage({ collection: { keywords, titles } }: View): Language {
  const [ofKeywords, ofTitles] = [keywords, titles].map((texts) => {
    const sample = texts.slice(0, SAMPLE).join('\n').toLowerCase();
    const [french, english] = [SIGNS.fr, SIGNS.en].map((signs) => sample.match(signs)?.length ?? 0);
    return (french - english) / (french + english + 1);
  });
  return 2 * ofKeywords + ofTitles > 0 ? 'fr' : 'en';
}

/** The tag of the user's labels, and the voice of our own words around them. */
export function languageOf(view: View): { tag: string; t: Words } {
  const { language, languageTag } = view.options;
  const tag = languageTag ?? language ?? guessLanguage(view);
  if (!language && !languageTag) tell(view.options, THESAURUS.guessedLanguage({ tag }));
  return { tag, t: wordsIn(language ?? (/^fr\b/i.test(tag) ? 'fr' : 'en')) };
}
