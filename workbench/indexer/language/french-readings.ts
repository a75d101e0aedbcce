/** The possible readings of a French word form, from the lexicon, the word lists and the form's own shape. */
import {
  ANY_AGREEMENT,
  Class,
  type ClassName,
  FEMININE,
  type Form,
  MASCULINE,
  PLURAL,
  type Reading,
  SINGULAR,
} from './french-grammar.ts';
import {
  ADJECTIVES_BEFORE,
  ALSO_CONTENT_WORDS,
  FUNCTION_WORDS,
  MOSTLY_NOUNS,
  MOSTLY_VERBS,
  NUMERALS,
} from './french-words.ts';
import { type TaggedWord, type WordTag, withoutPlural } from './language.ts';
import type { Lefff, LefffEntry } from './lefff.ts';

const TAGS: Partial<Record<ClassName, WordTag>> = {
  noun: 'noun',
  name: 'name',
  adjective: 'adjective',
  adjectiveBefore: 'adjective',
  participle: 'verb',
  verb: 'verb',
  be: 'verb',
  been: 'verb',
  have: 'verb',
  infinitive: 'verb',
  number: 'number',
  pause: 'punctuation',
};

interface Option {
  readonly as: ClassName;
  readonly lemma: string;
  readonly cost?: number;
  readonly features?: string;
  readonly finite?: boolean;
  readonly needsDeterminer?: boolean;
  readonly unknown?: boolean;
  readonly feminine?: string;
}

const dearer = (options: Option[], extra: number): Option[] =>
  options.map((option) => ({ ...option, cost: (option.cost ?? 0) + extra }));

function agreementOf(features: string): number {
  const gender = features.includes('m') ? MASCULINE : features.includes('f') ? FEMININE : MASCULINE | FEMININE;
  return gender | (features.includes('s') ? SINGULAR : features.includes('p') ? PLURAL : SINGULAR | PLURAL);
}

const CONTRACTED_FEATURES: Record<string, string> = { au: 'ms', aux: 'p' };

const functionClasses = new Map<string, ClassName[]>();
for (const [as, words] of Object.entries(FUNCTION_WORDS))
  for (const word of words) functionClasses.set(word, [...(functionClasses.get(word) ?? []), as as ClassName]);

function functionWordOptions(lower: string, entries: LefffEntry[]): Option[] {
  const classes = functionClasses.get(lower);
  if (!classes) return [];
  const determiner = entries.find(({ category }) => category === 'det');
  const features = CONTRACTED_FEATURES[lower] ?? determiner?.features.split('_')[0];
  if (classes.includes('determiner') && classes.includes('preposition'))
    return [{ as: 'contraction', lemma: lower, features }];
  // "La" and "les" are articles far more often than pronouns.
  const otherCost = classes.includes('determiner') && classes.includes('object') ? 2 : 0;
  return classes.map((as) =>
    as === 'determiner' ? { as, lemma: lower, features } : { as, lemma: lower, cost: otherCost },
  );
}

/** Of two lemmas, "mois" is rather itself than a plural of "moi", but "travaux" is rather a plural of "travail". */
function lemmaCost({ lemma, features }: LefffEntry, lower: string): number {
  if (!/[sp]/.test(features) || lemma === 'frais') return 0;
  if (features.includes('p') && lemma === lower) return 0.3;
  return lower.startsWith(lemma) && lower.length - lemma.length <= (features.includes('p') ? 1 : 0) ? 0.1 : 0.2;
}

function verbOption({ lemma, features }: LefffEntry): Option {
  const auxiliary = lemma === 'être' ? 'be' : lemma === 'avoir' ? 'have' : undefined;
  if (features.startsWith('K')) return { as: lemma === 'être' ? 'been' : 'participle', lemma, features };
  if (features === 'W') return { as: auxiliary ?? 'infinitive', lemma };
  if (features === 'G') return { as: auxiliary ?? 'infinitive', lemma, cost: -0.5 };
  // Written prose is mostly in the third person, and seldom in the simple past or the subjunctive.
  const cost = (features.includes('3') ? 0 : /[12]p/.test(features) ? 1.5 : 4) + (/^[PIFC]/.test(features) ? 0 : 1.5);
  return { as: auxiliary ?? 'verb', lemma, cost, finite: true };
}

function adjectiveOptions(option: Omit<Option, 'as'>): Option[] {
  const usuallyBefore = ADJECTIVES_BEFORE.has(option.lemma) || option.lemma.endsWith('ième');
  return [
    { ...option, as: 'adjective' },
    { ...option, as: 'adjectiveBefore', cost: (option.cost ?? 0) + (usuallyBefore ? -0.5 : 3) },
  ];
}

function contentWordOptions(lower: string, entries: LefffEntry[], lexicon: Lefff): Option[] {
  const has = (wanted: string): boolean => entries.some(({ category }) => category === wanted);
  const isParticiple = entries.some(({ features }) => features.startsWith('K'));
  const singular = lower.replace(/s$/, '');
  return entries.flatMap((entry): Option[] => {
    const { category, features } = entry;
    const lemma = entry.lemma.toLowerCase();
    if (category === 'v') return [verbOption(entry)];
    if (category === 'nc') {
      const rarity = MOSTLY_VERBS.has(lower)
        ? 4.5
        : MOSTLY_NOUNS.has(lemma)
          ? -1
          : ADJECTIVES_BEFORE.has(lemma)
            ? 2
            : 0;
      const feminine =
        features.includes('f') && singular.endsWith('e') && singular !== lemma && lower !== lemma
          ? singular
          : undefined;
      // A unit such as "mg" keeps its symbol, which the lexicon spells out.
      const isSymbol = lower.length <= 3 && lemma.length > lower.length + 1 && !lower.endsWith('.');
      return [
        { as: 'noun', lemma: isSymbol ? lower : lemma, features, feminine, cost: rarity + lemmaCost(entry, lower) },
      ];
    }
    if (category === 'adj' && !features.startsWith('K')) {
      const cost = MOSTLY_VERBS.has(lower) ? 5 : isParticiple ? 1.5 : 0;
      const option = { lemma, features, cost, feminine: /e$/.test(singular) ? singular : undefined };
      if (has('nc') || isParticiple || ADJECTIVES_BEFORE.has(lemma)) return adjectiveOptions(option);
      // The lexicon lacks the plural of some nouns in -al, such as "végétaux".
      const needsDeterminer = !(
        lower.endsWith('aux') && lexicon.entries(lemma).some((other) => other.category === 'nc')
      );
      return [
        ...adjectiveOptions(option),
        { ...option, as: 'noun', cost: cost + (needsDeterminer ? 1.5 : 1), needsDeterminer },
      ];
    }
    if (category === 'adv')
      return [{ as: 'adverb', lemma, cost: (has('nc') || has('adj')) && !lower.endsWith('ment') ? 3.5 : 0 }];
    if (category === 'pro') return [{ as: 'pronoun', lemma, cost: has('nc') ? 1 : 0 }];
    if (category === 'prep') return [{ as: 'preposition', lemma, cost: 3 }];
    return category === 'pres' || category === 'csu' || category === 'coo' ? [{ as: 'adverb', lemma, cost: 4 }] : [];
  });
}

function knownOptions(lower: string, lexicon: Lefff): Option[] {
  if (lower.split('-').every((part) => NUMERALS.has(part))) return [{ as: 'number', lemma: lower }];
  const entries = lexicon.entries(lower);
  const functional = functionWordOptions(lower, entries);
  if (functional.length === 0) return contentWordOptions(lower, entries, lexicon);
  return ALSO_CONTENT_WORDS.has(lower)
    ? [...functional, ...dearer(contentWordOptions(lower, entries, lexicon), 1)]
    : functional;
}

const ADJECTIVE_ENDING =
  /(?:ique|aire|ale?|aux|el|elle|eux|euse|if|ive|[ai]ble|ien|ienne|oire|[ae]nte?|ée?|ïde|ais|ois)s?$/;

function guessedOptions(lower: string, lexicon: Lefff): Option[] {
  if (/[aeé]mment$|(?:ique|able|ive|euse|elle|ale|aire)ment$/.test(lower)) return [{ as: 'adverb', lemma: lower }];
  const lemma = withoutPlural(lower);
  // A compound is a noun or an adjective as its last part is.
  const last = lower.includes('-') ? knownOptions(lower.slice(lower.lastIndexOf('-') + 1), lexicon) : [];
  const isAdjective = last.length > 0 ? last.some(({ as }) => as === 'adjective') : ADJECTIVE_ENDING.test(lower);
  return [
    { as: 'noun', lemma, unknown: true },
    { as: 'adjective', lemma, unknown: true, cost: isAdjective ? 0 : 3.5 },
  ];
}

const ACCENTED: Record<string, string> = { A: 'aâà', C: 'cç', E: 'eéèê', I: 'iîï', O: 'oô', U: 'uû' };

/** The lower-case spelling that the lexicon knows, since capitals often go without their accents. */
function withAccents(form: string, lexicon: Lefff): string {
  const lower = form.toLowerCase();
  if (form === lower || lexicon.hasPrefix(`${lower}\t`)) return lower;
  let spellings = [''];
  for (const letter of `${form}\t`) {
    const choices = [...(ACCENTED[letter] ?? letter.toLowerCase())];
    spellings = spellings.flatMap((start) => choices.map((choice) => start + choice));
    if (choices.length > 1 || letter === '\t') spellings = spellings.filter((start) => lexicon.hasPrefix(start));
  }
  return spellings[0]?.trimEnd() ?? lower;
}

function capitalisedOptions(form: string, opensSentence: boolean, lexicon: Lefff): Option[] {
  const lower = form.toLowerCase();
  const name: Option = { as: 'name', lemma: lower };
  if (form === 'A' || form === 'À')
    return [{ as: 'preposition', lemma: 'à' }, ...dearer([name], opensSentence ? 3 : 0)];
  const common = knownOptions(withAccents(form, lexicon), lexicon);
  const isListedName = lexicon.entries(form).some(({ category }) => category === 'np');
  const inCapitals = form.length > 1 && form === form.toUpperCase();
  if (common.length === 0) {
    // An abbreviation such as "ONG" is a common noun where it has a determiner.
    if (inCapitals && !isListedName && form.length <= 5)
      return [name, { as: 'noun', lemma: lower, unknown: true, cost: 1 }];
    return [{ ...name, unknown: !isListedName }];
  }
  const isFunctionWord = common.some(({ as }) => !TAGS[as]);
  // "Paris" is seldom the plural of "pari", whereas "Pierre" may well be a stone.
  const listedCost = common.some(({ lemma }) => lemma === lower) ? 0 : -1;
  if (opensSentence || inCapitals)
    return [...common, { ...name, cost: isListedName && !isFunctionWord ? listedCost : 4 }];
  const nouns = common.filter(({ as }) => as === 'noun');
  const others = common.filter(({ as }) => as !== 'noun');
  return [...dearer(nouns, isListedName ? 2.5 : 0), ...dearer(others, 2.5), { ...name, cost: isListedName ? 0 : 2 }];
}

function optionsOf(form: string, opensSentence: boolean, lexicon: Lefff): Option[] {
  const lower = form.toLowerCase();
  if (form === '%' || form === '€' || form === '°C') return [{ as: 'noun', lemma: lower }];
  if (/^\d+(?:e|è|ème|er|ère|re|nde?)s?$|^[IVX]+(?:e|ème|er)$/.test(form)) return [{ as: 'number', lemma: lower }];
  if (/^[\d.,-]+\d$|^\d$|^[IVX]{2,}$/.test(form)) return [{ as: 'number', lemma: form }];
  if (form !== '&' && (!/\p{L}/u.test(form) || /[@/]/.test(form))) return [{ as: 'pause', lemma: form }];
  if (form === 'M.' || form === 'MM.') return [{ as: 'noun', lemma: 'monsieur' }];
  if (form !== lower) return capitalisedOptions(form, opensSentence, lexicon);
  const known = knownOptions(lower, lexicon);
  if (known.length > 0) return known;
  return /^\d|\.$/.test(form) ? [{ as: 'number', lemma: form }] : guessedOptions(lower, lexicon);
}

const sharedReadings = new Map<string, Reading[]>();

export function readForm(form: string, opensSentence: boolean, lexicon: Lefff): Form {
  const readings: Reading[] = [];
  const words: TaggedWord[] = [];
  let signature = '';
  // The lexicon writes the ligatures as two letters.
  const spelling = form
    .replaceAll('œ', 'oe')
    .replace(/Œ(?=\p{Ll})/u, 'Oe')
    .replaceAll('Œ', 'OE')
    .replaceAll('æ', 'ae');
  const options = optionsOf(spelling, opensSentence, lexicon).sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
  for (const {
    as,
    lemma,
    cost = 0,
    features,
    finite = false,
    unknown = false,
    needsDeterminer = false,
    feminine,
  } of options) {
    const agreement = features ? agreementOf(features) : ANY_AGREEMENT;
    const wordClass = Class[as];
    const isCovered = (other: Reading): boolean =>
      other.wordClass === wordClass && other.finite === finite && (other.agreement & agreement) === agreement;
    if (readings.some(isCovered)) continue;
    const tag = lemma === 'et' || lemma === 'ou' ? 'coordinator' : (TAGS[as] ?? 'other');
    const spelled = as === 'name' ? lemma : lemma.replace(/oe(?=u|il)/, 'œ');
    words.push({ form, lemma: spelled, tag, unknown, feminine });
    readings.push({ wordClass, agreement, cost, finite, needsDeterminer });
    signature += `${wordClass} ${agreement} ${cost} ${finite} ${needsDeterminer},`;
  }
  if (!sharedReadings.has(signature)) sharedReadings.set(signature, readings);
  return { readings: sharedReadings.get(signature) as Reading[], words };
}
