/** The default ranking's answer, with the reasons for it. */
import { nearestOf } from '../../catalogue/question.ts';
import type { Collection } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import type { Listeners } from '../../core/message.ts';
import { RETRIEVAL } from '../../report/wording/retrieval.ts';
import { type RankedAnswer, rankedDocument, type WeightedTerm } from '../answer.ts';
import { type Index, isWeighed, rarityOf } from './bm25.ts';
import { corpusOf, fieldsOf, timesIn } from './corpus.ts';
import { type Engine, engineOf, type Ranking } from './rank.ts';
import { areKnown, type Question, readQuestion } from './reading.ts';
import { highest, rowLength } from './sparse.ts';

const MOST_UNKNOWN = 5;

/** The asked terms first, then the added ones, each from the heaviest down. */
function weightedTerms({ index, expander }: Engine, { counts, labels }: Question, ranking: Ranking): WeightedTerm[] {
  const { weights, fromThesaurus } = ranking;
  const asked = new Map<string, number>();
  const added: [number, number][] = [];
  for (const [term, weight] of weights) {
    // The keyword "ethics" is nothing new to someone who asked for the word.
    const words = index.corpus.keywordWords[term];
    const label = labels.get(term) ?? (words?.length === 1 ? labels.get(words[0]) : undefined);
    if (label === undefined) added.push([term, weight]);
    else asked.set(label, Math.max(asked.get(label) ?? 0, weight));
  }
  const allCauses = expander.causes(
    counts,
    added.map(([term]) => term),
  );
  const heaviestFirst = (one: WeightedTerm, other: WeightedTerm): number => other.weight - one.weight;
  return [
    Array.from(asked, ([term, weight]): WeightedTerm => ({ term, weight, source: 'question', because: [] })),
    added.map(([term, weight], at): WeightedTerm => {
      const causes = new Set(allCauses[at].map((cause) => labels.get(cause) as string));
      return {
        term: index.corpus.names[term],
        weight,
        source: fromThesaurus.has(term) ? 'thesaurus' : 'feedback',
        because: [...(causes.size > 0 ? causes : asked.keys())],
      };
    }),
  ].flatMap((terms) => terms.sort(heaviestFirst));
}

/** A document's keywords and other words that count, from the one that counts most. A keyword stands for its words. */
function matchesOf(index: Index, { parts }: Question, { weights }: Ranking, document: number): string[] {
  const { names, keywordWords } = index.corpus;
  const { title, abstract, keywords } = fieldsOf(index.corpus, document);
  const worthOf = (term: number): number => (weights.get(term) ?? 0) * rarityOf(index, term);
  const spelt = parts
    .flatMap(({ keyword }) => keyword ?? [])
    .filter((keyword) => timesIn(title, keywordWords[keyword]) + timesIn(abstract, keywordWords[keyword]) > 0);
  const worths = new Map<number, number>();
  for (const word of new Set([...title, ...abstract])) {
    if (keywords.includes(word)) continue;
    const term = spelt.find((keyword) => keywordWords[keyword].includes(word)) ?? word;
    worths.set(term, (worths.get(term) ?? 0) + worthOf(word));
  }
  let [keyword, worth] = [0, 0];
  for (const term of keywords) {
    if (term < index.corpus.keywords.size) [keyword, worth] = [term, 0];
    worth += worthOf(term);
    worths.set(keyword, worth);
  }
  const counted = [...worths].filter(([, worth]) => worth > 0);
  return counted.sort((one, other) => other[1] - one[1]).map(([term]) => names[term]);
}

function containingKeywords({ corpus, byTerm }: Index, { parts }: Question): string[] {
  const phrases = parts.map(({ words }) => words).filter(areKnown);
  const contains = (words: readonly number[]): boolean =>
    phrases.some((phrase) => words.length > phrase.length && timesIn(words, phrase) > 0);
  const holders = Float64Array.from(corpus.keywordWords, (words, term) =>
    contains(words) ? rowLength(byTerm, term) : 0,
  );
  return highest(holders, holders.length).map((term) => corpus.names[term]);
}

/** For each of the first unknown words, the known term that is spelt most like it, if any is near. */
function nearestTerms(index: Index, unknown: readonly string[]): string[] {
  if (unknown.length === 0) return [];
  const { names } = index.corpus;
  const holders = names.map((_, term) => (isWeighed(index, term) ? rowLength(index.byTerm, term) : 0));
  const nearest = unknown.slice(0, MOST_UNKNOWN).flatMap((word) => nearestOf(names, holders, word)[0] ?? []);
  return [...new Set(nearest.filter(({ isNear, holders }) => isNear && holders > 0).map(({ name }) => name))];
}

export function defaultAsker(
  collection: Collection,
  top: number,
  { onProgress }: Listeners,
): (question: string) => RankedAnswer {
  let built: Engine | undefined;
  return (text) => {
    built ??= engineOf(corpusOf(collection, onProgress));
    const { index, rank } = built;
    const question = readQuestion(index, text);
    const { unknown, labels } = question;
    const nearest = nearestTerms(index, unknown);
    if (labels.size === 0) {
      const words = unknown.slice(0, MOST_UNKNOWN);
      throw new InputError(words.length > 0 ? RETRIEVAL.notHeld({ words, nearest }) : RETRIEVAL.noWords());
    }
    const ranking = rank(question);
    const { scores, asked, verbatim } = ranking;
    const [found, direct] = [scores, asked].map((all) => all.reduce((count, score) => count + Number(score > 0), 0));
    return {
      asked: [...new Set(labels.values())],
      ignored: unknown,
      nearest,
      transform: 'terms',
      terms: weightedTerms(built, question, ranking),
      documents: highest(scores, top).map((document) =>
        rankedDocument(
          collection,
          { document, score: scores[document] },
          matchesOf(index, question, ranking, document),
        ),
      ),
      found,
      compared: { documents: found, profiles: 0 },
      containing: containingKeywords(index, question),
      verbatim,
      indirect: found - direct,
    };
  };
}
