import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../../workbench/core/numbers.ts';
import { areLinked, neighboursOf } from '../../../workbench/thesaurus/graph/graph.ts';
import { visitSpanningLinks } from '../../../workbench/thesaurus/graph/hubs.ts';
import { rankObjects } from '../../../workbench/thesaurus/graph/ranking.ts';
import { buildThesaurus, similarityGraph } from '../../../workbench/thesaurus/index.ts';
import { nearestAmong } from '../../../workbench/thesaurus/methods/nearest-profile.ts';
import { Partition } from '../../../workbench/thesaurus/methods/partition.ts';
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
    for (const cutoff of [30, 50, 65]) {
      const related = zipfRows(300, 60, cutoff).map((row) => [
        ...new Set([...row, ...row.map((keyword) => keyword ^ 1)]),
      ]);
      expectDefinition(related, 'keywords', measure, cutoff);
    }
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
  const nearest = nearestAmong(
    space,
    classes.map((members) => space.profileOf(members)),
  );
  const centres = classes.map(centre);
  vectors.forEach((vector, document) => {
    const highest = Math.max(...centres.map((profile) => compare(profile, vector)));
    expect(nearest(space.profileOf([document]))?.similarity ?? 0).toBeCloseTo(highest, 12);
  });
});

describe.each(['cosine', 'tanimoto'])('with keywords on nearly every document, by %s', (measure) => {
  const rows = zipfRows(300, 200, 3).map((row, document) => [...row, 200, ...(document % 7 ? [201] : [])]);
  const collection = collectionOf(rows);

  test('the components are those of the whole graph', () => {
    for (const cutoff of [0.3, 0.5, 0.65, 0.8]) {
      const options = { of: 'documents', measure, cutoff };
      const [graph, partition] = [similarityGraph(collection, options), new Partition(rows.length)];
      for (const vertex of rows.keys()) for (const other of neighboursOf(graph, vertex)) partition.join(vertex, other);
      expect(buildThesaurus(collection, { ...options, method: 'components' }).classes).toEqual(partition.classes());
    }
  });

  test('the best objects for a class are the first of all that are near, and few more', () => {
    const space = new ProfileSpace(collection, measure);
    const isOut = new Uint8Array(rows.length);
    const best = space.bestObjects(0.1, 5, isOut);
    let [fetched, near] = [0, 0];
    for (const first of upTo(90)) {
      const members = upTo(1 + (first % 3)).map((step) => 3 * first + step);
      const all = space.objectsNear(space.profileOf(members), 0.1).filter(({ number }) => !isOut[number]);
      const found = best(members);
      expect(found.slice(0, 5)).toEqual(all.slice(0, 5));
      [fetched, near] = [fetched + found.length, near + all.length];
      isOut[all[0].number] = 1;
    }
    expect(fetched).toBeLessThan(near / 3);
  });
});

test('a keyword on every document gives a link for each, and not for each pair', () => {
  const ranked = rankObjects(collectionOf(upTo(2000).map((document) => [0, document + 1])));
  let links = 0;
  visitSpanningLinks(ranked, { cutoff: 0, measure: 'cosine' }, () => links++);
  expect(links).toBe(1999);
});
