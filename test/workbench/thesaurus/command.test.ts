import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { essaim, scratch } from '../../support/cli.ts';

const OLD = 'title,keywords\nA,Paging; segments\nB,paging; segments\nC,Parsing; grammars\n';
const NEW = 'D,grammars; automata\n';

function inFolder() {
  const cwd = scratch();
  writeFileSync(join(cwd, 'old.csv'), OLD);
  writeFileSync(join(cwd, 'new.csv'), `title,keywords\n${NEW}`);
  writeFileSync(join(cwd, 'all.csv'), OLD + NEW);
  return {
    cwd,
    run: (line) => essaim(line.split(' '), { cwd }),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test("thesaurus prints classes in the user's spelling, and takes the format from --out", () => {
  const { run, read } = inFolder();
  expect(run('thesaurus old.csv').stdout).toContain('    1     2  Paging; segments\n');
  run('thesaurus old.csv --out classes.json');
  expect(JSON.parse(read('classes.json')).classes).toEqual([
    ['Paging', 'segments'],
    ['Parsing', 'grammars'],
  ]);
});

test('update gives the classes and the tree of the whole catalogue', () => {
  const { run } = inFolder();
  run('thesaurus old.csv --method single-link --of documents --save saved.json');
  expect(run('update saved.json new.csv --save saved.json').stderr).toContain('Added 1 document');
  expect(run('update saved.json --format newick').stdout).toBe('((A:0,B:0):1,(C:0.5,D:0.5):0.5);\n');
  expect(run('update saved.json all.csv').stderr).toContain('skipped 4 documents already there');
  expect(JSON.parse(run('update saved.json --recluster --cutoff 0.5 --format json').stdout).classes).toEqual([
    ['A', 'B'],
    ['C', 'D'],
  ]);
});

test('a sweep is drawn, and stability is measured', () => {
  const { run } = inFolder();
  expect(run('thesaurus all.csv --sweep --format svg').stdout).toContain('Zone of stability: 0.5 to 0.7.');
  expect(run('stability all.csv --shares 0 --trials 1 --format csv').stdout).toContain('drop documents,0,1,1,1\n');
});

test('no catalogue is overwritten', () => {
  const { cwd, run, read } = inFolder();
  symlinkSync('old.csv', join(cwd, 'link.csv'));
  expect(run('thesaurus link.csv --out old.csv').status).toBe(1);
  expect(run('thesaurus new.csv --save old.csv').stderr).toContain('not a saved thesaurus');
  expect(read('old.csv')).toBe(OLD);
});

test.each([
  ['thesaurus old.csv --branches 3', '--branches is an option of --method stars'],
  ['thesaurus old.csv --method clumps --format newick', 'single-link tree'],
  ['thesaurus old.csv --sweep --format skos', 'not skos'],
  ['thesaurus old.csv --frequent-cutoff 0.5', 'needs --frequent'],
  ['thesaurus old.csv --out classes.xlsx', 'Name one with --format'],
  ['update saved.json --cutoff 0.5', 'Add --recluster'],
])('%s is a usage error', (line, message) => {
  expect(inFolder().run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
