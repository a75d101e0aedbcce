import { cheapestReading, type Reading } from './french-grammar.ts';
import { readingsOf } from './french-readings.ts';
import { ABBREVIATIONS, EMPTY_BEFORE_A, EMPTY_WORDS, SET_PHRASES } from './french-words.ts';
import type { Language, TaggedWord } from './language.ts';
import { Lefff } from './lefff.ts';

/** An address, an abbreviation, a word with its hyphens and apostrophes, or a sign. Marks of emphasis are passed over. */
const CHUNK = new RegExp(
  String.raw`(?:https?://|www\.)\S*[\w/]|(?:${ABBREVIATIONS})\.|(?:\p{Lu}\.-?)+|°C|\b[dlDL]['’](?![\p{L}\d])|[\p{L}\d]+(?:(?:[-'’@]|[.,](?=\d)|\.(?=(?:com|org|net|fr)\b))[\p{L}\d]+)*|[^\s*_]`,
  'gu',
);
const ELISION = /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)'(?=.)/i;
const INVERSION = /(?:-t)?-(?:je|tu|ils?|elles?|on|nous|vous|ce|moi|les?|la|lui|y|en|ci|là)$/;
const MEASURE = /^(\d[\d.,]*)(h|[kcm]?[mgl]|min)(\d*)$/;
const LONGEST_WORD = 60;
const REMEMBERED_CHUNKS = 100_000;

function splitChunk(chunk: string, lexicon: Lefff): string[] {
  if (chunk.length > LONGEST_WORD) return ['…'];
  const elided = ELISION.exec(chunk)?.[0];
  if (elided) return [elided, ...splitChunk(chunk.slice(elided.length), lexicon)];
  const inverted = INVERSION.exec(chunk);
  if (inverted && lexicon.entries(chunk.toLowerCase()).length === 0)
    return splitChunk(chunk.slice(0, inverted.index), lexicon);
  return MEASURE.exec(chunk)?.slice(1).filter(Boolean) ?? [chunk];
}

const setPhraseEnds = new Set([...SET_PHRASES].map((phrase) => phrase.split(' ')[1]));

function isEmpty(sentence: readonly TaggedWord[], at: number): boolean {
  const { lemma } = sentence[at];
  if (EMPTY_WORDS.has(lemma)) return true;
  if (EMPTY_BEFORE_A.has(lemma) && /^(?:à|aux?)$/.test(sentence[at + 1]?.lemma)) return true;
  return at > 0 && setPhraseEnds.has(lemma) && SET_PHRASES.has(`${sentence[at - 1].lemma} ${lemma}`);
}

/** French, given the bytes of the Lefff lexicon. */
export function french(lefff: Uint8Array): Language {
  const lexicon = new Lefff(lefff);
  const inside = new Map<string, Reading[][]>();
  const opening = new Map<string, Reading[][]>();

  function wordsOf(chunk: string, opensSentence: boolean): Reading[][] {
    const remembered = opensSentence ? opening : inside;
    let words = remembered.get(chunk);
    if (!words) {
      if (remembered.size >= REMEMBERED_CHUNKS) remembered.clear();
      // A copy, since a slice would keep its whole paragraph in memory.
      const own = [...chunk].join('');
      const forms = splitChunk(own.replaceAll('’', "'"), lexicon);
      words = forms.map((form, i) => readingsOf(form, opensSentence && i === 0, lexicon));
      remembered.set(own, words);
    }
    return words;
  }

  function tag(text: string): TaggedWord[][] {
    const sentences: TaggedWord[][] = [];
    let sentence: Reading[][] = [];
    let opens = true;
    for (const chunk of text.normalize().match(CHUNK) ?? []) {
      if (chunk === '.' || chunk === '!' || chunk === '?' || chunk === '…') {
        if (sentence.length > 0) sentences.push(cheapestReading(sentence));
        sentence = [];
        opens = true;
        continue;
      }
      for (const readings of wordsOf(chunk, opens)) sentence.push(readings);
      const isSign = sentence[sentence.length - 1][0].word.tag === 'punctuation';
      opens = isSign && (opens || chunk === ':' || chunk === '«');
    }
    if (sentence.length > 0) sentences.push(cheapestReading(sentence));
    return sentences;
  }

  return { code: 'fr', tag, isEmpty };
}
