import { spawnSync } from 'node:child_process';
import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bin, essaim, root, scratch } from '../../support/cli.ts';
import { fixturePath } from '../../support/fixtures.ts';
import { hasShared, shared } from '../../support/needs.ts';

const catalogue = join(root, 'data/examples/catalogue.csv');

test('punch, aster and search print what run prints', () => {
  const cwd = scratch();
  const options = [
    '--ask',
    'clustering',
    '--ask',
    'FORTRAN; recursion',
    '--cutoff',
    '0,6',
    '--cutoff',
    '0.75',
    '--weight',
    '3',
    '-x',
    '0.1',
  ];
  expect(essaim(['punch', catalogue, ...options, '--out', 'decks'], { cwd }).status).toBe(0);
  const listings = ['aster', 'search'].map(
    (program) => essaim([program, `decks/${program}.deck`, '--pack', 'pack', '--format', 'asa'], { cwd }).stdout,
  );
  expect(listings[0]).toContain('1-GRAPHE 0.750');
  expect(essaim(['run', catalogue, ...options, '--format', 'asa']).stdout).toBe(listings.join(''));
});

test('punch keeps an edited deck unless forced', () => {
  const out = scratch();
  const punch = (...more) => essaim(['punch', catalogue, '--out', out, ...more]);
  expect([punch().status, punch().status]).toEqual([0, 0]);
  appendFileSync(join(out, 'aster.deck'), ' 0.80\n');
  expect(punch()).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(join(out, 'aster.deck'), 'utf8')).toMatch(/0.80\n$/);
  expect(punch('--force').status).toBe(0);
});

test('punch never replaces its input, even when forced', () => {
  const out = scratch();
  const deck = join(out, 'aster.deck');
  copyFileSync(catalogue, deck);
  expect(essaim(['punch', deck, '--out', out, '--force'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never overwritten'),
  });
  expect([readdirSync(out), readFileSync(deck)]).toEqual([['aster.deck'], readFileSync(catalogue)]);
});

test('--out takes its format from the extension, and a refusal leaves the pack as it was', () => {
  const cwd = scratch();
  expect(essaim(['run', catalogue, '--out', 'run.json'], { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(JSON.parse(readFileSync(join(cwd, 'run.json'), 'utf8')).cutoffs[0].cutoff).toBe(0.65);
  writeFileSync(join(cwd, 'mine.lst'), 'my notes');
  const deck = fixturePath('listings/thesis.aster.deck');
  expect(essaim(['aster', deck, '--pack', 'pack', '--out', 'mine.lst'], { cwd }).status).toBe(1);
  expect(readdirSync(cwd).sort()).toEqual(['mine.lst', 'run.json']);
});

test('--as-printed refuses a deck past 250 keywords, which --defects runs and --no-check overruns', () => {
  const file = join(scratch(), 'wide.csv');
  writeFileSync(file, `title,keywords\n${Array.from({ length: 130 }, (_, n) => `T${n},a${n};b${n}\n`).join('')}`);
  const run = (...options) => essaim(['run', file, '--ask', 'a100', ...options]);
  expect(run('--as-printed')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /260 keywords.* holds 250: see MOTCLE\(5000\) at line 40 of ASTER.*--no-check.*--defects all/s,
    ),
  });
  const { stderr, status } = run('--defects', 'all');
  expect([status, stderr.match(/D\d/g)]).toEqual([0, ['D1', 'D2', 'D5']]);
  expect(run('--as-printed', '--no-check', '--map').stderr).toMatch(
    /results may be wrong.*reached MOTCLE\(5200\), over .*depends on our layout/s,
  );
});

test.each([
  [['run', catalogue, '--ask', 'clusterin'], 1, /The nearest: "clustering"/],
  [['run', 'absent.csv'], 1, /absent.csv: no such file/],
  [['run', catalogue, '--cutoff', '65'], 2, /--cutoff must be a number from 0 to 1/],
  [['run', catalogue, '--format', 'pdf'], 2, /format/],
  [
    ['aster', fixturePath('listings/order.aster.deck'), '--pack', 'pack'],
    1,
    /order.aster.deck: card 207, columns 1-5: document 1 is out of order/,
  ],
  [['search', fixturePath('listings/thesis.search.deck'), '--pack', 'pack'], 1, /ASTER has not filled/],
  [['aster', fixturePath('listings/thesis.search.deck'), '--pack', 'pack'], 1, /this deck is for "essaim search"/],
  [['run', catalogue, '--ask', 'clustering', '--weight', '32767'], 1, /weight is too high.* \d+ at most/],
  [['run', catalogue, '--weight', '3'], 2, /--weight would have no effect: it needs --ask/],
  [['aster', catalogue, '--pack', 'pack'], 1, /does not begin as a deck does/],
  [['aster', '.', '--pack', 'pack'], 1, /folder/],
])('%j fails with a message and no stack trace', (args, status, message) => {
  const result = essaim(args, { cwd: scratch() });
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

describe.skipIf(!hasShared)('on CACM', () => {
  const cacm = shared('collections/cacm/cacm.all');

  test('category 5.1 gives the thesaurus, the dendrogram of 316 articles and the answers', () => {
    const { stdout } = essaim(['run', cacm, '--category', '5.1', '--ask', 'eigenvalues']);
    expect(stdout).toContain('ENONCE DES CLIQUES MAXIMALES');
    expect(stdout.match(/DOC NO/g)).toHaveLength(316);
    expect(stdout).toMatch(/Eigenvalues.* \* CORRELATION \* 0\.\d{3}/);
  });

  test('the whole is too large, and the message says where to go', () => {
    expect(essaim(['run', cacm])).toMatchObject({ status: 1, stderr: expect.stringContaining('essaim thesaurus') });
  });

  test('a reader that stops early causes no error', () => {
    const piped = spawnSync(
      'bash',
      ['-o', 'pipefail', '-c', '"$@" | head -1', 'sh', process.execPath, bin, 'run', cacm, '--category', '5.1'],
      { encoding: 'utf8' },
    );
    expect(piped.status).toBe(0);
    expect(piped.stderr).not.toMatch(/EPIPE|essaim:/);
  });
});
