import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../../workbench/core/errors.ts';
import { runAster } from '../../../../workbench/jobs/index.ts';
import { loadReconstruction } from '../../../../workbench/study/reconstruct/folder.node.ts';
import { reconstructCollection, shippedReconstructions } from '../../../../workbench/study/reconstruct/index.ts';
import { collectionNames, sizeTablesOf, thesisTables } from '../../../../workbench/study/reconstruct/thesis.ts';
import { essaim, scratch } from '../../../support/cli.ts';

function distanceThroughAster(name, deck) {
  let distance = 0;
  for (const { cutoff, cliques, isolated, components } of runAster(deck).passes.slice(1)) {
    const found = { cliques: [...cliques, ...isolated.map((keyword) => [keyword])], components };
    for (const [method, classes] of Object.entries(found)) {
      const missing = { ...thesisTables[sizeTablesOf[name][method]].emended[cutoff] };
      for (const { length } of classes) missing[length] = (missing[length] ?? 0) - 1;
      for (const gap of Object.values(missing)) distance += Math.abs(gap);
    }
  }
  return distance;
}

test('a seed gives the same cards twice, and another seed gives others', () => {
  const [first, again, other] = [5, 5, 6].map((seed) => reconstructCollection('III', { seed, effort: 0.02 }));
  expect(again).toEqual(first);
  expect(other.asterDeck.replaceAll('SEED 6', 'SEED 5')).not.toBe(first.asterDeck);
});

test('the quickest shipped fit is what its seed gives', { timeout: 120_000 }, () => {
  const [quickest] = shippedReconstructions('II').sort((a, b) => a.manifest.proposals - b.manifest.proposals);
  const { asterDeck, searchDeck, manifest } = quickest;
  expect(reconstructCollection('II', { seed: quickest.seed })).toEqual({ asterDeck, searchDeck, manifest });
});

test.each(collectionNames)('a rough fit of %s reports the distance that ASTER finds, and what it misses', (name) => {
  const stages = new Set();
  const { asterDeck, manifest } = reconstructCollection(name, {
    effort: 0.05,
    onProgress: (stage) => stages.add(stage),
  });
  expect(manifest.proposals).toBeLessThanOrEqual(50_000);
  expect(manifest.distance).toBeGreaterThan(0);
  expect(manifest.distance).toBe(distanceThroughAster(name, asterDeck));
  expect(manifest.unmet).not.toEqual([]);
  expect([...stages].at(-1)).toMatch(/^Attempt 1, threshold 0.5/);
});

test.each([
  ['IV', {}],
  ['II', { seed: 1.5 }],
  ['II', { seed: 2 ** 32 }],
  ['II', { effort: 0 }],
  ['II', { effort: Number.NaN }],
])('the library refuses collection %s with %o', (name, options) => {
  expect(() => reconstructCollection(name, options)).toThrow(InputError);
});

const rough = (out, seed = '3') => essaim(['reconstruct', 'ii', '--seed', seed, '--effort', '0.01', '--out', out]);

test("the command writes the library's result, says that it is rough, and may replace it", () => {
  const out = join(scratch(), 'fit');
  const { status, stdout, stderr } = rough(out);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^A reconstruction.*Also unmet/s);
  expect(stderr).toContain('not exact');
  expect(loadReconstruction(out)).toEqual(reconstructCollection('II', { seed: 3, effort: 0.01 }));
  expect(rough(out, '4').status).toBe(0);
  expect(loadReconstruction(out).manifest.seed).toBe(4);
});

test.each(['aster.deck', 'search.deck', 'manifest.json'])("the command leaves someone's own %s alone", (file) => {
  const out = scratch();
  writeFileSync(join(out, file), 'mine');
  const { status, stderr } = rough(out);
  expect([status, readFileSync(join(out, file), 'utf8')]).toEqual([1, 'mine']);
  expect(stderr).toContain(file);
});

test('the command leaves an edited deck alone', () => {
  const out = scratch();
  rough(out);
  writeFileSync(join(out, 'aster.deck'), ' 0.95    2    2    1    1\n', { flag: 'a' });
  expect(rough(out).stderr).toContain('has been edited');
  expect(readFileSync(join(out, 'aster.deck'), 'utf8')).toContain(' 0.95 ');
});

test('a wrong collection is a usage error, and writes nothing', () => {
  const out = join(scratch(), 'fit');
  expect([essaim(['reconstruct', 'IV', '--out', out]).status, existsSync(out)]).toEqual([2, false]);
});
