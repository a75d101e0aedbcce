import { cheapestReading, type Form } from './french-grammar.ts';
import { readForm } from './french-readings.ts';
import { ABBREVIATIONS, EMPTY_BEFORE_A, EMPTY_WORDS, SET_PHRASES } from './french-words.ts';
import type { Language, TaggedWord } from './language.ts';
import { Lefff } from './lefff.ts';

/** An ending of inclusive writing, as in "lecteur·rice·s", "ami.es" and "élu(e)s". */
const ENDING = String.raw`(?:(?:[nlstvf]|eus|t?r?ic|[iè]?è?r|iv|ess|al|ell|i?enn)?es?|s|x)(?![\p{L}\d'’])`;
const INCLUSIVE = String.raw`(?:[·•⋅‧∙./]${ENDING}|\(${ENDING}\)s?)`;
const INCLUSIVE_ENDINGS = new RegExp(String.raw`(?<=\p{L}{2})(?:${INCLUSIVE}|-${ENDING})+$`, 'u');

/** An address, an abbreviation, a word with its hyphens and apostrophes, or a sign. Marks of emphasis are passed over. */
const CHUNK = new RegExp(
  String.raw`(?:https?://|www\.)\S*[\w/]|(?:${ABBREVIATIONS})\.|(?:\p{Lu}\.-?)+|°C|\b[dlDL]['’](?![\p{L}\d])|[\p{L}\d]+(?:(?:[-'’@]|[.,](?=\d)|\.(?=(?:com|org|net|fr)\b))[\p{L}\d]+|${INCLUSIVE})*|[^\s*_]`,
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
  const endings = INCLUSIVE_ENDINGS.exec(chunk);
  if (endings && lexicon.entries(chunk.toLowerCase()).length === 0) {
    const word = chunk.slice(0, endings.index);
    const isPlural = /s\)?$/.test(endings[0]) && lexicon.entries(`${word.toLowerCase()}s`).length > 0;
    return [isPlural ? `${word}s` : word];
  }
  return MEASURE.exec(chunk)?.slice(1).filter(Boolean) ?? [chunk];
}

const mayBeEmpty = new Set([
  ...EMPTY_WORDS,
  ...EMPTY_BEFORE_A,
  ...[...SET_PHRASES].map((phrase) => phrase.split(' ')[1]),
]);

function isEmpty(sentence: readonly TaggedWord[], at: number): boolean {
  const { lemma } = sentence[at];
  if (!mayBeEmpty.has(lemma)) return false;
  if (EMPTY_WORDS.has(lemma)) return true;
  if (EMPTY_BEFORE_A.has(lemma) && /^(?:à|aux?)$/.test(sentence[at + 1]?.lemma)) return true;
  return at > 0 && SET_PHRASES.has(`${sentence[at - 1].lemma} ${lemma}`);
}

/** The first word of a chunk, which leads to the others. */
interface Chunk extends Form {
  readonly isSign: boolean;
  readonly next: Chunk | undefined;
}

/** French, given the bytes of the Lefff lexicon. */
export function french(lefff: Uint8Array): Language {
  const lexicon = new Lefff(lefff);
  const inside = new Map<string, Chunk>();
  const opening = new Map<string, Chunk>();

  function chain([form, ...others]: string[], opensSentence: boolean): Chunk {
    const { readings, words } = readForm(form, opensSentence, lexicon);
    const next = others.length > 0 ? chain(others, false) : undefined;
    return { readings, words, isSign: words[0].tag === 'punctuation', next };
  }

  function learn(text: string, opensSentence: boolean): Chunk {
    const remembered = opensSentence ? opening : inside;
    if (remembered.size >= REMEMBERED_CHUNKS) remembered.clear();
    // A copy, since a slice would keep its whole paragraph in memory.
    const own = text.split('').join('');
    const chunk = chain(splitChunk(own.replaceAll('’', "'"), lexicon), opensSentence);
    remembered.set(own, chunk);
    return chunk;
  }

  function tag(text: string): TaggedWord[][] {
    const sentences: TaggedWord[][] = [];
    let sentence: Form[] = [];
    let opens = true;
    for (const piece of text.normalize().match(CHUNK) ?? []) {
      if (piece.length === 1 && '.!?…'.includes(piece)) {
        if (sentence.length > 0) sentences.push(cheapestReading(sentence));
        sentence = [];
        opens = true;
        continue;
      }
      const chunk: Chunk = (opens ? opening : inside).get(piece) ?? learn(piece, opens);
      for (let form: Chunk | undefined = chunk; form; form = form.next) sentence.push(form);
      opens = chunk.isSign && (opens || piece === ':' || piece === '«');
    }
    if (sentence.length > 0) sentences.push(cheapestReading(sentence));
    return sentences;
  }

  return { code: 'fr', tag, isEmpty };
}
