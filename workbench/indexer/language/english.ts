import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';
import { EMPTY_WORDS, NEVER_NOUNS, singularOf } from './english-words.ts';
import { type Language, type TaggedWord, type WordTag, wordSet } from './language.ts';

const TAGS: Record<string, WordTag> = {
  NOUN: 'noun',
  PROPN: 'name',
  ADJ: 'adjective',
  VERB: 'verb',
  AUX: 'verb',
  NUM: 'number',
  PUNCT: 'punctuation',
  SYM: 'punctuation',
};

/** The tagger slows down sharply on a very long run of characters, which is no word anyway. */
const NO_WORD = /\S{60,}/g;
/** The underscore of "max_length" stays, or its two parts would be welded. */
const EMPHASIS = /\*|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;
const LETTER = /\p{L}/u;
const WORD_OR_NUMBER = /^[\p{L}\d][\p{L}\d.]*$/u;
const CAPITALISED = /^\p{Lu}[\p{Ll}-]+$/u;
const COMMON_ENDING = /(?:ic|al|ive|ous|[st]ion|ing|ity|ed|ble|ment|nc[ey])s?$/;
const AFTER_NOUN = wordSet('of is are was were has have can may will in for to and or');
const BEFORE_NOUN = wordSet('the its their our your of');
const OPENERS = wordSet(': " “');
const STOPS = wordSet('. ! ? ... etc.');
const SHORTENED = wordSet('Fig fig Figs Eq eq No no Vol vol Sec Ref Ch al');
const REMEMBERED_WORDS = 50_000;

/** With the fields of a French word, since code that meets one shape of object runs faster. */
const tagged = (form: string, lemma: string, tag: WordTag, unknown: boolean): TaggedWord => ({
  form,
  lemma,
  tag,
  unknown,
  feminine: undefined,
});

/** The tagger cuts "well-known", "3D" and "Node.js" in pieces, which mean little alone. */
function joined(first: TaggedWord, joint: string, last: TaggedWord): TaggedWord {
  const form = first.form + joint + last.form;
  const unknown = first.unknown && last.unknown;
  const lower = form.toLowerCase();
  if (joint !== '-' || last.tag === 'number') {
    const tag = /\p{Lu}/u.test(form) ? 'name' : /\d/.test(form) ? 'number' : 'punctuation';
    return tagged(form, lower, tag, unknown);
  }
  if (last.tag === 'noun') return tagged(form, `${first.form.toLowerCase()}-${last.lemma}`, 'noun', unknown);
  return tagged(form, lower, last.tag === 'name' ? 'name' : 'adjective', unknown);
}

export function english(): Language {
  const nlp = winkNLP(model, ['pos']);
  const { its } = nlp;
  const lexicon = nlp.readDoc('');
  const isKnown = (lower: string): boolean => !lexicon.isOOV(lower);
  const lastOf = (text: string, property: unknown): string =>
    nlp
      .readDoc(text)
      .tokens()
      .out(property as ItsFunction<string>)
      .at(-1) as string;
  const remembered = new Map<string, Record<string, TaggedWord>>();

  /** `partOfSpeech` is the tagger's name for it. The empty one stands for that of the word alone, in lower case. */
  function learn(form: string, partOfSpeech: string): TaggedWord {
    const lower = form.toLowerCase();
    // The tag that the tagger gives to digits depends on the texts that it has read before.
    if (!LETTER.test(form) || /[@/]/.test(form))
      return tagged(form, lower, /^\d/.test(form) ? 'number' : 'punctuation', false);
    const unknown = !isKnown(lower) && !isKnown(singularOf(lower, lower, isKnown));
    if (partOfSpeech === '' && unknown && !COMMON_ENDING.test(lower)) return tagged(form, lower, 'name', unknown);
    const tag =
      lower === 'and' || lower === 'or' ? 'coordinator' : (TAGS[partOfSpeech || lastOf(lower, its.pos)] ?? 'other');
    if (/^[A-Z]{2,}s$/.test(form)) return tagged(form, lower.slice(0, -1), 'name', unknown);
    if (tag !== 'noun') return tagged(form, lower, tag, unknown);
    return tagged(
      form,
      singularOf(lower, unknown ? lower : lastOf(`of the ${lower}`, its.lemma), isKnown),
      tag,
      unknown,
    );
  }

  function wordOf(form: string, partOfSpeech: string): TaggedWord {
    if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
    let readings = remembered.get(form);
    if (!readings) {
      readings = {};
      remembered.set(form, readings);
    }
    readings[partOfSpeech] ??= learn(form, partOfSpeech);
    return readings[partOfSpeech];
  }

  /** The tagger takes any capital for a name's, even at the start of a sentence. */
  function opening(form: string, next = '', nextPart = ''): TaggedWord {
    const word = wordOf(form, CAPITALISED.test(form) && nextPart !== 'PROPN' ? '' : 'PROPN');
    const isSubject = AFTER_NOUN.has(next) || nextPart === 'VERB' || (form.endsWith('s') && !form.endsWith('ss'));
    return word.tag === 'verb' && isSubject && !form.endsWith('ed') ? wordOf(form, 'NOUN') : word;
  }

  function tag(text: string): TaggedWord[][] {
    const document = nlp.readDoc(text.normalize().replace(NO_WORD, ',').replace(EMPHASIS, '').replaceAll('’', "'"));
    const tokens = document.tokens();
    const [forms, parts, spaces] = [its.value, its.pos, its.precedingSpaces].map((property) =>
      tokens.out(property as ItsFunction<string>),
    );
    const touches = (i: number): boolean => !spaces[i] && WORD_OR_NUMBER.test(forms[i] ?? '');

    /** In "machine learning to", unlike "a system solving the problem", the verb has no object. */
    const endsCompound = (i: number): boolean =>
      parts[i - 1] === 'NOUN' &&
      forms[i].endsWith('ing') &&
      (parts[i + 1] === undefined ||
        parts[i + 1] === 'PUNCT' ||
        parts[i + 1] === 'AUX' ||
        AFTER_NOUN.has(forms[i + 1])) &&
      !forms[i - 1].endsWith('s') &&
      !NEVER_NOUNS.has(forms[i]);

    /** The tagger knows "analyses" and "caches" only as verbs. */
    const isPluralNoun = (i: number): boolean =>
      /[^s]s$/.test(forms[i]) && (parts[i - 1] === 'ADJ' || BEFORE_NOUN.has(forms[i - 1]?.toLowerCase()));

    /** The tagger keeps an abbreviation with its stop, and the stop in "Node.js" has no space after it. */
    const endsSentence = (i: number): boolean =>
      STOPS.has(forms[i]) &&
      !SHORTENED.has(forms[i - 1]) &&
      !STOPS.has(forms[i + 1]) &&
      !/^\p{Ll}/u.test(forms[i + 1]) &&
      !(touches(i + 1) && /^\d/.test(forms[i + 1]));

    const spans: [first: number, last: number][] = [];
    for (let first = 0, i = 0; i < forms.length; i++) {
      if (i < forms.length - 1 && !endsSentence(i)) continue;
      spans.push([first, i]);
      first = i + 1;
    }
    return spans.map(([first, last]) => {
      const words: TaggedWord[] = [];
      for (let i = first; i <= last; i++) {
        const [form, before] = [forms[i], words.at(-1)];
        const follows = before !== undefined && !spaces[i] && before.tag !== 'punctuation';
        let word: TaggedWord;
        if (follows && (form === '-' || form === '.') && i < last && touches(i + 1))
          word = joined(words.pop() as TaggedWord, form, wordOf(forms[++i], parts[i]));
        else if (follows && (touches(i) ? /\d/.test(form + before.form) : /^[A-Z]\+?[+#]$/.test(before.form + form)))
          word = joined(words.pop() as TaggedWord, '', wordOf(form, parts[i]));
        else if (parts[i] === 'PROPN' && (!before || OPENERS.has(before.form)))
          word = opening(form, forms[i + 1], parts[i + 1]);
        else word = wordOf(form, parts[i] === 'VERB' && (endsCompound(i) || isPluralNoun(i)) ? 'NOUN' : parts[i]);
        words.push(word);
      }
      return words;
    });
  }

  return { code: 'en', tag, isEmpty: (sentence, at) => EMPTY_WORDS.has(sentence[at].lemma) };
}
