import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { findParagraphs, indexFiles, storedDocuments, updateStore } from '../../../workbench/indexer/index.ts';
import { bin, scratch } from '../../support/cli.ts';
import { collect, withExamples, writeMany } from './folders.ts';

const start = (args, cwd) => spawn(process.execPath, [bin, ...args], { cwd, stdio: 'ignore' });
const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const paragraphsOf = async (documents) => (await collect(documents)).map(({ paragraphs }) => paragraphs);

function sql(store, statement) {
  const database = new Database(store);
  const rows = database.prepare(statement).raw().all().flat();
  database.close();
  return rows;
}

function many(count, paragraphs) {
  const cwd = scratch();
  writeMany(join(cwd, 'docs'), count, paragraphs);
  return { cwd, docs: join(cwd, 'docs'), store: join(cwd, 'index.db') };
}

/** Every document that the store lists is whole, and can be found. Returns how many there are. */
function soundDocuments(store, paragraphsEach) {
  expect(sql(store, 'PRAGMA integrity_check')).toEqual(['ok']);
  const [documents, trees, paragraphs, words] = ['documents', 'trees', 'paragraphs', "words('ruche')"].map(
    (table) => sql(store, `SELECT count(*) FROM ${table}`)[0],
  );
  expect([trees, paragraphs, words]).toEqual([documents, paragraphsEach * documents, paragraphsEach * documents]);
  return documents;
}

test('a kill loses no committed document, even in the middle of a write, and the next run goes on', async () => {
  const { cwd, docs, store } = many(1500, 12);
  await updateStore(store, [join(docs, '00000.txt')]);
  const journal = `${store}-journal`;
  let committed = 1;
  let hotJournals = 0;
  const moments = {
    'as the file is being changed': (size) => existsSync(journal) && sizeOf(store) > size,
    'just after a commit': (size) => sizeOf(store) > size && !existsSync(journal),
    'as a transaction starts': () => existsSync(journal),
  };
  for (const isTime of Object.values(moments)) {
    const size = sizeOf(store);
    const job = start(['index', 'docs', '--store', 'index.db', '--threads', '1'], cwd);
    const exit = once(job, 'exit');
    // Without a pause, since a commit lasts a few milliseconds.
    for (const due = Date.now() + 30_000; !isTime(size) && Date.now() < due; );
    job.kill('SIGKILL');
    await exit;
    if (existsSync(journal)) hotJournals++;
    expect((await findParagraphs(store, 'zorg0')).paragraphs).toHaveLength(10);
    const now = soundDocuments(store, 12);
    expect(now).toBeGreaterThanOrEqual(committed);
    committed = now;
  }
  expect(hotJournals).toBeGreaterThan(0);
  expect(committed).toBeGreaterThan(1);
  expect(await updateStore(store, [docs])).toMatchObject({ unchanged: committed, added: 1500 - committed });
  expect(await paragraphsOf(storedDocuments(store))).toEqual(await paragraphsOf(indexFiles([docs])));
});

test('jobs that start together share one new store', async () => {
  const { cwd, store } = many(300, 3);
  const jobs = [1, 2].map(() => once(start(['index', 'docs', '--store', 'index.db'], cwd), 'exit'));
  expect((await Promise.all(jobs)).map(([status]) => status)).toEqual([0, 0]);
  expect(soundDocuments(store, 3)).toBe(300);
});

test('a job waits for another that holds the store', async () => {
  const { cwd, docs, store } = many(2, 3);
  await updateStore(store, [docs]);
  const holder = new Database(store);
  holder.exec('BEGIN EXCLUSIVE');
  const job = start(['find', 'ruche', '--store', 'index.db'], cwd);
  const exit = once(job, 'exit');
  await sleep(1500);
  expect(job.exitCode).toBe(null);
  holder.exec('COMMIT');
  expect((await exit)[0]).toBe(0);
  expect(sql(store, 'SELECT text FROM queries')).toEqual(['ruche']);
});

test.skipIf(process.platform === 'win32')('a full disk is named, and loses nothing', async () => {
  const { cwd, docs, store } = many(300, 3);
  await updateStore(store, [join(docs, '00000.txt')]);
  const limited = [
    '-c',
    'ulimit -f 200; exec "$@"',
    'sh',
    process.execPath,
    bin,
    'index',
    'docs',
    '--store',
    'index.db',
  ];
  const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/index.db: the disk .*full.*committed is safe/)]);
  expect(soundDocuments(store, 3)).toBeGreaterThan(0);
  await updateStore(store, [docs]);
  expect(soundDocuments(store, 3)).toBe(300);
});

describe('a file that cannot be used is refused and left as it is', () => {
  const edited = (edit) => (store) => writeFileSync(store, edit(readFileSync(store)));
  const run = (statement) => (store) => new Database(store).exec(statement);
  test.each([
    ['a text', edited(() => 'title,keywords\n'.repeat(99)), /not an essaim index store/],
    ['a single byte', edited(() => 'x'), /not an essaim index store/],
    ["another program's database", run('PRAGMA application_id = 0'), /not an essaim index store/],
    ['a newer store', run('PRAGMA user_version = 3'), /format 3, from a newer essaim/],
    ['a store cut short', edited((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
    ['a store with lost pages', edited((bytes) => bytes.fill(0, 4096)), /damaged/],
  ])('%s', async (_, spoil, message) => {
    const { docs, store } = many(3, 3);
    await updateStore(store, [docs]);
    spoil(store);
    const before = readFileSync(store);
    await expect(updateStore(store, [docs])).rejects.toThrow(message);
    await expect(findParagraphs(store, 'ruche')).rejects.toThrow(message);
    expect(readFileSync(store).equals(before)).toBe(true);
  });

  test('one changed letter is not misread', async () => {
    const { docs, store } = withExamples();
    await updateStore(store, [join(docs, 'essaimage.md')]);
    edited((bytes) => bytes.fill('X', bytes.indexOf('secoue'), bytes.indexOf('secoue') + 1))(store);
    await expect(findParagraphs(store, 'caisse')).rejects.toThrow(/damaged/);
  });

  test('finding makes no store', async () => {
    const store = join(scratch(), 'none.db');
    await expect(findParagraphs(store, 'ruche')).rejects.toThrow(/no such store/);
    expect(existsSync(store)).toBe(false);
  });
});
