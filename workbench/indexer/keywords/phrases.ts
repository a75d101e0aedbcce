/** The phrases of a document that could be its keywords, and where each occurs. */
import type { Language, TaggedWord } from '../language/language.ts';

export type Words = readonly TaggedWord[];

/** How one language makes phrases of its words. */
export interface PhraseGrammar {
  /** Where the phrase that starts at this word ends, or `start` if none does. */
  endOf(sentence: Words, start: number, language: Language): number;
  /** Whether the words between two phrases can make one of them, as "of" does. */
  joins(sentence: Words, from: number, to: number): boolean;
  /** The phrase as an index would write it. `opens` says that its first capital may be the sentence's. */
  spell(words: Words, opens: boolean): string;
  /** Whether a phrase says too little to be a keyword. */
  isVague(words: Words): boolean;
  /** Whether the first of two words describes the second, and names no kind of it. */
  onlyDescribes?(words: Words): boolean;
  /** What a phrase weighs if it occurs so many times. */
  weigh(words: Words, count: number): number;
}

export interface Occurrence {
  readonly sentence: Words;
  readonly start: number;
  readonly end: number;
  /** The number of its title, or -1 in a paragraph. */
  readonly title: number;
}

export interface Phrase {
  /** Its lemmas, without the words that join two phrases. */
  readonly key: string;
  /** Lower for a phrase that is met earlier. */
  readonly place: number;
  occurrences: Occurrence[];
  /** Those of its abbreviation, its short name or its synonyms. */
  others?: Occurrence[];
}

export const wordsAt = ({ sentence, start, end }: Occurrence): Words => sentence.slice(start, end);

/** Counts the occurrences of one phrase for another. */
export function absorb(kept: Phrase, other: Phrase): void {
  if (kept === other || kept.occurrences.length === 0) return;
  kept.others ??= [];
  for (const occurrence of [...other.occurrences, ...(other.others ?? [])]) kept.others.push(occurrence);
  other.occurrences = [];
  other.others = undefined;
}

/** As "FTC" in "fault tolerant control (FTC)". */
function abbreviates(short: Occurrence, long: Occurrence): boolean {
  const { sentence, start, end } = short;
  if (
    sentence[start - 1].form !== '(' ||
    long.end !== start - 1 ||
    sentence[start + 1]?.form !== ')' ||
    end > start + 1
  )
    return false;
  const initials = wordsAt(long).flatMap(({ form }) => (form === 'of' ? [] : form.split('-').map((part) => part[0])));
  return initials.length > 1 && initials.join('').toUpperCase() === sentence[start].form.replace(/s$/, '');
}

const JOINED_SHARE = 2 / 3;

interface Joint {
  readonly left: Phrase;
  readonly right: Phrase;
  readonly first: Occurrence;
  readonly second: Occurrence;
}

export class Phrases {
  private readonly byKey = new Map<string, Phrase>();
  /** Each pair of neighbours that the grammar could join. */
  private readonly joints: Joint[] = [];
  private readonly abbreviations: [long: Phrase, short: Phrase][] = [];

  constructor(
    readonly grammar: PhraseGrammar,
    private readonly language: Language,
  ) {}

  private note(occurrence: Occurrence, key: string, place = this.byKey.size): Phrase {
    let phrase = this.byKey.get(key);
    if (phrase) phrase.occurrences.push(occurrence);
    else {
      phrase = { key, place, occurrences: [occurrence], others: undefined };
      this.byKey.set(key, phrase);
    }
    return phrase;
  }

  add(sentence: Words, title: number): void {
    let left: Phrase | undefined;
    let first: Occurrence | undefined;
    for (let start = 0; start < sentence.length; start++) {
      const end = this.grammar.endOf(sentence, start, this.language);
      if (end === start) continue;
      let key = sentence[start].lemma;
      for (let at = start + 1; at < end; at++) key += ` ${sentence[at].lemma}`;
      const second = { sentence, start, end, title };
      const right = this.note(second, key);
      if (first && left) {
        if (this.grammar.joins(sentence, first.end, start)) this.joints.push({ left, right, first, second });
        else if (abbreviates(second, first)) this.abbreviations.push([left, right]);
      }
      left = right;
      first = second;
      start = end - 1;
    }
  }

  /** Two phrases become one if the text repeats them together, in most occurrences of the rarer. */
  private join(): void {
    const pairs = new Map<string, Joint[]>();
    for (const joint of this.joints.splice(0)) {
      const { left, right } = joint;
      if (left === right || left.occurrences.length < 2 || right.occurrences.length < 2) continue;
      const key = `${left.key} ${right.key}`;
      pairs.get(key)?.push(joint) ?? pairs.set(key, [joint]);
    }
    const taken = new Set<Occurrence>();
    const parts = new Set<Phrase>();
    for (const [key, joints] of [...pairs]
      .filter(([, { length }]) => length > 1)
      .sort((a, b) => b[1].length - a[1].length)) {
      const [{ left, right }] = joints;
      const free = joints.filter(({ first, second }) => !taken.has(first) && !taken.has(second));
      if (free.length < Math.max(2, Math.min(left.occurrences.length, right.occurrences.length) * JOINED_SHARE))
        continue;
      for (const { first, second } of free) {
        taken.add(first).add(second);
        this.note({ ...first, end: second.end }, key, left.place);
      }
      parts.add(left).add(right);
    }
    for (const part of parts) part.occurrences = part.occurrences.filter((occurrence) => !taken.has(occurrence));
  }

  /** "Morsi" counts for "Mohamed Morsi" once that is given, and a lone "strong colony" counts for "colony". */
  private absorbVariants(): void {
    const isName = ({ sentence, start }: Occurrence): boolean => sentence[start].tag === 'name';
    for (const phrase of this.byKey.values()) {
      const { length } = phrase.occurrences;
      const first = length > 0 && phrase.occurrences[0];
      if (!first || first.end - first.start < 2) continue;
      // A name keeps its plural, as "Neural Networks" does in a list of references.
      const singular = phrase.key.endsWith('s') && this.byKey.get(phrase.key.slice(0, -1));
      if (singular) absorb(singular, phrase);
      if (singular || first.end - first.start > 2) continue;
      const last = this.byKey.get(first.sentence[first.start + 1].lemma);
      if (!last) continue;
      if (isName(first) && last.place > phrase.place && last.occurrences.every(isName)) absorb(phrase, last);
      else if (length === 1 && first.title < 0 && this.grammar.onlyDescribes?.(wordsAt(first))) absorb(last, phrase);
    }
  }

  /** Call it once, when the last sentence is in. A phrase that another has absorbed is left without occurrences. */
  finish(): Phrase[] {
    this.join();
    for (const [long, short] of this.abbreviations) absorb(long, short);
    this.absorbVariants();
    return [...this.byKey.values()];
  }
}
