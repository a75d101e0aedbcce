import { describeUnknown, matchQuestion } from '../../catalogue/question.ts';
import { counted, keywordKey, quoted } from '../../catalogue/spelling.ts';
import { type Collection, documentId } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import type { QueryNumbers } from '../options.ts';
import type { Judgements } from './judgements.ts';
import { cleanId, type TestQuery } from './queries.ts';

export interface JudgedQuestion {
  /** As the judgements call it. */
  readonly id: string;
  readonly keywords: readonly number[];
  readonly relevant: ReadonlySet<number>;
  /** Relevant documents that the collection lacks. They count as missed. */
  readonly absent: number;
}

export interface TestCollection {
  readonly collection: Collection;
  readonly questions: readonly JudgedQuestion[];
}

export interface PairingOptions {
  /** Whether judgements name a query by its id, or by its place in the file. By default the files decide. */
  readonly queryNumbers?: QueryNumbers;
  readonly onNote?: (message: string) => void;
}

function asJudgementsNameThem(
  queries: readonly TestQuery[],
  judgements: Judgements,
  options: PairingOptions,
): readonly TestQuery[] {
  const byPosition = queries.map((query, at) => ({ ...query, id: String(at + 1) }));
  if (options.queryNumbers) return options.queryNumbers === 'position' ? byPosition : queries;
  const ids = new Set(queries.map(({ id }) => keywordKey(id)));
  const stray = [...judgements.keys()].find((id) => !ids.has(keywordKey(id)));
  if (stray === undefined) return queries;
  // Cranfield's queries run 1, 2, 4, 8 … 365, and its judgements count them from 1 to 225.
  const ascend = queries.every(({ id }, at) => Number(id) > Number(queries[at - 1]?.id ?? -1));
  if (ascend && judgements.size === queries.length && byPosition.every(({ id }) => judgements.has(id))) {
    options.onNote?.(
      `The judgements number the queries 1 to ${queries.length} and the queries' own ids differ, so they are paired by position.`,
    );
    return byPosition;
  }
  throw new InputError(
    `The judgements name a query ${quoted(stray)} that the queries lack. Add --query-numbers id to pass over such ` +
      'judgements, or --query-numbers position if they count queries by their place in the file.',
  );
}

/** Finds a document by its id, or else by a title that no other has. */
function documentFinder(collection: Collection): (name: string) => number | undefined {
  const numbers = new Map<string, number | undefined>();
  collection.titles.forEach((title, document) => {
    const key = keywordKey(title);
    // A title such as "1984" must not stand in for a document that was left out.
    if (!/^\d+$/.test(key)) numbers.set(key, numbers.has(key) ? undefined : document);
  });
  const ids = new Map(collection.titles.map((_, document) => [cleanId(documentId(collection, document)), document]));
  for (const [id, document] of ids) numbers.set(keywordKey(id), document);
  return (name) => ids.get(name) ?? numbers.get(keywordKey(name));
}

/** Pairs queries with their judgements. A query without a relevant document cannot be measured, and is left out. */
export function buildTestCollection(
  collection: Collection,
  queries: readonly TestQuery[],
  judgements: Judgements,
  options: PairingOptions = {},
): TestCollection {
  const { onNote } = options;
  const findDocument = documentFinder(collection);
  const relevantTo = new Map<string, string[]>();
  for (const [id, names] of judgements)
    relevantTo.set(keywordKey(id), [...(relevantTo.get(keywordKey(id)) ?? []), ...names]);
  const absent: string[] = [];
  const unknown: string[] = [];
  const questions = asJudgementsNameThem(queries, judgements, options).flatMap(({ id, text }): JudgedQuestion[] => {
    const names = relevantTo.get(keywordKey(id)) ?? [];
    if (names.length === 0) return [];
    const match = matchQuestion(collection, text);
    const missing = names.filter((name) => findDocument(name) === undefined);
    for (const name of missing) absent.push(name);
    unknown.push(...match.unknown);
    const relevant = new Set(names.flatMap((name) => findDocument(name) ?? []));
    return [{ id, keywords: match.keywords, relevant, absent: missing.length }];
  });

  if (questions.length === 0) throw new InputError('No query has a document that is judged relevant.');
  if (questions.every(({ relevant }) => relevant.size === 0)) {
    throw new InputError(
      `No judged document, such as ${quoted(absent[0])}, is in the catalogue, whose first is ${quoted(documentId(collection, 0))}.`,
    );
  }
  if (questions.every(({ keywords }) => keywords.length === 0)) {
    throw new InputError(
      'No query holds a keyword of the catalogue. For queries that are sentences, add --terms text.',
    );
  }
  if (questions.length < queries.length) {
    onNote?.(`Left out ${counted(queries.length - questions.length, 'query', 'queries')} without a relevant document.`);
  }
  if (absent.length > 0) {
    onNote?.(
      `Counted as missed: ${counted(absent.length, 'relevant document')} that the catalogue lacks, such as ${quoted(absent[0])}.`,
    );
  }
  // Prose always holds words that no document does.
  if (unknown.length > 0 && !collection.texts) {
    onNote?.(
      `Passed over ${counted(unknown.length, 'unknown keyword')} in the queries. ${describeUnknown(collection, unknown[0])}`,
    );
  }
  return { collection, questions };
}
