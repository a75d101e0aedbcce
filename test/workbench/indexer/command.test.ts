import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { indexFiles } from '../../../workbench/indexer/index.ts';
import { essaim } from '../../support/cli.ts';
import { collect, withExamples, writeMany } from './folders.ts';

test('the loop: folder, catalogue, the 1975 programs, SKOS, and pairs that the thesaurus backs', () => {
  const { cwd } = withExamples();
  const run = (line) => {
    const { status, stdout, stderr } = essaim(line.split(' '), { cwd });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  run('index docs --out catalogue.csv');
  expect(readFileSync(join(cwd, 'catalogue.csv'), 'utf8')).toMatch(
    /^title,keywords\nLe nectar et le pollen,pollen; nectar;/,
  );
  expect(run('run catalogue.csv')).toContain('ULTRAMETRIQUE');
  run('thesaurus catalogue.csv --min-frequency 2 --out thesaurus.ttl');
  const best = (options) =>
    JSON.parse(run(`index docs/essaimage.md --format json${options}`)).documents[0].paragraphs[0].pairs[0].terms;
  expect(best('')).toEqual(['branche', 'ruche']);
  expect(best(' --ontology thesaurus.ttl').sort()).toEqual(['essaim', 'ouvrière']);
});

test('unreadable files are named and skipped, and the exit status says so', () => {
  const { cwd, docs } = withExamples();
  writeFileSync(join(docs, 'broken.docx'), 'no zip');
  writeFileSync(join(docs, 'huge.txt'), '');
  truncateSync(join(docs, 'huge.txt'), 33 * 2 ** 20);
  writeFileSync(join(docs, 'scan.pdf'), '%PDF');
  writeFileSync(join(docs, '~$cire.docx'), 'lock');
  symlinkSync('.', join(docs, 'loop'));
  symlinkSync('nowhere', join(docs, 'dangling.md'));
  const { status, stdout, stderr } = essaim(['index', 'docs', 'docs/reine.md', 'missing.md', '--format', 'json'], {
    cwd,
  });
  const { documents, skipped } = JSON.parse(stdout);
  expect([status, documents.length]).toEqual([1, 9]);
  expect(skipped.map(({ path }) => path).sort()).toEqual([
    'docs/broken.docx',
    'docs/dangling.md',
    'docs/huge.txt',
    'missing.md',
  ]);
  expect(stderr).toMatch(/docs\/huge.txt: skipped: it is larger than 32 MB/);
  expect(stderr).toMatch(/Passed over 1 file/);
});

test('--explain shows the tables, as text and as JSON', () => {
  const args = ['index', 'data/examples/documents/reine.md', '--explain'];
  expect(essaim(args).stdout).toMatch(/4\.1 .*4\.2 .*tf\.idf 1.*4\.3, 4\.4 .*4\.5 .*4\.6 .*The pairs kept/s);
  const [{ tables }] = JSON.parse(essaim([...args, '--format', 'json']).stdout).documents;
  expect(tables[1].rows.find(([term]) => term === 'reine').slice(1, 3)).toEqual(['7 9', '4 4']);
});

test('--out never replaces an input, and a failed run leaves the old result', () => {
  const { cwd, docs } = withExamples();
  const before = readFileSync(join(docs, 'maladies.txt'));
  expect(essaim(['index', 'docs', '--out', 'docs/maladies.txt'], { cwd }).stderr).toMatch(/would read/);
  expect(readFileSync(join(docs, 'maladies.txt'))).toEqual(before);
  writeFileSync(join(cwd, 'old.json'), 'old');
  mkdirSync(join(cwd, 'empty'));
  expect(essaim(['index', 'empty', '--out', 'old.json'], { cwd }).stderr).toMatch(/No .md/);
  expect(essaim(['index', 'mistyped', '--out', 'old.json'], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, 'old.json'), 'utf8')).toBe('old');
  expect(readdirSync(cwd).sort()).toEqual(['docs', 'empty', 'old.json']);
});

test('a title stays text in a spreadsheet and on a terminal', () => {
  const { cwd } = withExamples();
  writeFileSync(join(cwd, 'a.md'), '# =SUM(A1)\n\nLe miel \x1b\x08 et la cire.');
  expect(essaim(['index', 'a.md', '--format', 'csv'], { cwd }).stdout).toContain("'=SUM(A1)");
  expect(essaim(['index', 'a.md'], { cwd }).stdout).not.toContain('\x1b');
});

test('threads give the same documents in the same order', async () => {
  const { docs } = withExamples();
  writeMany(join(docs, 'many'), 400);
  const alone = await collect(indexFiles([docs], { threads: 1 }));
  const told = [];
  expect(await collect(indexFiles([docs], { threads: 2, onProgress: (_, done) => told.push(done) }))).toEqual(alone);
  expect(told.at(-1)).toBe(409);
});
