/** Documents, settings and queries in a store. Callers open the transactions. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { IndexedDocument, TermTree } from '../document.ts';
import { indexedParagraph, titleOf } from '../indexed.ts';
import type { LanguageCode } from '../language/language.ts';
import type { Ontology } from '../method/ontology.ts';
import type { Scoring } from '../method/scoring.ts';
import { INDEX_DEFAULTS, type IndexSettings } from '../settings.ts';
import { loadScorer, type Scorer } from '../text-index.node.ts';
import { Database, type SealedRow } from './database.node.ts';
import { type DocumentRecord, documentRecord, seal } from './record.node.ts';

export interface StoreSettings extends IndexSettings {
  readonly ontology?: Ontology;
}

export interface StoredFile {
  readonly id: number;
  /** Relative to the store's folder, with forward slashes. */
  readonly path: string;
  readonly stamp: string;
  readonly digest: string;
  readonly language: LanguageCode;
  /** The edition of the settings that it was scored with. */
  readonly edition: number;
}

type Summary = Pick<IndexedDocument, 'salient' | 'keywords' | 'provisional'>;

const FILE_COLUMNS = 'id, path, stamp, digest, language, edition';
/** The edition of a document that must be scored again whatever the settings. */
const STALE = -1;

export class Store {
  private current: { edition: number; settings: StoreSettings } = { edition: 0, settings: INDEX_DEFAULTS };
  private readonly scorers: Partial<Record<LanguageCode, Scorer>> = {};

  constructor(readonly database: Database) {}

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

  /** Links are followed as far as the path exists, so that one file has one name however it is reached. */
  private realPath(path: string): string {
    if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
    return join(this.realPath(dirname(path)), basename(path));
  }

  /** The name under which a file is stored. */
  nameOf(realPath: string): string {
    return relative(this.database.folder, realPath).replaceAll(sep, '/');
  }

  /** A stored name as a path from the current folder. */
  pathOf(name: string): string {
    return relative('', resolve(this.database.folder, name));
  }

  /** The documents at or below these paths, or all of them, in order of name. */
  files(paths?: readonly string[]): StoredFile[] {
    const all = this.database.all<StoredFile>(`SELECT ${FILE_COLUMNS} FROM documents ORDER BY path`);
    if (!paths) return all;
    const isBelow = this.below(paths);
    return all.filter(({ path }) => isBelow(path));
  }

  /** Tells whether a stored name is at or below one of these paths. */
  below(paths: readonly string[]): (name: string) => boolean {
    const roots = new Set(paths.map((path) => this.realPath(resolve(path))));
    return (name) => {
      let path = resolve(this.database.folder, name);
      while (!roots.has(path) && dirname(path) !== path) path = dirname(path);
      return roots.has(path);
    };
  }

  file(id: number): StoredFile | undefined {
    return this.database.all<StoredFile>(`SELECT ${FILE_COLUMNS} FROM documents WHERE id = ?`, id)[0];
  }

  staleFiles(): StoredFile[] {
    return this.database.all(`SELECT ${FILE_COLUMNS} FROM documents WHERE edition <> ?`, this.settings().edition);
  }

  languages(): LanguageCode[] {
    return this.database.all<StoredFile>('SELECT DISTINCT language FROM documents').map(({ language }) => language);
  }

  tree(id: number): TermTree {
    return this.database.unseal(
      this.database.all<SealedRow>('SELECT json, checksum FROM trees WHERE document = ?', id)[0],
    );
  }

  document({ id, path }: StoredFile): IndexedDocument {
    const { database } = this;
    const tree = this.tree(id);
    const [summary] = database.all<SealedRow>('SELECT json, checksum FROM documents WHERE id = ?', id);
    const pairs = database.all<SealedRow>(
      'SELECT json, checksum FROM paragraphs WHERE document = ? ORDER BY number',
      id,
    );
    return {
      path: this.pathOf(path),
      title: titleOf(tree, path),
      language: tree.language,
      ...database.unseal<Summary>(summary),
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

  /** Adds or replaces a document that was scored without queries. It keeps the queries that chose it before. */
  put({ path, stamp, digest, edition }: Omit<StoredFile, 'id' | 'language'>, record: DocumentRecord): void {
    const { database } = this;
    const [old] = database.all<{ id: number }>('SELECT id FROM documents WHERE path = ?', path);
    const scoredWith = old && this.queriesOf(old.id).length > 0 ? STALE : edition;
    const values = [stamp, digest, record.language, scoredWith, ...record.summary];
    if (old) {
      this.dropParagraphs(old.id);
      const columns = '(stamp, digest, language, edition, json, checksum)';
      database.run(`UPDATE documents SET ${columns} = (?, ?, ?, ?, ?, ?) WHERE id = ?`, ...values, old.id);
      database.run('DELETE FROM trees WHERE document = ?', old.id);
    }
    const id = old?.id ?? database.run('INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)', path, ...values);
    database.run('INSERT INTO trees VALUES (?, ?, ?)', id, ...record.tree);
    this.addParagraphs(id, record);
  }

  restamp({ path, stamp, digest }: Pick<StoredFile, 'path' | 'stamp' | 'digest'>): void {
    this.database.run('UPDATE documents SET stamp = ? WHERE path = ? AND digest = ?', stamp, path, digest);
  }

  remove({ id }: StoredFile): void {
    this.dropParagraphs(id);
    this.database.run('DELETE FROM documents WHERE id = ?', id);
  }

  private queriesOf(id: number): string[] {
    const sql = 'SELECT text FROM choices JOIN queries ON id = query WHERE document = ? ORDER BY query';
    return this.database.all<{ text: string }>(sql, id).map(({ text }) => text);
  }

  recordQuery(text: string, documents: readonly number[]): void {
    const query = this.database.run('INSERT INTO queries VALUES (NULL, ?)', text);
    for (const document of documents) this.database.run('INSERT INTO choices VALUES (?, ?)', document, query);
  }

  /** Must come before `scoring` or `rescore`, outside any transaction. */
  async loadLanguages(codes: readonly LanguageCode[]): Promise<void> {
    for (const code of new Set(codes)) this.scorers[code] ??= await loadScorer(code, true);
  }

  /** Steps 2 to 8 again, from the stored terms. Undefined if another job has just changed the document's language. */
  scoring(id: number): Scoring | undefined {
    const tree = this.tree(id);
    return this.scorers[tree.language]?.(tree, { ...this.settings().settings, queries: this.queriesOf(id) });
  }

  /** Scores a document again if its settings are out of date or its queries count, and says whether it did. */
  rescore(file: StoredFile): boolean {
    const { edition } = this.settings();
    const scoring = this.scoring(file.id);
    if (!scoring || (file.edition === edition && !scoring.usage)) return false;
    const record = documentRecord(scoring);
    this.dropParagraphs(file.id);
    this.addParagraphs(file.id, record);
    const sql = 'UPDATE documents SET edition = ?, json = ?, checksum = ? WHERE id = ?';
    this.database.run(sql, edition, ...record.summary, file.id);
    return true;
  }
}

export async function withStore<Result>(
  path: string,
  create: boolean,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const database = await Database.open(path, create);
  try {
    return await work(new Store(database));
  } finally {
    database.close();
  }
}
