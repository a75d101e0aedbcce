/** Documents, settings and queries in a store. Callers open the transactions. */
import { checkValue } from '../../core/options/check.ts';
import { PATH } from '../../core/options/option.ts';
import { analyseBlocks, blocksOf } from '../analysis.ts';
import type { IndexedDocument, TermTree } from '../document.ts';
import { indexedParagraph, titleOf } from '../indexed.ts';
import { chooseKeywords } from '../keywords/choose.ts';
import type { LanguageCode } from '../language/language.ts';
import type { Ontology } from '../method/ontology.ts';
import type { Scoring } from '../method/scoring.ts';
import { INDEX_DEFAULTS, type IndexSettings } from '../options.ts';
import { loadScorer, type Scorer } from '../text-index.node.ts';
import { Database, type SealedRow } from './database.node.ts';
import { type DocumentRecord, documentRecord, type StoredTree, type Summary, seal } from './record.node.ts';

export interface StoreSettings extends IndexSettings {
  readonly ontology?: Ontology;
}

export interface StoredFile {
  readonly id: number;
  /** Relative to the store's folder, with forward slashes. */
  readonly path: string;
  /** The file's size and times, and after a semicolon how it was read. */
  readonly stamp: string;
  readonly digest: string;
  readonly language: LanguageCode;
  /** The edition of the settings that it was scored with. */
  readonly edition: number;
}

const FILES = 'SELECT id, path, stamp, digest, language, edition FROM documents';
const FILES_PER_PAGE = 500;
/** The edition of a document that must be scored again whatever the settings. */
const STALE = -1;

export class Store {
  private current: { edition: number; settings: StoreSettings } = { edition: 0, settings: INDEX_DEFAULTS };
  private readonly scorers: Partial<Record<LanguageCode, Scorer>> = {};
  readonly database: Database;

  constructor(path: string, create = false) {
    this.database = new Database(checkValue('store', PATH, path), create);
  }

  /** The settings in force. Their edition goes up each time they change. */
  settings(): { edition: number; settings: StoreSettings } {
    const [{ edition } = { edition: 0 }] = this.database.all<{ edition: number }>('SELECT edition FROM settings');
    if (edition !== this.current.edition) {
      const [row] = this.database.all<SealedRow>('SELECT json, checksum FROM settings');
      this.current = { edition, settings: this.database.unseal(row) };
    }
    return this.current;
  }

  changeSettings(settings: StoreSettings): void {
    const before = this.settings();
    if (before.edition > 0 && JSON.stringify(settings) === JSON.stringify(before.settings)) return;
    this.database.run('REPLACE INTO settings VALUES (1, ?, ?, ?)', before.edition + 1, ...seal(settings));
  }

  /** In order of name, a page at a time. */
  *files(): Generator<StoredFile> {
    for (let last: string | undefined = ''; last !== undefined; ) {
      const page: StoredFile[] = this.database.all(
        `${FILES} WHERE path > ? ORDER BY path LIMIT ?`,
        last,
        FILES_PER_PAGE,
      );
      yield* page;
      last = page.at(-1)?.path;
    }
  }

  filesWhere(isWanted: (realPath: string) => boolean): StoredFile[] {
    const files: StoredFile[] = [];
    for (const file of this.files()) if (isWanted(this.database.realPathOf(file.path))) files.push(file);
    return files;
  }

  filesNamed(names: readonly string[]): Map<string, StoredFile> {
    const sql = `${FILES} WHERE path IN (SELECT value FROM json_each(?))`;
    return new Map(this.database.all<StoredFile>(sql, JSON.stringify(names)).map((file) => [file.path, file]));
  }

  file(id: number): StoredFile | undefined {
    return this.database.all<StoredFile>(`${FILES} WHERE id = ?`, id)[0];
  }

  staleFiles(): StoredFile[] {
    return this.database.all(`${FILES} WHERE edition <> ?`, this.settings().edition);
  }

  languages(): LanguageCode[] {
    return this.database.all<StoredFile>('SELECT DISTINCT language FROM documents').map(({ language }) => language);
  }

  tree(id: number): TermTree {
    const [row] = this.database.all<SealedRow>('SELECT json, checksum FROM trees WHERE document = ?', id);
    const tree = this.database.unseal<StoredTree>(row);
    return {
      ...tree,
      terms: tree.terms.map((term) => (typeof term === 'string' ? { lemma: term, head: term } : term)),
    };
  }

  summary(id: number): Summary {
    return this.database.unseal(
      this.database.all<SealedRow>('SELECT json, checksum FROM documents WHERE id = ?', id)[0],
    );
  }

  document({ id, path }: StoredFile): IndexedDocument {
    const { database } = this;
    const tree = this.tree(id);
    const pairs = database.all<SealedRow>(
      'SELECT json, checksum FROM paragraphs WHERE document = ? ORDER BY number',
      id,
    );
    return {
      path: database.pathOf(path),
      title: titleOf(tree, path),
      language: tree.language,
      ...this.summary(id),
      paragraphs: tree.paragraphs.map((_, i) => indexedParagraph(tree, i + 1, database.unseal(pairs[i]))),
    };
  }

  private dropParagraphs(id: number): void {
    this.database.run('DELETE FROM words WHERE rowid IN (SELECT id FROM paragraphs WHERE document = ?)', id);
    this.database.run('DELETE FROM paragraphs WHERE document = ?', id);
  }

  private addParagraphs(id: number, { paragraphs }: DocumentRecord): void {
    paragraphs.forEach(({ pairs, ownWords, titleWords }, i) => {
      const paragraph = this.database.run('INSERT INTO paragraphs VALUES (NULL, ?, ?, ?, ?)', id, i + 1, ...pairs);
      this.database.run('INSERT INTO words (rowid, own, titles) VALUES (?, ?, ?)', paragraph, ownWords, titleWords);
    });
  }

  /** Adds or replaces documents that were scored without queries. Each keeps the queries that chose it before. */
  put(entries: readonly (Omit<StoredFile, 'id' | 'language'> & { readonly record?: DocumentRecord })[]): void {
    const { database } = this;
    const stored = this.filesNamed(entries.map(({ path }) => path));
    for (const { path, stamp, digest, edition, record } of entries) {
      const old = stored.get(path);
      if (!record) {
        database.run('UPDATE documents SET stamp = ? WHERE path = ? AND digest = ?', stamp, path, digest);
        continue;
      }
      const isAsked = old !== undefined && this.queriesOf(old.id).length > 0;
      // A better reading of the same bytes may find other salient terms, and must not undo what queries have taught.
      const summary = isAsked && old.digest === digest ? seal(this.summary(old.id)) : record.summary;
      const values = [stamp, digest, record.language, isAsked ? STALE : edition, ...summary];
      if (old) {
        this.dropText(old.id);
        const columns = '(stamp, digest, language, edition, json, checksum)';
        database.run(`UPDATE documents SET ${columns} = (?, ?, ?, ?, ?, ?) WHERE id = ?`, ...values, old.id);
      }
      const id = old?.id ?? database.run('INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)', path, ...values);
      database.run('INSERT INTO trees VALUES (?, ?, ?)', id, ...record.tree);
      this.addParagraphs(id, record);
    }
  }

  private dropText(id: number): void {
    this.dropParagraphs(id);
    this.database.run('DELETE FROM trees WHERE document = ?', id);
    this.owe('merge');
  }

  /** Gives a document another name. One that already has that name takes its queries instead. */
  move(file: StoredFile, name: string): void {
    const { database } = this;
    const twin = this.filesNamed([name]).get(name);
    if (!twin) return void database.run('UPDATE documents SET path = ? WHERE id = ?', name, file.id);
    if (this.queriesOf(file.id).length > 0) {
      database.run('INSERT OR IGNORE INTO choices SELECT ?, query FROM choices WHERE document = ?', twin.id, file.id);
      database.run('UPDATE documents SET edition = ? WHERE id = ?', STALE, twin.id);
    }
    this.remove(file);
  }

  /** The queries that chose no other document go with it, since they hold its words. */
  remove({ id }: StoredFile): void {
    const { database } = this;
    const asked = database.all<{ query: number }>('SELECT query FROM choices WHERE document = ?', id);
    this.dropText(id);
    database.run('DELETE FROM documents WHERE id = ?', id);
    for (const { query } of asked)
      database.run('DELETE FROM queries WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM choices WHERE query = ?1)', query);
  }

  /**
   * Deleted rows are overwritten at once, but the index of words keeps theirs until it is merged. `erase` also writes
   * the whole file anew. The debt is in the store, so that the next job pays it if this one is killed.
   */
  owe(chore: 'merge' | 'erase'): void {
    this.database.run('INSERT OR IGNORE INTO chores VALUES (?)', chore);
  }

  /** Call it outside any transaction. */
  doChores(): void {
    const { database } = this;
    const chores = database.all<{ name: string }>('SELECT name FROM chores').map(({ name }) => name);
    if (chores.length === 0) return;
    database.write(() => {
      database.exec("INSERT INTO words (words) VALUES ('optimize'); DELETE FROM chores WHERE name = 'merge'");
    });
    if (chores.includes('erase')) database.exec("VACUUM store; DELETE FROM chores WHERE name = 'erase'");
  }

  private queriesOf(id: number): string[] {
    const sql = 'SELECT text FROM choices JOIN queries ON id = query WHERE document = ? ORDER BY query';
    return this.database.all<{ text: string }>(sql, id).map(({ text }) => text);
  }

  recordQuery(text: string, documents: readonly StoredFile[]): void {
    if (documents.length === 0) return;
    const query = this.database.run('INSERT INTO queries VALUES (NULL, ?)', text);
    for (const { id } of documents) this.database.run('INSERT INTO choices VALUES (?, ?)', id, query);
  }

  /** Must come before `scoring` or `rescore`, outside any transaction. */
  async loadLanguages(codes: readonly LanguageCode[]): Promise<void> {
    for (const code of new Set(codes)) this.scorers[code] ??= await loadScorer(code, true);
  }

  /** Steps 2 to 8 again, from the stored terms. Undefined if another job has just changed the document's language. */
  scoring(id: number): Scoring | undefined {
    const tree = this.tree(id);
    const options = { ...this.settings().settings, queries: this.queriesOf(id) };
    return this.scorers[tree.language]?.(tree, options, !this.summary(id).provisional);
  }

  /** Scores a document again if its settings are out of date or its queries count, and says whether it did. */
  rescore(file: StoredFile): boolean {
    const { edition } = this.settings();
    const scoring = this.scoring(file.id);
    if (!scoring || (file.edition === edition && !scoring.usage)) return false;
    const keywords =
      file.edition === edition
        ? this.summary(file.id).keywords
        : chooseKeywords(analyseBlocks(blocksOf(scoring.tree), scoring.language), scoring);
    const record = documentRecord({ scoring, keywords });
    this.dropParagraphs(file.id);
    this.addParagraphs(file.id, record);
    const sql = 'UPDATE documents SET edition = ?, json = ?, checksum = ? WHERE id = ?';
    this.database.run(sql, edition, ...record.summary, file.id);
    return true;
  }
}

export async function withStore<Result>(store: Store, work: (store: Store) => Promise<Result>): Promise<Result> {
  try {
    return await work(store);
  } finally {
    store.database.close();
  }
}
