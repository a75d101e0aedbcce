/** Which class of word may follow which in French, as costs. The tagger takes the cheapest reading of a sentence. */
import type { TaggedWord } from './language.ts';

const CLASS_NAMES = [
  'start',
  'determiner',
  // "Du" and "aux" arrive like a preposition, or like a determiner, and go on like a determiner.
  'contraction',
  'noun',
  'name',
  'adjectiveBefore',
  'adjective',
  'participle',
  'verb',
  'be',
  'been',
  'have',
  'infinitive',
  'preposition',
  'subject',
  'object',
  'pronoun',
  'who',
  'subordinator',
  'coordinator',
  'adverb',
  'number',
  'pause',
] as const;

export type ClassName = (typeof CLASS_NAMES)[number];

export const Class = Object.fromEntries(CLASS_NAMES.map((name, i) => [name, i])) as Record<ClassName, number>;

export const MASCULINE = 1;
export const FEMININE = 2;
export const SINGULAR = 4;
export const PLURAL = 8;
const GENDER = MASCULINE | FEMININE;
const NUMBER = SINGULAR | PLURAL;
export const ANY_AGREEMENT = GENDER | NUMBER;

/** What the grammar sees of one way to read a word form. */
export interface Reading {
  readonly wordClass: number;
  /** The genders and numbers that the form allows. */
  readonly agreement: number;
  /** How unusual this reading is for the form. */
  readonly cost: number;
  /** A conjugated verb, of which a clause has one. */
  readonly finite: boolean;
  /** An adjective used as a noun, as in "le numérique". */
  readonly needsDeterminer: boolean;
}

/** A word form. Forms that can be read in the same ways share their `readings`, which then stay in the cache. */
export interface Form {
  readonly readings: readonly Reading[];
  /** One for each reading. */
  readonly words: readonly TaggedWord[];
}

type Costs = Partial<Record<ClassName | 'otherwise', number>>;

const CONJUGATED = (cost: number): Costs => ({ verb: cost, be: cost, have: cost });
const NOUN_PHRASE: Costs = { determiner: 0, name: 1, number: 1, pronoun: 2 };
const CLAUSE: Costs = { ...NOUN_PHRASE, otherwise: 2, subject: 0, preposition: 0, adverb: 1, object: 3 };
const INSIDE_PHRASE: Costs = { otherwise: 9, noun: 0, adjectiveBefore: 0, name: 2, number: 1, adverb: 3, pause: 5 };
const AFTER_DETERMINER: Costs = { ...INSIDE_PHRASE, determiner: 5, pronoun: 3, adjective: 6, participle: 7 };
const AFTER_PHRASE: Costs = { otherwise: 1, determiner: 3, noun: 4.5, adjectiveBefore: 6, infinitive: 5, pronoun: 3 };
const AFTER_VERB: Costs = { ...NOUN_PHRASE, ...CONJUGATED(7), otherwise: 1, noun: 3, adjectiveBefore: 4, object: 4 };
const AFTER_BE: Costs = { ...AFTER_VERB, participle: 0, adjective: 0.5, noun: 3.5, infinitive: 4 };

const FOLLOWERS: Record<Exclude<ClassName, 'adverb'>, Costs> = {
  start: { ...CLAUSE, ...CONJUGATED(5), noun: 1.5, adjectiveBefore: 2, adjective: 4, participle: 3, name: 2 },
  determiner: AFTER_DETERMINER,
  contraction: AFTER_DETERMINER,
  noun: { ...AFTER_PHRASE, adjective: 0, name: 2 },
  name: { ...AFTER_PHRASE, adjective: 2, name: 0 },
  adjectiveBefore: { ...INSIDE_PHRASE, adjectiveBefore: 1, name: 3, coordinator: 4, adverb: 9, pause: 7 },
  adjective: { ...AFTER_PHRASE, adjective: 1.5, name: 3, noun: 6 },
  participle: { ...AFTER_VERB, ...CONJUGATED(2), preposition: 0, adjective: 2.5, participle: 2.5, infinitive: 2 },
  verb: { ...AFTER_VERB, preposition: 0, adjective: 3, participle: 3.5 },
  be: AFTER_BE,
  been: AFTER_BE,
  have: { ...AFTER_VERB, participle: 0, been: 0, adjective: 5, infinitive: 4 },
  infinitive: { ...AFTER_VERB, preposition: 0, adjective: 3, participle: 3.5 },
  preposition: {
    ...NOUN_PHRASE,
    ...CONJUGATED(8),
    otherwise: 4,
    noun: 0.5,
    adjectiveBefore: 1.5,
    infinitive: 1,
    object: 2,
    adverb: 2,
    adjective: 5,
    participle: 6,
  },
  subject: { ...CONJUGATED(0), otherwise: 8, object: 0, adverb: 2 },
  object: { ...CONJUGATED(0), otherwise: 9, object: 0, infinitive: 0, adverb: 4 },
  pronoun: { ...AFTER_PHRASE, ...CONJUGATED(0), noun: 7, adjective: 3, who: 0 },
  who: { ...CONJUGATED(0), otherwise: 4, object: 0, adverb: 1, noun: 7, pause: 2 },
  subordinator: { ...CLAUSE, ...CONJUGATED(3), noun: 3.5, adjectiveBefore: 4, adjective: 3.5, participle: 3.5 },
  coordinator: { ...CLAUSE, ...CONJUGATED(2.5), noun: 2, adjectiveBefore: 3, adjective: 2.5, participle: 2.5 },
  number: { ...AFTER_PHRASE, ...CONJUGATED(3), noun: 0, adjectiveBefore: 1, adjective: 3, participle: 3, name: 2 },
  pause: { ...CLAUSE, noun: 1.5, adjectiveBefore: 2.5, adjective: 2.5, object: 2 },
};

const CLASSES = CLASS_NAMES.length;
const successionCosts = Float64Array.from(
  CLASS_NAMES.flatMap((before) => {
    const costs: Costs = { been: 7, ...(before !== 'adverb' && FOLLOWERS[before]) };
    const costOf = (after: ClassName): number => costs[after] ?? costs.otherwise ?? 0;
    const contraction = Math.min(costOf('preposition'), costOf('determiner'));
    return CLASS_NAMES.map((after) => (after === 'contraction' ? contraction : costOf(after)));
  }),
);

const classSet = (...names: ClassName[]): number => names.reduce((set, name) => set | (1 << Class[name]), 0);
const isIn = (set: number, reading: Reading): boolean => (set & (1 << reading.wordClass)) !== 0;
const OPENS_PHRASE = classSet('determiner', 'contraction', 'adjectiveBefore');
const DETERMINES = classSet('determiner', 'contraction');
const CARRIES_PHRASE = classSet('noun', 'adjectiveBefore');
const QUALIFIES = classSet('adjective', 'participle');
const JOINS = classSet('coordinator', 'pause');
const OPENS_CLAUSE = classSet('who', 'subordinator', 'subject');
const AUXILIARY = classSet('be', 'have');

/** A reading of the sentence up to some word. */
interface Path {
  /** Which of the last word's readings it takes. */
  readonly choice: number;
  readonly endsInAdverb: boolean;
  /** The last word that is no adverb: adverbs stand almost anywhere, and say little of what comes next. */
  readonly context: Reading;
  readonly clauseHasVerb: boolean;
  readonly cost: number;
  readonly before: Path | undefined;
}

function stepCost(path: Path, reading: Reading): number {
  const { context } = path;
  if (reading.needsDeterminer && (path.endsInAdverb || !isIn(DETERMINES, context))) return Infinity;
  // An auxiliary that is not conjugated stands where an infinitive would.
  const stands = isIn(AUXILIARY, reading) && !reading.finite;
  let cost =
    reading.cost + successionCosts[context.wordClass * CLASSES + (stands ? Class.infinitive : reading.wordClass)];
  const shared = context.agreement & reading.agreement;
  const agrees = (shared & GENDER) !== 0 && (shared & NUMBER) !== 0;
  if (!agrees) {
    if (isIn(OPENS_PHRASE, context) && isIn(CARRIES_PHRASE, reading)) cost += 4;
    else if (context.wordClass === Class.noun && isIn(QUALIFIES, reading)) cost += 2.5;
  }
  if (reading.finite && path.clauseHasVerb) cost += isIn(JOINS, context) ? 0.5 : 2.5;
  if (path.endsInAdverb && reading.wordClass === Class.noun) cost += 3;
  // A superlative, as in "la plus claire".
  if (path.endsInAdverb && isIn(OPENS_PHRASE, context) && reading.wordClass === Class.adjective) cost -= 5;
  // Like is joined to like.
  if (isIn(JOINS, context) && path.before?.context.wordClass === reading.wordClass) cost -= 1.2;
  return cost;
}

const START: Reading = {
  wordClass: Class.start,
  agreement: ANY_AGREEMENT,
  cost: 0,
  finite: false,
  needsDeterminer: false,
};
const FIRST_PATH: Path = {
  choice: 0,
  endsInAdverb: false,
  context: START,
  clauseHasVerb: false,
  cost: 0,
  before: undefined,
};
const END: Reading[] = [{ ...START, wordClass: Class.pause }];
const HOPELESS = 6;

/** Puts in `next` the paths that go one word further, and returns how many there are. */
function extend(paths: readonly Path[], count: number, readings: readonly Reading[], next: Path[]): number {
  let made = 0;
  let least = Infinity;
  const isForced = count === 1 && readings.length === 1;
  for (let choice = 0; choice < readings.length; choice++) {
    const reading = readings[choice];
    const endsInAdverb = reading.wordClass === Class.adverb;
    const first = made;
    for (let i = 0; i < count; i++) {
      const before = paths[i];
      const cost = before.cost + (isForced ? 0 : stepCost(before, reading));
      if (cost > least + HOPELESS) continue;
      if (cost < least) least = cost;
      const context = endsInAdverb ? before.context : reading;
      const clauseHasVerb = reading.finite || (before.clauseHasVerb && !isIn(OPENS_CLAUSE, reading));
      let rival = first;
      while (rival < made && (next[rival].context !== context || next[rival].clauseHasVerb !== clauseHasVerb)) rival++;
      if (rival === made) made++;
      else if (cost >= next[rival].cost) continue;
      next[rival] = { choice, endsInAdverb, context, clauseHasVerb, cost, before };
    }
  }
  return made;
}

/** Viterbi's search for the cheapest reading of a sentence. */
export function cheapestReading(sentence: readonly Form[]): TaggedWord[] {
  let paths = [FIRST_PATH];
  let next = [FIRST_PATH];
  let count = 1;
  for (let at = 0; at <= sentence.length; at++) {
    count = extend(paths, count, at < sentence.length ? sentence[at].readings : END, next);
    const spare = paths;
    paths = next;
    next = spare;
  }
  let path = paths[0];
  for (let i = 1; i < count; i++) if (paths[i].cost < path.cost) path = paths[i];
  const words = new Array<TaggedWord>(sentence.length);
  for (let at = sentence.length - 1; at >= 0; at--) {
    path = path.before as Path;
    words[at] = sentence[at].words[path.choice];
  }
  return words;
}
