import { expect, test } from 'vitest';
import { collectionFromRows, documentId, keywordsOf, OptionError, wordMessage } from '../../../workbench/index.ts';

const [titles, keywords] = [
  ['a', 'b'],
  ['x', 'y'],
];
const made = collectionFromRows(titles, keywords, [[1, 0, 1], new Set([1])]);

test('rows of numbers make a collection, and come back in order', () => {
  expect([0, 1].map((document) => [documentId(made, document), ...keywordsOf(made, document)])).toEqual([
    ['1', 0, 1],
    ['2', 1],
  ]);
});

test.each([
  [() => collectionFromRows(titles, keywords, [['x'], ['y']]), 'rows[0][0] must be a whole number from 0 to 1'],
  [() => collectionFromRows(titles, keywords, [[1], [1, 2]]), 'rows[1][1] must be a whole number from 0 to 1, not 2'],
  [() => collectionFromRows(titles, keywords, [[1]]), 'rows must be a list of 2 lists'],
  [() => collectionFromRows(titles, keywords, [0, 1]), 'rows must be a list of 2 lists'],
  [() => collectionFromRows([titles]), 'titles must be a list'],
  [() => keywordsOf(made, 2), 'document must be a whole number from 0 to 1'],
  [() => keywordsOf(made, '1'), 'document must be'],
  [() => documentId(null), 'collection must be'],
  [() => wordMessage({ code: 'none' }), 'message must be'],
])('a wrong call is named: %s', (call, message) => {
  expect(call).toThrow(OptionError);
  expect(call).toThrow(message);
});
