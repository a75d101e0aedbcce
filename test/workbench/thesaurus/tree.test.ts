import fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '../../../workbench/core/numbers.ts';
import { similarity } from '../../../workbench/thesaurus/graph/similarity.ts';
import {
  buildThesaurus,
  cutDendrogram,
  dendrogramChildren,
  singleLinkTree,
} from '../../../workbench/thesaurus/index.ts';
import { treeFromJoins } from '../../../workbench/thesaurus/methods/tree.ts';
import { collectionOf, hundredths, measures, shapeOf, smallRows, zipfRows } from './support.ts';

/** The tree of Sibson's pointers π and λ, with λ as a similarity. */
const treeOfPointers = (pi, lambda) =>
  treeFromJoins(
    pi.length,
    upTo(pi.length - 1)
      .map((i) => [i, pi[i], lambda[i]])
      .sort((one, other) => other[2] - one[2]),
  );

/** Sibson's four steps as II.3.1 gives them, on the full matrix. */
function sibson(sets, measure) {
  const [pi, lambda] = [[], []];
  sets.forEach((set, n) => {
    pi.push(n);
    lambda.push(Infinity);
    const m = upTo(n).map(
      (i) => -similarity(measure, sets[i].filter((k) => set.includes(k)).length, sets[i].length, set.length),
    );
    for (const i of upTo(n)) {
      m[pi[i]] = Math.min(m[pi[i]], Math.max(lambda[i], m[i]));
      if (lambda[i] >= m[i]) [lambda[i], pi[i]] = [m[i], n];
    }
    for (const i of upTo(n)) if (lambda[i] >= lambda[pi[i]]) pi[i] = n;
  });
  return treeOfPointers(
    pi,
    lambda.map((level) => -level),
  );
}

function expectSibson(rows, measure) {
  expect(shapeOf(singleLinkTree(collectionOf(rows), { of: 'documents', measure }))).toBe(
    shapeOf(sibson(rows, measure)),
  );
}

test("the sparse tree is Sibson's", () => {
  fc.assert(fc.property(smallRows, measures, expectSibson));
  expectSibson(zipfRows(700, 300, 1), 'cosine');
  expectSibson(zipfRows(700, 3000, 2), 'tanimoto');
  const withHubs = zipfRows(300, 3000, 3).map((row, document) => [...row, 3000, ...(document % 3 ? [3001] : [])]);
  for (const measure of ['cosine', 'tanimoto']) expectSibson(withHubs, measure);
});

test('figure II.1 has the printed sons', () => {
  const pi = [2, 4, 4, 10, 7, 7, 8, 10, 10, 10].map((object) => object - 1);
  const tree = treeOfPointers(pi, [0.9, 0.8, 0.8, 0.6, 0.9, 0.9, 0.8, 0.7, 0.8]);
  const sons = dendrogramChildren(tree).slice(10);
  expect(sons.map((nodes) => nodes.map((node) => node + 1))).toEqual([
    [1, 2],
    [5, 6, 7],
    [3, 4, 11],
    [8, 12],
    [9, 10],
    [14, 15],
    [13, 16],
  ]);
});

test('the tree cut at a cutoff is the components', () => {
  fc.assert(
    fc.property(smallRows, measures, hundredths, (rows, measure, percent) => {
      const [collection, cutoff] = [collectionOf(rows, 12), percent / 100];
      const { classes } = buildThesaurus(collection, { method: 'components', measure, cutoff });
      expect(cutDendrogram(singleLinkTree(collection, { measure }), cutoff, measure)).toEqual(classes);
      expect(buildThesaurus(collection, { method: 'single-link', measure, cutoff }).classes).toEqual(classes);
    }),
  );
});
