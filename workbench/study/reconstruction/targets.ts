/** What a reconstruction is fitted to. A figure that is not read here is held out. */
import {
  type CollectionName,
  type NamedKeyword,
  namedClassesOf,
  namedKeywordsOf,
  questionsOf,
  type RowReading,
  sizeTablesOf,
  thesisTables,
  thresholdsOf,
  watson,
} from './thesis.ts';

/** So many keywords have at least this many documents, or so many documents at least this many keywords. */
export interface Margin {
  readonly atLeast: number;
  readonly count: number;
}

/** Keywords are places in `Targets.named`. */
export interface QuestionTarget {
  readonly label: string;
  readonly initial: readonly number[];
  /** All that the thesaurus adds; null where the thesis does not say. */
  readonly added: readonly number[] | null;
  /** The readings of each row that has some. */
  readonly rows: readonly (readonly RowReading[])[];
}

export interface Targets {
  readonly documents: number;
  readonly keywords: number;
  readonly postings: number;
  readonly frequencyMargins: readonly Margin[];
  readonly lengthMargins: readonly Margin[];
  readonly thresholds: readonly number[];
  /** For each threshold, the number of classes of each size. */
  readonly cliques: readonly Int32Array[];
  readonly components: readonly Int32Array[];
  readonly named: readonly NamedKeyword[];
  /** The questions in order, then WATSON's book, as a question that one document answers in full. */
  readonly questions: readonly QuestionTarget[];
  /** Named keywords that stand in one class of the thesaurus. */
  readonly classes: readonly (readonly number[])[];
}

/** The lowest frequency of each column of table V.2. */
const FREQUENCY_COLUMNS = [1, 2, 3, 4, 5, 6, 11];

const PCT_OVER_TEN_KEYWORDS: Partial<Record<CollectionName, number>> =
  thesisTables.prose.emended.pctDocumentsOverTenTerms;

/** The targets in words. */
export function fittedFigures(name: CollectionName): string[] {
  const { components, cliques } = sizeTablesOf[name];
  return [
    `tables ${components} and ${cliques} as emended, hence V.9`,
    'table V.1 as emended, but for its rows on queries',
    `row ${name} of table V.2`,
    ...(name in PCT_OVER_TEN_KEYWORDS ? ['the share of documents with over ten keywords (section V.1)'] : []),
    'the frequencies of the named keywords',
    'the keywords that the thesaurus adds to each question',
    "columns 2 to 4 of the questions' tables",
    ...(namedClassesOf(name).length > 0 ? ['the five groups of frequent keywords (section V.3)'] : []),
    ...(name === watson.collection ? ["the keywords of WATSON's book"] : []),
  ];
}

function marginsOf(name: CollectionName): Pick<Targets, 'frequencyMargins' | 'lengthMargins'> {
  const general = thesisTables['V.1'].emended[name];
  const counts = thesisTables['V.2'].counts[name];
  const share = (percent: number, whole: number): number => Math.round((percent * whole) / 100);
  const { documents, terms } = general;
  const pctOverTen = PCT_OVER_TEN_KEYWORDS[name];
  return {
    frequencyMargins: [
      ...FREQUENCY_COLUMNS.map((atLeast, column) => ({
        atLeast,
        count: counts.slice(column).reduce((sum, count) => sum + count),
      })),
      { atLeast: Math.floor(documents / 10) + 1, count: share(general.pctTermsInOverTenthOfDocuments, terms) },
    ],
    lengthMargins: [
      { atLeast: 1, count: documents },
      { atLeast: 2, count: documents - share(general.pctDocumentsWithOneTerm, documents) },
      { atLeast: 3, count: documents - share(general.pctDocumentsWithOneOrTwoTerms, documents) },
      ...(pctOverTen === undefined ? [] : [{ atLeast: 11, count: share(pctOverTen, documents) }]),
    ],
  };
}

export function targetsOf(name: CollectionName): Targets {
  const { documents, terms, documentsPerTerm } = thesisTables['V.1'].emended[name];
  const thresholds = thresholdsOf(name);
  const bySize = (method: 'cliques' | 'components'): Int32Array[] =>
    thresholds.map((threshold) => {
      const row = thesisTables[sizeTablesOf[name][method]].emended[threshold];
      return Int32Array.from({ length: terms + 1 }, (_, size) => row[size] ?? 0);
    });
  const named = namedKeywordsOf(name);
  const places = (keywords: readonly NamedKeyword[]): number[] =>
    keywords.map(({ keyword }) => named.findIndex((other) => other.keyword === keyword));
  const questions: QuestionTarget[] = questionsOf(name).map(({ number, initial, added, rows }) => ({
    label: `question ${number}`,
    initial: places(initial),
    added: places(added),
    rows: rows.filter((readings) => readings.length > 0),
  }));
  if (name === watson.collection) {
    const { length } = watson.keywords;
    questions.push({
      label: "WATSON's book",
      initial: places(watson.keywords),
      added: null,
      rows: [[[length, length, 0]]],
    });
  }
  return {
    documents,
    keywords: terms,
    postings: Math.round(documentsPerTerm * terms),
    ...marginsOf(name),
    thresholds,
    cliques: bySize('cliques'),
    components: bySize('components'),
    named,
    questions,
    classes: namedClassesOf(name).map(places),
  };
}
