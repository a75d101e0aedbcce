/** The words of a query, and the paragraphs that hold them. */
import { tidy } from '../../catalogue/spelling.ts';
import { InputError, LimitError } from '../../core/errors.ts';
import type { IndexedPair } from '../document.ts';
import { withoutPlural } from '../language/language.ts';
import { loadLanguage } from '../language/load.node.ts';
import { keysOfPhrase, termKey } from '../method/terms.ts';
import { INDEX_LIMITS } from '../settings.ts';
import type { SealedRow } from './database.node.ts';
import type { Store } from './store.node.ts';

export interface QueryWord {
  readonly typed: string;
  /** The keys that it may have in the store: its spelling, and its lemmas in the store's languages. */
  readonly keys: readonly string[];
}

export async function queryWords(store: Store, query: string): Promise<QueryWord[]> {
  if (termKey(query) === '') throw new InputError('The query has no word in it.');
  if (termKey(query).split(' ').length > INDEX_LIMITS.queryWords)
    throw new LimitError(`A query may have ${INDEX_LIMITS.queryWords} words at most.`);
  const { contentWords } = await import('../method/query-terms.ts');
  const languages = await Promise.all(store.languages().map(loadLanguage));
  // A word counts if every language of the store takes it for more than a function word, or else if one does.
  const readings = languages.map((language) => contentWords(tidy(query), language));
  const agreed = readings.flat().filter((word) => readings.every((words) => words.includes(word)));
  return [...new Set(agreed.length > 0 ? agreed : readings.flat())].map((typed) => {
    const keys = languages.flatMap((language) => {
      const [word, ...others] = language.tag(typed).flat();
      const lemmas = word && others.length === 0 ? [word.lemma, word.feminine ?? typed] : [];
      return [...keysOfPhrase(typed, language), ...[...lemmas, withoutPlural(typed)].map(termKey)];
    });
    return { typed, keys: [...new Set(keys)].filter(Boolean) };
  });
}

export const termHolds = (term: string, { keys }: QueryWord): boolean =>
  keys.some((key) => ` ${termKey(term)} `.includes(` ${key} `));

/** The paragraphs that hold a word. A key has only letters and digits, so in quotes it stays data. */
export function paragraphsWith(store: Store, { keys }: QueryWord, ownTextOnly = false): number[] {
  if (keys.length === 0) return [];
  const anyKey = keys.map((key) => `("${key.replaceAll(' ', '" AND "')}")`).join(' OR ');
  const sql = 'SELECT json_group_array(rowid) AS ids FROM words WHERE words MATCH ?';
  return JSON.parse(store.database.all<{ ids: string }>(sql, ownTextOnly ? `own : (${anyKey})` : anyKey)[0].ids);
}

export interface StoredParagraph {
  readonly id: number;
  readonly document: number;
  readonly number: number;
  readonly pairs: readonly IndexedPair[];
}

export function storedParagraphs(store: Store, ids: readonly number[]): StoredParagraph[] {
  const sql = 'SELECT * FROM paragraphs WHERE id IN (SELECT value FROM json_each(?))';
  return store.database
    .all<Omit<StoredParagraph, 'pairs'> & SealedRow>(sql, JSON.stringify(ids))
    .map((row) => ({ id: row.id, document: row.document, number: row.number, pairs: store.database.unseal(row) }));
}
