import { isKnownCode, type Message, say } from '../core/message.ts';
import { checkValue } from '../core/options/check.ts';
import { objectKind } from '../core/options/option.ts';
import { language } from '../core/options/shared.ts';
import { WANTED } from '../core/options/wording.ts';
import { type Language, wordsIn } from '../core/words.ts';

const MESSAGE = objectKind<Message>(({ code }) => isKnownCode(code), WANTED.message());

/** The sentence of a message that the library gave. */
export function wordMessage(message: Message, wanted: Language = 'en'): string {
  return say(checkValue('message', MESSAGE, message), wordsIn(checkValue('language', language.kind, wanted)));
}
