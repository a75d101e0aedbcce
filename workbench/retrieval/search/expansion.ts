/** The two transformations of a question by a thesaurus, and their weightings, numbered as in III.4. */
import type { Classes } from '../../core/classes.ts';
import { type Collection, keywordsOf } from '../../core/collection.ts';
import { LimitError } from '../../core/errors.ts';
import { RETRIEVAL } from '../../report/wording/retrieval.ts';
import { classesOfEach } from '../../thesaurus/classes.ts';
import { DEFAULTS, type ExpansionOptions } from '../options.ts';

/** The most pairs of a document and a class that describing documents by classes may take. */
const MAX_CLASS_POSTINGS = 50_000_000;

/** A keyword or class of a transformed question. */
export interface Component {
  /** Its column in the transformation's `space`. */
  readonly column: number;
  readonly weight: number;
  /** The keywords of the question that brought it in; none for a keyword that was itself asked. */
  readonly because: readonly number[];
}

export interface Query {
  readonly components: readonly Component[];
  /** Each component is a question of its own, and a document scores by the one that it answers best. */
  readonly separately?: boolean;
}

export interface Transformation {
  /** The documents, described by keywords or by classes. */
  readonly space: Collection;
  transform(asked: readonly number[], options?: ExpansionOptions): Query;
}

const asAsked = (asked: readonly number[]): Query => ({
  components: asked.map((column) => ({ column, weight: 1, because: [] })),
});

/** What the classes that meet a question say of one of their keywords. */
interface Evidence {
  readonly isAsked: boolean;
  /** It is in two or more of those classes. */
  readonly recurs: boolean;
  /** Of its classes that hold two or more asked keywords, the largest share that is asked; 0 if it has none. */
  readonly share: number;
}

const TERM_WEIGHTINGS: readonly ((evidence: Evidence, weight: number) => number)[] = [
  () => 1,
  ({ isAsked }, weight) => (isAsked ? weight : 1),
  ({ share }) => Number(share > 0),
  ({ isAsked, share }) => Number(isAsked || share > 0),
  ({ isAsked, recurs }) => (isAsked ? 2 : Number(recurs)),
  ({ isAsked, recurs }) => (isAsked ? 3 : recurs ? 2 : 1),
  ({ isAsked, recurs }) => (isAsked || recurs ? 3 : 1),
  ({ isAsked, share }) => (isAsked ? 1 : share),
];

/** A class's weight, from the number of asked keywords in it. */
const CLASS_WEIGHTINGS: readonly ((hits: number) => number)[] = [
  () => 1,
  () => 1,
  (hits) => Number(hits > 1),
  (hits) => hits,
];

/** For each class that meets the question, the asked keywords in it. */
function classesMet(classesOf: Classes, asked: readonly number[]): Map<number, number[]> {
  const met = new Map<number, number[]>();
  for (const keyword of asked) {
    for (const number of classesOf[keyword]) met.get(number)?.push(keyword) ?? met.set(number, [keyword]);
  }
  return met;
}

const hasWeight = ({ weight }: Component): boolean => weight > 0;

/** Adds to a question the other keywords of its keywords' classes. */
function byTerms(collection: Collection, classes: Classes): Transformation {
  const classesOf = classesOfEach(classes, collection.keywords.length);
  const transform: Transformation['transform'] = (asked, options = {}) => {
    const { weighting = DEFAULTS.weighting.terms, weight = DEFAULTS.weight } = options;
    const blank = (isAsked: boolean) => ({ isAsked, classes: 0, share: 0, because: new Set<number>() });
    const found = new Map(asked.map((keyword) => [keyword, blank(true)]));
    for (const [number, hits] of classesMet(classesOf, asked)) {
      for (const keyword of classes[number]) {
        const entry = found.get(keyword) ?? blank(false);
        found.set(keyword, entry);
        entry.classes++;
        if (hits.length > 1) entry.share = Math.max(entry.share, hits.length / classes[number].length);
        if (!entry.isAsked) for (const hit of hits) entry.because.add(hit);
      }
    }
    const components = Array.from(found, ([column, { isAsked, classes: count, share, because }]) => ({
      column,
      weight: TERM_WEIGHTINGS[weighting - 1]({ isAsked, recurs: count > 1, share }, weight),
      because: [...because],
    })).filter(hasWeight);
    return components.length > 0 ? { components } : asAsked(asked);
  };
  return { space: collection, transform };
}

function describedByClasses(collection: Collection, classesOf: Classes, names: readonly string[]): Collection {
  const { titles } = collection;
  let most = 0;
  for (const keyword of collection.postings) most += classesOf[keyword].length;
  if (most > MAX_CLASS_POSTINGS) {
    throw new LimitError(RETRIEVAL.tooMuchOverlap({ entries: most, limit: MAX_CLASS_POSTINGS }));
  }
  const starts = new Int32Array(titles.length + 1);
  const postings = new Int32Array(most);
  const lastDocument = new Int32Array(names.length).fill(-1);
  let end = 0;
  for (let document = 0; document < titles.length; document++) {
    for (const keyword of keywordsOf(collection, document)) {
      for (const number of classesOf[keyword]) {
        if (lastDocument[number] !== document) postings[end++] = number;
        lastDocument[number] = document;
      }
    }
    postings.subarray(starts[document], end).sort();
    starts[document + 1] = end;
  }
  return { titles, keywords: names, starts, postings: postings.subarray(0, end) };
}

/** Describes questions and documents alike by classes. A keyword in no class is a class of its own. */
function byClasses(collection: Collection, thesaurus: Classes): Transformation {
  const isClassed = new Uint8Array(collection.keywords.length);
  for (const members of thesaurus) for (const keyword of members) isClassed[keyword] = 1;
  const classes = [
    ...thesaurus,
    ...collection.keywords.flatMap((_, keyword) => (isClassed[keyword] ? [] : [[keyword]])),
  ];
  const classesOf = classesOfEach(classes, collection.keywords.length);
  const names = classes.map((members) => `{${members.map((keyword) => collection.keywords[keyword]).join('; ')}}`);
  const transform: Transformation['transform'] = (asked, { weighting = DEFAULTS.weighting.classes } = {}) => {
    const met = [...classesMet(classesOf, asked)];
    const weighed = (rule: (hits: number) => number): Component[] =>
      met.map(([column, because]) => ({ column, weight: rule(because.length), because })).filter(hasWeight);
    const components = weighed(CLASS_WEIGHTINGS[weighting - 1]);
    return { components: components.length > 0 ? components : weighed(() => 1), separately: weighting === 2 };
  };
  return { space: describedByClasses(collection, classesOf, names), transform };
}

export const TRANSFORMATIONS = { terms: byTerms, classes: byClasses } as const;
