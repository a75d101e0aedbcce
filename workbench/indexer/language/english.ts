import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';
import { type Language, type TaggedWord, type WordTag, withoutPlural, wordSet } from './language.ts';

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

/** The stop list: nouns and adjectives that say nothing of a subject. */
const EMPTY_WORDS = wordSet(`fact thing case example instance way manner kind sort type time place side part whole rest
  end beginning moment number amount lot total dozen hundred thousand million billion half third quarter percent year
  month week day hour minute morning evening today yesterday tomorrow monday tuesday wednesday thursday friday saturday
  sunday january february march april may june july august september october november december mr. mrs. ms. dr. people
  person one something anything nothing everything someone anyone everyone other same such certain various different
  several many much more most few less least only own first second last next following previous present possible
  necessary able responsible due further additional entire e.g. i.e. etc.`);

/** The tagger slows down sharply on a very long run of characters, which is no word anyway. */
const NO_WORD = /\S{60,}/g;
const LETTER = /\p{L}/u;

/** The tagger cuts "well-known" in three, and the parts mean little alone. */
function hyphenated(first: TaggedWord, last: TaggedWord): TaggedWord {
  const tag = last.tag === 'noun' || last.tag === 'name' ? last.tag : 'adjective';
  const ending = tag === 'noun' ? last.lemma : last.form.toLowerCase();
  return { form: `${first.form}-${last.form}`, lemma: `${first.form.toLowerCase()}-${ending}`, tag, unknown: false };
}

export function english(): Language {
  const nlp = winkNLP(model, ['sbd', 'pos']);
  const { its } = nlp;

  function tag(text: string): TaggedWord[][] {
    const document = nlp.readDoc(text.normalize().replace(NO_WORD, ',').replace(/[*_]/g, '').replaceAll('’', "'"));
    const tokens = document.tokens();
    const [forms, tags, lemmas, normals, types, spaces] = [
      its.value,
      its.pos,
      its.lemma,
      its.normal,
      its.type,
      its.precedingSpaces,
    ].map((property) => tokens.out(property as ItsFunction<string>));
    // The type that the tagger gives to digits depends on the texts that it has read before.
    const isWord = (i: number): boolean =>
      (types[i] === 'word' || types[i] === 'abbreviation') && LETTER.test(forms[i]);

    function wordAt(i: number): TaggedWord {
      const form = forms[i];
      const lower = form.toLowerCase();
      const tag = lower === 'and' || lower === 'or' ? 'coordinator' : (TAGS[tags[i]] ?? 'other');
      if (!isWord(i)) return { form, lemma: lower, tag: /\d/.test(form) ? 'number' : 'punctuation', unknown: false };
      if (tag !== 'noun' && tag !== 'adjective') return { form, lemma: lower, tag, unknown: false };
      const unknown = document.isOOV(lower);
      // The tagger's lemmas would turn "catalogue" into "catalog", and "data" into "datum".
      const keepsSpelling = unknown || normals[i] !== lower || lower.endsWith('a');
      return { form, lemma: keepsSpelling ? withoutPlural(lower) : lemmas[i], tag, unknown };
    }

    const spans = document.sentences().out(its.span) as unknown as [number, number][];
    return spans.map(([first, last]) => {
      const words: TaggedWord[] = [];
      for (let i = first; i <= last; i++) {
        const joins = forms[i] === '-' && i > first && i < last && isWord(i - 1) && isWord(i + 1);
        if (joins && !spaces[i] && !spaces[i + 1]) words.push(hyphenated(words.pop() as TaggedWord, wordAt(++i)));
        else words.push(wordAt(i));
      }
      return words;
    });
  }

  return { code: 'en', tag, isEmpty: (sentence, at) => EMPTY_WORDS.has(sentence[at].lemma) };
}
