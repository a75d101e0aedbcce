import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ascending, upTo } from '../../../workbench/core/numbers.ts';
import { compareClasses } from '../../../workbench/thesaurus/classes.ts';
import {
  buildThesaurus,
  graphFromEdges,
  visitMaximalCliques,
  visitSchneiderCliques,
} from '../../../workbench/thesaurus/index.ts';
import { hasShared, shared } from '../../support/needs.ts';
import { cliquesByDefinition, collectionOf, columnsOf, hundredths, isLink, measures, smallRows } from './support.ts';

const pairsBelow = (size) => upTo(size).flatMap((second) => upTo(second).map((first) => [first, second]));

describe.each([
  ['cliques', visitMaximalCliques],
  ['schneider', visitSchneiderCliques],
])('%s', (method, enumerate) => {
  const cliquesOf = (size, edges) => {
    const found = [];
    enumerate(graphFromEdges(size, edges), (clique) => found.push(clique.toSorted(ascending)));
    return found.filter((clique) => clique.length > 1).sort(compareClasses);
  };

  test.skipIf(!hasShared).each(['karate', 'johnson8-2-4', 'hamming6-4', 'johnson8-4-4'])(
    'lists those of %s',
    (name) => {
      const counts = readFileSync(shared('graphs/counts.tsv'), 'utf8').split('\n');
      const [, size, , count, , , digest] = counts.find((line) => line.startsWith(`${name}\t`)).split('\t');
      const lines = readFileSync(shared(`graphs/${name}.clq`), 'utf8').matchAll(/^e (\d+) (\d+)/gm);
      const found = cliquesOf(
        Number(size),
        [...lines].map(([, first, second]) => [first - 1, second - 1]),
      );
      expect(found).toHaveLength(Number(count));
      const listing = found.map((clique) => `${clique.map((vertex) => vertex + 1).join(' ')}\n`).join('');
      expect(createHash('sha256').update(listing).digest('hex')).toBe(digest);
    },
    30_000,
  );

  test('finds the cliques of the definition in any graph', () => {
    const pairs = pairsBelow(9);
    fc.assert(
      fc.property(fc.subarray(pairs), (edges) => {
        const linked = (one, other) => edges.some(([a, b]) => a === Math.min(one, other) && b === Math.max(one, other));
        expect(cliquesOf(9, edges)).toEqual(cliquesByDefinition(9, linked));
      }),
    );
  });

  test('finds the cliques of the definition in any collection', () => {
    fc.assert(
      fc.property(smallRows, measures, hundredths, (rows, measure, cutoff) => {
        const sets = columnsOf(rows, 12);
        const links = sets.map((one) => sets.map((other) => isLink(one, other, measure, cutoff)));
        const { classes } = buildThesaurus(collectionOf(rows, 12), { method, measure, cutoff: cutoff / 100 });
        expect(classes).toEqual(cliquesByDefinition(12, (one, other) => links[one][other]));
      }),
      { numRuns: 50 },
    );
  });

  test('does not try every part of a large clique', () => {
    const edges = pairsBelow(100).filter(([first, second]) => first !== 40 || second !== 70);
    expect(cliquesOf(100, edges)).toEqual([70, 40].map((left) => upTo(100).filter((vertex) => vertex !== left)));
  });

  test('stops when the visitor says so', () => {
    let visits = 0;
    const graph = graphFromEdges(
      60,
      pairsBelow(60).filter(([first, second]) => first % 20 !== second % 20),
    );
    expect(enumerate(graph, () => ++visits < 10)).toBe(false);
    expect(visits).toBe(10);
  });
});
