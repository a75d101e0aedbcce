import { describe, expect, test } from 'vitest';
import { upTo } from '../../../workbench/core/numbers.ts';
import { buildThesaurus, classAgreement, measureStability, sweepCutoffs } from '../../../workbench/thesaurus/index.ts';
import { findZone, withChanges } from '../../../workbench/thesaurus/sweep.ts';
import { collectionOf, zipfRows } from './support.ts';

describe('a sweep', () => {
  const zoneOf = (counts) =>
    findZone(
      withChanges(
        counts.map((classes, i) => ({ cutoff: [0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85][i], classes, memberships: 0 })),
      ),
    );

  test.each([
    ['I', [101, 61, 55, 51, 34, 32, 26]],
    ['II', [55, 47, 46, 44, 24, 24, 21]],
    ['III', [107, 74, 68, 65, 32, 32, 31]],
  ])("finds the thesis's zone in the cliques of table V.9, collection %s", (_, counts) => {
    expect(zoneOf(counts)).toEqual({ zone: { from: 0.6, to: 0.7 }, suggested: 0.65 });
  });

  test('says when there is no zone', () => {
    expect(zoneOf([100, 50, 40, 10])).toEqual({ suggested: 0.6 });
    expect(zoneOf([1, 1, 1, 0, 0, 0])).toEqual({ suggested: undefined });
  });

  test('counts the classes of each cutoff', () => {
    const collection = collectionOf(zipfRows(100, 200, 1));
    const { rows } = sweepCutoffs(collection);
    expect(rows.map((row) => row.cutoff)).toEqual([0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9]);
    for (const { cutoff, classes } of rows)
      expect(buildThesaurus(collection, { cutoff }).classes).toHaveLength(classes);
  });

  test('leaves out the cutoffs that go past the limits', () => {
    const collection = collectionOf(upTo(2500).map((pair) => [2 * pair, 2 * pair + 1]));
    expect(sweepCutoffs(collection, { method: 'stars', cutoffs: [0, 0.5, 0.6] })).toMatchObject({
      refused: [0],
      suggested: 0.6,
    });
  });
});

describe('stability', () => {
  test('compares each class with its closest successor', () => {
    expect(
      classAgreement(
        [
          [0, 1],
          [2, 3, 4],
          [5, 6],
        ],
        [
          [0, 1],
          [2, 3],
          [4, 7],
        ],
        8,
      ),
    ).toEqual({
      unchanged: 1 / 3,
      resemblance: (1 + 2 / 3) / 3,
    });
  });

  test.each(['keywords', 'documents'])(
    'of %s is whole when nothing changes, and falls with the share changed',
    (of) => {
      const options = { of, shares: [0, 0.05, 0.5], trials: 3 };
      const collection = collectionOf(zipfRows(150, 400, 1));
      const { rows } = measureStability(collection, options);
      expect(rows.filter((row) => row.share === 0).map((row) => row.mean.unchanged)).toEqual([1, 1, 1, 1, 1, 1]);
      const [, little, much] = rows.filter((row) => row.experiment === 'drop descriptors');
      expect(much.mean.resemblance).toBeLessThan(little.mean.resemblance);
      expect(measureStability(collection, options).rows).toEqual(rows);
    },
  );

  test('finds classes that many documents support unmoved by the loss of a few', () => {
    const collection = collectionOf(upTo(200).map((document) => [document % 5, 5 + (document % 5)]));
    const { rows } = measureStability(collection, { shares: [0.1] });
    expect(rows.find((row) => row.experiment === 'drop documents').mean).toEqual({ unchanged: 1, resemblance: 1 });
  });
});
