import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../../workbench/core/numbers.ts';
import { areLinked, neighboursOf } from '../../../workbench/thesaurus/graph/graph.ts';
import { similarityGraph } from '../../../workbench/thesaurus/index.ts';
import { ProfileSpace } from '../../../workbench/thesaurus/methods/profiles.ts';
import { collectionOf, columnsOf, hundredths, isLink, measures, smallRows, zipfRows } from './support.ts';

function expectDefinition(rows, of, measure, cutoff) {
  const collection = collectionOf(rows);
  const sets = of === 'documents' ? rows : columnsOf(rows, collection.keywords.length);
  const graph = similarityGraph(collection, { of, measure, cutoff: cutoff / 100 });
  const all = upTo(sets.length);
  expect(all.map((vertex) => neighboursOf(graph, vertex).join())).toEqual(
    all.map((one) => all.filter((other) => one !== other && isLink(sets[one], sets[other], measure, cutoff)).join()),
  );
}

describe('the similarity graph', () => {
  test('has the similarities of II.2.2', () => {
    const example = collectionOf([
      [0, 2, 4],
      [0, 1, 5],
      [1, 2, 4, 5],
      [0, 2, 4],
    ]);
    const row = (options, vertex) => {
      const { starts, similarities } = similarityGraph(example, { ...options, cutoff: 0 });
      return [...similarities.subarray(starts[vertex], starts[vertex + 1])];
    };
    expect(row({ of: 'documents', measure: 'tanimoto' }, 3)).toEqual([1, 1 / 5, 2 / 5]);
    expect(row({ measure: 'tanimoto' }, 4)).toEqual([2 / 4, 1 / 4, 1, 0, 1 / 4]);
    expect(row({}, 5)).toEqual([6 ** -0.5, 1, 6 ** -0.5, 0, 6 ** -0.5].map((value) => expect.closeTo(value, 12)));
  });

  test('is the graph of the definition', () => {
    const objects = fc.constantFrom('keywords', 'documents');
    fc.assert(fc.property(smallRows, objects, measures, hundredths, expectDefinition));
  });

  test.each(['cosine', 'tanimoto'])('loses no %s link to the filters', (measure) => {
    for (const cutoff of [10, 25, 50, 65, 80, 100])
      expectDefinition(zipfRows(400, 30, cutoff), 'documents', measure, cutoff);
  });

  test('links a pair exactly on the cutoff, and none just under it', () => {
    for (let shared = 1; shared <= 100; shared++) {
      const pair = collectionOf([upTo(100), upTo(100).map((keyword) => keyword + 100 - shared)]);
      const linkedAt = (cutoff) => areLinked(similarityGraph(pair, { of: 'documents', cutoff }), 0, 1);
      expect(linkedAt(shared / 100)).toBe(true);
      if (shared < 100) expect(linkedAt(shared / 100 + 1e-13)).toBe(false);
    }
  });
});

test.each(['cosine', 'tanimoto'])('a profile finds every object within the %s cutoff, and its nearest', (measure) => {
  const rows = zipfRows(500, 40, 7);
  const space = new ProfileSpace(collectionOf(rows, 40), measure);
  const centre = (members) => upTo(40).map((k) => members.filter((d) => rows[d].includes(k)).length / members.length);
  const dot = (one, other) => one.reduce((sum, weight, k) => sum + weight * other[k], 0);
  const compare = (one, other) => {
    const [shared, first, second] = [dot(one, other), dot(one, one), dot(other, other)];
    return (measure === 'cosine' ? shared / Math.sqrt(first * second) : shared / (first + second - shared)) || 0;
  };
  const vectors = upTo(500).map((document) => centre([document]));
  const classes = upTo(20).map((i) => upTo(1 + (i % 4)).map((j) => 10 * i + j));
  for (const members of classes) {
    const found = space.objectsNear(space.profileOf(members), 0.5).map(({ number }) => number);
    const profile = centre(members);
    expect(found.sort()).toEqual(
      upTo(500)
        .filter((d) => compare(profile, vectors[d]) >= 0.5 - 1e-12)
        .sort(),
    );
  }
  const nearest = space.nearestAmong(classes.map((members) => space.profileOf(members)));
  const centres = classes.map(centre);
  vectors.forEach((vector, document) => {
    const highest = Math.max(...centres.map((profile) => compare(profile, vector)));
    expect(nearest(space.profileOf([document]))?.similarity ?? 0).toBeCloseTo(highest, 12);
  });
});
