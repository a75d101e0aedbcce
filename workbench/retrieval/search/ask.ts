import { matchQuestion, resolveQuestion } from '../../catalogue/question.ts';
import { type Collection, documentId, keywordsOf } from '../../core/collection.ts';
import { DEFAULTS, type TRANSFORMS } from '../options.ts';
import { prepareRetrieval, type RetrievalOptions } from './retriever.ts';
import type { Found } from './search.ts';

/** A keyword, or a class written `{keyword; keyword}`, of the question as it was searched. */
export interface WeightedTerm {
  readonly term: string;
  readonly weight: number;
  /** The asked keywords whose classes brought it in. Empty for one that was asked. */
  readonly because: readonly string[];
}

export interface RankedDocument {
  readonly id: string;
  readonly title: string;
  /** The cosine with the question. */
  readonly score: number;
  readonly matches: readonly string[];
}

export interface RankedAnswer {
  readonly asked: readonly string[];
  /** Words of a question in prose that no document holds. */
  readonly ignored: readonly string[];
  readonly transform: (typeof TRANSFORMS)[number];
  readonly terms: readonly WeightedTerm[];
  /** The first `top` of the `found` documents. */
  readonly documents: readonly RankedDocument[];
  readonly found: number;
  readonly compared: Found['compared'];
}

export interface AskOptions extends RetrievalOptions {
  /** How many documents to give. 0 gives all. */
  readonly top?: number;
}

function readQuestion(collection: Collection, question: string): { keywords: number[]; unknown: string[] } {
  const match = matchQuestion(collection, question);
  const isProse = collection.texts !== undefined && match.keywords.length > 0;
  return isProse ? match : { keywords: resolveQuestion(collection, question), unknown: [] };
}

/** A function that answers questions. The thesaurus and the clusters are built once, for the first valid question. */
export function catalogueAsker(collection: Collection, options: AskOptions = {}): (question: string) => RankedAnswer {
  const { top = DEFAULTS.top } = options;
  const spell = (keyword: number): string => collection.keywords[keyword];
  let retrieval: ReturnType<typeof prepareRetrieval> | undefined;
  return (question) => {
    const { keywords, unknown } = readQuestion(collection, question);
    retrieval ??= prepareRetrieval(collection, options);
    const { space, transform, search } = retrieval;
    const query = transform(keywords, options);
    const { hits, compared } = search(query);
    const columns = new Set(query.components.map(({ column }) => column));
    return {
      asked: keywords.map(spell),
      ignored: unknown,
      transform: options.transform ?? DEFAULTS.transform,
      terms: query.components
        .map(({ column, weight, because }) => ({ term: space.keywords[column], weight, because: because.map(spell) }))
        .sort((one, other) => other.weight - one.weight),
      documents: hits.slice(0, top || undefined).map(({ document, score }) => ({
        id: documentId(collection, document),
        title: collection.titles[document],
        score,
        matches: [...keywordsOf(space, document)]
          .filter((column) => columns.has(column))
          .map((column) => space.keywords[column]),
      })),
      found: hits.length,
      compared,
    };
  };
}

/** Ranks the documents for "keyword; keyword", and says what the thesaurus added. */
export function askCatalogue(collection: Collection, question: string, options?: AskOptions): RankedAnswer {
  return catalogueAsker(collection, options)(question);
}
