/** What a store does as files are deleted, renamed and linked. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findParagraphs, removeFromStore, storedDocuments, updateStore } from '../../../workbench/indexer/index.ts';
import { scratch } from '../../support/cli.ts';
import { collect, writeMany } from './folders.ts';

function shelf(files) {
  const cwd = scratch();
  const at = (name) => join(cwd, name);
  const store = at('index.db');
  const write = (name, text) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const documents = () => collect(storedDocuments(store));
  const names = async () => (await documents()).map(({ path }) => relative(cwd, path));
  return { at, store, write, documents, names, update: (name, options) => updateStore(store, at(name), options) };
}

describe('the words of a document leave the file', () => {
  test.each([
    ['taken out', ({ store, at }) => removeFromStore(store, at('docs/a.txt'))],
    ['deleted', ({ at, update }) => rmSync(at('docs/a.txt')) ?? update('docs')],
    ['edited', ({ write, update }) => write('docs/a.txt', 'Le miel.') ?? update('docs')],
  ])('when it is %s', async (_, change) => {
    const folder = shelf({ 'docs/a.txt': 'Le xylophage guette le miel. '.repeat(400) });
    writeMany(folder.at('docs/many'), 60);
    await folder.update('docs');
    await findParagraphs(folder.store, 'miel', { choose: 1 });
    expect(readFileSync(folder.store).includes('xylophage')).toBe(true);
    await change(folder);
    // The index of words leaves out the letters that a word shares with the one before.
    expect(readFileSync(folder.store).includes('lophage')).toBe(false);
    expect((await findParagraphs(folder.store, 'zorg7')).paragraphs).toHaveLength(3);
  });

  test('with the queries that chose it alone', async () => {
    const { store, at, update } = shelf({ 'docs/a.txt': 'Le xylophage et le miel.', 'docs/b.txt': 'Le miel.' });
    await update('docs');
    for (const query of ['xylophage', 'MIEL']) await findParagraphs(store, query);
    await removeFromStore(store, at('docs/a.txt'));
    expect(['xylophage', 'MIEL'].map((word) => readFileSync(store).includes(word))).toEqual([false, true]);
  });
});

describe.each([
  ['file', '../far/b.txt', 'docs/link.txt'],
  ['folder', '../far', 'docs/link'],
])('a document behind a link to its %s', (_, target, link) => {
  async function linked() {
    const folder = shelf({ 'docs/a.txt': 'Le miel.', 'far/b.txt': 'La cire.' });
    symlinkSync(target, folder.at(link));
    await folder.update('docs');
    expect(await folder.names()).toEqual(['docs/a.txt', 'far/b.txt']);
    return folder;
  }

  test.each([link, 'far/b.txt'])('leaves when %s is deleted', async (name) => {
    const { at, update, names } = await linked();
    rmSync(at(name));
    expect(await update('docs')).toMatchObject({ removed: 1 });
    expect(await names()).toEqual(['docs/a.txt']);
  });

  test('leaves with the folder of the link, even one that is gone', async () => {
    const { at, store } = await linked();
    rmSync(at('docs'), { recursive: true });
    expect(await removeFromStore(store, at('docs'))).toBe(2);
  });

  test('is stored once, and stays while another path holds it', async () => {
    const { at, update, names } = await linked();
    expect(await update('far')).toMatchObject({ added: 0, unchanged: 1 });
    rmSync(at(link));
    await update('docs');
    expect(await names()).toEqual(['docs/a.txt', 'far/b.txt']);
  });
});

test('a link to a disk that is away loses nothing', async () => {
  const { at, update, names } = shelf({ 'docs/a.txt': 'Le miel.', 'far/b.txt': 'La cire.' });
  symlinkSync('../far', at('docs/link'));
  await update('docs');
  renameSync(at('far'), at('away'));
  await update('docs');
  expect(await names()).toEqual(['docs/a.txt', 'far/b.txt']);
});

describe('renaming', () => {
  const FILES = {
    'docs/a.txt': 'Le miel et la cire.',
    'docs/in/b.txt': 'La reine.',
    'docs/c.txt': 'Le pollen.',
    'docs/d.txt': 'Le nectar.',
  };

  async function taught() {
    const folder = shelf(FILES);
    await folder.update('docs');
    for (const query of ['miel cire', 'pollen']) await findParagraphs(folder.store, query);
    return folder;
  }

  test('a folder moves its documents with their queries, even those edited or deleted since', async () => {
    const { at, write, update, documents, names } = await taught();
    renameSync(at('docs'), at('notes'));
    write('notes/c.txt', 'Le pollen sèche.');
    rmSync(at('notes/d.txt'));
    expect(await update('notes')).toMatchObject({ added: 0, changed: 1, removed: 1, unchanged: 2, moved: 4 });
    expect(await names()).toEqual(['notes/a.txt', 'notes/c.txt', 'notes/in/b.txt']);
    expect((await documents()).map(({ provisional }) => provisional)).toEqual([false, false, true]);
  });

  test('a file keeps its queries', async () => {
    const { at, update, documents } = await taught();
    renameSync(at('docs/a.txt'), at('docs/0.txt'));
    expect(await update('docs')).toMatchObject({ added: 0, removed: 0, moved: 1 });
    expect((await documents())[0]).toMatchObject({ title: '0', provisional: false });
  });

  test('a store that holds both names keeps the live one, with the queries of the dead', async () => {
    const { at, update, documents } = await taught();
    cpSync(at('docs'), at('notes'), { recursive: true });
    await update('notes');
    rmSync(at('docs'), { recursive: true });
    await update('notes');
    expect((await documents()).map(({ provisional }) => provisional)).toEqual([false, false, true, true]);
  });

  test('a link left in place of the folder doubles nothing', async () => {
    const { at, update, names } = await taught();
    renameSync(at('docs'), at('notes'));
    symlinkSync('notes', at('docs'));
    await update('docs');
    expect(await names()).toHaveLength(4);
  });

  test('one shared file does not make a folder that is away pass for moved', async () => {
    const { at, write, update, names } = await taught();
    renameSync(at('docs'), at('.away'));
    write('other/d.txt', FILES['docs/d.txt']);
    const notes = [];
    await update('other', { onNote: (note) => notes.push(note) });
    expect(await names()).toEqual(['docs/a.txt', 'docs/c.txt', 'docs/in/b.txt', 'other/d.txt']);
    expect(notes).toEqual([expect.stringMatching(/keeps 3 documents/)]);
  });
});

test('a language stays with its folder, for new and changed files, until it is undone', async () => {
  const { at, write, update, documents } = shelf({ 'a/1.txt': 'Le miel.', 'b/1.txt': 'La cire.' });
  const languages = async () => (await documents()).map(({ language }) => language).join();
  await update('a', { language: 'en' });
  write('a/1.txt', 'Le miel et la cire.');
  write('a/2.txt', 'La reine.');
  await update('.');
  expect(await languages()).toBe('en,en,fr');
  renameSync(at('a'), at('aa'));
  expect(await update('aa')).toMatchObject({ unchanged: 2, reread: 0 });
  await update('.', { detectLanguage: true });
  expect(await languages()).toBe('fr,fr,fr');
});

test.skipIf(!existsSync('/proc/self/fd'))('closing lets go of the file, after a failure too', async () => {
  const { store, update } = shelf({ 'docs/a.txt': 'Le miel.' });
  await update('docs');
  const open = () => readdirSync('/proc/self/fd').length;
  const before = open();
  for (let i = 0; i < 20; i++) {
    await findParagraphs(store, 'miel', { record: false });
    await expect(findParagraphs(store, 'miel', { choose: 9 })).rejects.toThrow(/no result/);
    for await (const _ of storedDocuments(store)) break;
  }
  expect(open()).toBeLessThanOrEqual(before);
});
