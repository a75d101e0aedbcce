/** The store's file: its format, its transactions, and what to say when it fails. */
import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import type Libsql from 'libsql';
import { InputError } from '../../core/errors.ts';

/** "ESSM". */
const APPLICATION_ID = 0x4553534d;
const FORMAT = 1;
const SMALLEST_DATABASE = 512;
const WAIT_SECONDS = 60;

const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};
  CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), edition INTEGER NOT NULL, json TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE documents (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, digest TEXT NOT NULL,
    language TEXT NOT NULL, edition INTEGER NOT NULL, json TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE trees (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, json TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE paragraphs (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE, number INTEGER NOT NULL,
    json TEXT NOT NULL, checksum INTEGER NOT NULL, UNIQUE (document, number));
  CREATE VIRTUAL TABLE words USING fts5(own, titles, content = '', contentless_delete = 1, detail = column, tokenize = ascii);
  CREATE TABLE queries (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE choices (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE, query INTEGER NOT NULL REFERENCES queries,
    PRIMARY KEY (document, query)) WITHOUT ROWID;`;

const NOT_A_STORE = 'this is not an essaim index store. It was left as it is';
const DAMAGED = 'this store is damaged. Restore a copy of it, or index the documents into a new store';
const KEPT = 'What was committed is safe; run the command again to go on';
const CAUSES: Record<string, string> = {
  NOTADB: NOT_A_STORE,
  CORRUPT: DAMAGED,
  BUSY: `another job has held this store for ${WAIT_SECONDS} s. ${KEPT}`,
  FULL: `the disk is full. ${KEPT}`,
  IOERR: `the disk failed to read or write, and may be full. ${KEPT}`,
  READONLY: 'this store or its folder is read-only',
  CANTOPEN: 'this store or its folder is read-only',
};

type Value = string | number;

export interface SealedRow {
  readonly json: string;
  readonly checksum: number;
}

export class Database {
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>();

  private constructor(
    private readonly connection: Libsql.Database,
    /** As the user gave it. */
    readonly name: string,
    /** Documents' paths are kept relative to this, so that a store can move with its documents. */
    readonly folder: string,
  ) {}

  static async open(name: string, create: boolean): Promise<Database> {
    // An absolute path, which the driver cannot take for a URL.
    const path = resolve(name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats && !create) throw new InputError(`${name}: no such store. Make it with "essaim index --store".`);
    // SQLite would take a file of one byte for an empty one.
    if (stats && (!stats.isFile() || (stats.size > 0 && stats.size < SMALLEST_DATABASE)))
      throw new InputError(`${name}: ${NOT_A_STORE}.`);
    if (!stats) mkdirSync(dirname(path), { recursive: true });
    const { default: Connection } = await import('libsql');
    let connection: Libsql.Database;
    try {
      connection = new Connection(path);
    } catch {
      throw new InputError(`${name}: this store cannot be opened. Check the permissions of the file and its folder.`);
    }
    const database = new Database(
      connection,
      name,
      stats ? dirname(realpathSync.native(path)) : realpathSync.native(dirname(path)),
    );
    try {
      database.prepareFile(create);
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  private prepareFile(create: boolean): void {
    this.exec(`PRAGMA busy_timeout = ${WAIT_SECONDS * 1000}; PRAGMA foreign_keys = ON`);
    const pragma = (name: string): number => this.all<Record<string, number>>(`PRAGMA ${name}`)[0][name];
    if (this.read(() => pragma('page_count')) === 0) {
      if (!create) throw new InputError(`${this.name}: this store is empty. Fill it with "essaim index --store".`);
      // Another job may have made it meanwhile.
      this.write(() => pragma('schema_version') === 0 && this.exec(SCHEMA));
    }
    if (pragma('application_id') !== APPLICATION_ID) throw new InputError(`${this.name}: ${NOT_A_STORE}.`);
    const format = pragma('user_version');
    if (format > FORMAT)
      throw new InputError(
        `${this.name}: this store has format ${format}, from a newer essaim. Upgrade essaim to open it.`,
      );
    if (format !== FORMAT) throw this.damaged();
  }

  damaged(): InputError {
    return new InputError(`${this.name}: ${DAMAGED}.`);
  }

  private explained<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      const { code = '', message } = error as { code?: string; message: string };
      throw new InputError(`${this.name}: ${CAUSES[code.split('_')[1]] ?? `${DAMAGED} (${message})`}.`, {
        cause: error,
      });
    }
  }

  private exec(sql: string): void {
    this.explained(() => this.connection.exec(sql));
  }

  private statement(sql: string): Libsql.Statement<[Value[]]> {
    if (!this.statements.has(sql)) this.statements.set(sql, this.connection.prepare<[Value[]]>(sql));
    return this.statements.get(sql) as Libsql.Statement<[Value[]]>;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.explained(() => this.statement(sql).all(values) as Row[]);
  }

  /** Returns the id of the row that was inserted. */
  run(sql: string, ...values: Value[]): number {
    return this.explained(() => Number(this.statement(sql).run(values).lastInsertRowid));
  }

  unseal<Content>(row: SealedRow | undefined): Content {
    if (typeof row?.json !== 'string' || crc32(row.json) !== row.checksum) throw this.damaged();
    return JSON.parse(row.json);
  }

  private transaction<Result>(begin: string, work: () => Result): Result {
    this.exec(begin);
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      if (this.connection.inTransaction) this.exec('ROLLBACK');
    }
  }

  /** Sees one state of the store, whatever other jobs do. */
  read<Result>(work: () => Result): Result {
    return this.transaction('BEGIN', work);
  }

  /** All or nothing. `work` must not pause, so that other jobs wait only briefly. */
  write<Result>(work: () => Result): Result {
    return this.transaction('BEGIN IMMEDIATE', work);
  }

  close(): void {
    this.connection.close();
  }
}
