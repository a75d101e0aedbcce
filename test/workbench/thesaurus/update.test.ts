import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCatalogue } from '../../../workbench/catalogue/read.ts';
import { upTo } from '../../../workbench/core/numbers.ts';
import {
  buildThesaurus,
  parseThesaurus,
  reclusterThesaurus,
  serialiseThesaurus,
  singleLinkTree,
  updateThesaurus,
} from '../../../workbench/thesaurus/index.ts';
import { collectionOf, hundredths, named, shapeOf, zipfRows } from './support.ts';

const catalogue = (text) => readCatalogue(new TextEncoder().encode(`title,keywords\n${text}`));
const retitled = (collection) => ({ ...collection, titles: collection.titles.map((title) => `new ${title}`) });
const sparseRows = (minLength, maxLength) =>
  fc.array(fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 4 }), { minLength, maxLength });

describe('an update', () => {
  test.each(['cliques', 'schneider', 'components', 'single-link', 'clumps', 'stars', 'vaswani'])(
    'by %s equals a fresh start',
    (method) => {
      const kinds = fc.constantFrom({ of: 'keywords' }, { of: 'documents' }, { frequent: 0.15, frequentCutoff: 0.3 });
      const drops = fc.subarray(['1', '2', '3']);
      fc.assert(
        fc.property(sparseRows(4, 20), sparseRows(0, 3), drops, kinds, hundredths, (old, more, drop, kind, cutoff) => {
          const options = { method, cutoff: cutoff / 100, branches: 2, ...kind };
          const collection = collectionOf(old);
          const thesaurus = { ...buildThesaurus(collection, options), tree: singleLinkTree(collection, options) };
          const updated = updateThesaurus(collection, thesaurus, { add: retitled(collectionOf(more)), drop });
          expect(updated.collection.titles).toHaveLength(old.length + more.length - drop.length);
          expect(updated.thesaurus.classes).toEqual(buildThesaurus(updated.collection, options).classes);
          expect(shapeOf(updated.thesaurus.tree)).toBe(shapeOf(singleLinkTree(updated.collection, options)));
        }),
        { numRuns: 150 },
      );
    },
  );

  test('extends a large tree of documents exactly', () => {
    const [collection, options] = [collectionOf(zipfRows(800, 400, 1)), { of: 'documents' }];
    const thesaurus = { ...buildThesaurus(collection, options), tree: singleLinkTree(collection, options) };
    const updated = updateThesaurus(collection, thesaurus, { add: retitled(collectionOf(zipfRows(40, 400, 2))) });
    expect(shapeOf(updated.thesaurus.tree)).toBe(shapeOf(singleLinkTree(updated.collection, options)));
  });

  test('looks only at the keywords near the change', () => {
    const collection = collectionOf(upTo(100).map((topic) => [2 * topic, 2 * topic + 1]));
    const updated = updateThesaurus(collection, buildThesaurus(collection), { add: catalogue('x,K0;fresh') });
    expect(updated.examined).toBe(3);
    expect(named(updated.collection.keywords, updated.thesaurus.classes)).toContain('fresh,k0');
  });

  test('skips documents that are there already, and gives new ones free ids', () => {
    const collection = catalogue('A,x;y\nB,y;z');
    const updated = updateThesaurus(collection, buildThesaurus(collection), {
      add: catalogue('B,Z;y\nC,z\nB,y;z'),
      drop: ['1'],
    });
    expect(updated).toMatchObject({ added: 2, skipped: 1, dropped: 1 });
    expect(updated.collection).toMatchObject({ titles: ['B', 'C', 'B'], ids: ['2', '3', '4'], keywords: ['y', 'z'] });
    expect(() => updateThesaurus(collection, buildThesaurus(collection), { drop: ['9'] })).toThrow(
      'No document has the id "9".',
    );
  });

  test.each(['rocchio', 'dattola'])('by %s attaches a document to the nearest profile (III.6 d)', (method) => {
    const collection = catalogue('A,a;b\nB,a;b\nC,a;b\nD,x;y\nE,x;y\nF,x;y');
    const thesaurus = buildThesaurus(collection, { method, of: 'documents' });
    const updated = updateThesaurus(collection, thesaurus, { add: catalogue('G,a;x;y\nH,q') });
    expect(updated.thesaurus.classes).toEqual([
      [0, 1, 2],
      [3, 4, 5, 6],
    ]);
    expect(thesaurus.classes).toEqual([
      [0, 1, 2],
      [3, 4, 5],
    ]);
  });
});

test.each(['rocchio', 'dattola'])('%s reclusters from the previous classes', (method) => {
  // No two of these reach 0.65, but each does with the profile of all three.
  const collection = catalogue('A,a;b\nB,b;c\nC,a;c');
  const previous = buildThesaurus(collection, { of: 'documents', cutoff: 0.5 });
  expect(buildThesaurus(collection, { of: 'documents', method }).classes).toEqual([]);
  expect(reclusterThesaurus(collection, previous, { method, cutoff: 0.65 }).classes).toEqual([[0, 1, 2]]);
});

describe('a saved thesaurus', () => {
  const VERSION_1 =
    '{"format":"essaim thesaurus","version":1,"settings":{"method":"single-link","cutoff":0.7},"collection":{"titles":["A","B"],"keywords":["x","y"],"starts":[0,2,3],"postings":[0,1,1]},"classes":[[0,1]],"tree":{"parents":[2,2,-1],"similarities":[1,1,0.7071067811865476]}}';

  test('of format 1 opens, and is saved as it was', () => {
    const collection = catalogue('A,x;y\nB,y');
    const thesaurus = {
      ...buildThesaurus(collection, { method: 'single-link', cutoff: 0.7 }),
      tree: singleLinkTree(collection),
    };
    expect(parseThesaurus(VERSION_1)).toEqual({ collection, thesaurus });
    expect(parseThesaurus(serialiseThesaurus(collection, thesaurus))).toEqual({ collection, thesaurus });
  });

  test.each([
    ['"version":1', '"version":2', /needs a later essaim/],
    ['[0,1,1]', '[0,1,7]', /damaged, in its postings/],
    ['[[0,1]]', '[[0,2]]', /damaged, in its classes/],
    ['[2,2,-1]', '[1,0,-1]', /damaged, in its tree/],
    ['}}', '', /cut short/],
    ['essaim thesaurus', 'other', /not a saved thesaurus/],
  ])('with %s changed to %s is refused', (from, to, message) => {
    expect(() => parseThesaurus(VERSION_1.replace(from, to))).toThrow(message);
  });
});
