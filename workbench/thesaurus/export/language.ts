import { languageOf } from '../../core/guess-language.ts';
import { tell } from '../../core/message.ts';
import { type Words, wordsIn } from '../../core/words.ts';
import { THESAURUS } from '../../report/wording/thesaurus.ts';
import type { View } from './view.ts';

/** The language tag of the user's labels, and the voice of our own words around them. */
export function voiceOf({ collection, options }: View): { tag: string; t: Words } {
  const { language, languageTag } = options;
  const tag = languageTag ?? language ?? languageOf(collection.keywords, collection.titles);
  if (!language && !languageTag) tell(options, THESAURUS.guessedLanguage({ tag }));
  return { tag, t: wordsIn(language ?? (/^fr\b/i.test(tag) ? 'fr' : 'en')) };
}
