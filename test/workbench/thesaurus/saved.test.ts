import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../workbench/core/errors.ts';
import { fileText } from '../../../workbench/files/text.ts';
import {
  buildThesaurus,
  exportThesaurus,
  loadThesaurus,
  parseThesaurus,
  saveThesaurus,
  serialiseThesaurus,
  singleLinkTree,
  updateThesaurus,
} from '../../../workbench/thesaurus/index.ts';
import { scratch } from '../../support/cli.ts';
import { fixture } from '../../support/fixtures.ts';
import { catalogue, sample } from './support.ts';

describe('format 1', () => {
  // Release 0.1.0 saved each .json from small.csv, and printed the .out beside it.
  test.each(['cliques', 'tree', 'text'])('opens whole, and is saved again whole: %s', (name) => {
    const text = fixture(`thesaurus/format-1-${name}.json`);
    const { collection, thesaurus } = parseThesaurus(text);
    expect(JSON.parse(exportThesaurus(collection, thesaurus, 'json'))).toEqual(
      JSON.parse(fixture(`thesaurus/format-1-${name}.out`)),
    );
    const { version, settings, ...content } = JSON.parse(text);
    const again = JSON.parse(serialiseThesaurus(collection, thesaurus));
    expect(again).toMatchObject({ ...content, version: version + 1 });
    expect(settings).toMatchObject(again.settings);
    expect(parseThesaurus(JSON.stringify(again))).toEqual({ collection, thesaurus });
    expect(updateThesaurus(collection, thesaurus, { drop: 'b9' }).collection.ids).toEqual(['b7', 'c1', 'c2', 'c5']);
  });

  const WRITTEN =
    '{"format":"essaim thesaurus","version":1,"settings":{"method":"single-link","cutoff":0.7},"collection":{"titles":["A","B"],"keywords":["x","y"],"starts":[0,2,3],"postings":[0,1,1]},"classes":[[0,1]],"tree":{"parents":[2,2,-1],"similarities":[1,1,0.7071067811865476]}}';

  test('opens as another program may write it', () => {
    const collection = catalogue('A,x;y\nB,y');
    const thesaurus = {
      ...buildThesaurus(collection, { method: 'single-link', cutoff: 0.7 }),
      tree: singleLinkTree(collection),
    };
    const { titles, keywords, starts, postings } = collection;
    expect(parseThesaurus(WRITTEN)).toEqual({ collection: { titles, keywords, starts, postings }, thesaurus });
  });

  test.each([
    ['"version":1', '"version":3', /needs a later essaim/],
    ['"version":1', '"version":2', /checksum/],
    ['"cutoff":0.7', '"cutoff":7', /damaged, in its settings: cutoff must be/],
    ['[0,1,1]', '[0,1,7]', /damaged, in its postings/],
    ['[[0,1]]', '[[0,2]]', /damaged, in its classes/],
    ['[2,2,-1]', '[1,0,-1]', /damaged, in its tree/],
    ['}}', '', /cut short/],
    ['essaim thesaurus', 'other', /not a saved thesaurus/],
  ])('with %s changed to %s is refused', (from, to, message) => {
    expect(() => parseThesaurus(WRITTEN.replace(from, to))).toThrow(message);
  });
});

describe('format 2', () => {
  const collection = {
    ...catalogue('A,forêts;y\nB,forêt;y\nC,y\nD,y'),
    spellings: new Map([['y', ['*y']]]),
    reading: { category: 'x' },
  };
  const thesaurus = buildThesaurus(collection, { method: 'evidence', synonyms: [['why', 'y']] });
  const text = serialiseThesaurus(collection, thesaurus);

  test('keeps the concepts, the spellings and the reading, however it is indented', () => {
    expect(parseThesaurus(text)).toEqual({ collection, thesaurus });
    expect(parseThesaurus(JSON.stringify(JSON.parse(text), null, 2))).toEqual({ collection, thesaurus });
  });

  test('with any one bit flipped never opens as other content', () => {
    const [bytes, whole] = [Buffer.from(text), parseThesaurus(text)];
    const isSafe = (bit) => {
      const flipped = Buffer.from(bytes);
      flipped[bit >> 3] ^= 1 << (bit & 7);
      try {
        return isDeepStrictEqual(parseThesaurus(fileText(flipped)), whole);
      } catch (error) {
        return error instanceof InputError;
      }
    };
    expect([...Array(8 * bytes.length).keys()].filter((bit) => !isSafe(bit))).toEqual([]);
  });
});

describe('saving', () => {
  const first = sample('k1.csv');

  test('refuses to lose what another job saved since the file was loaded', () => {
    const path = join(scratch(), 'saved.json');
    saveThesaurus(path, first, buildThesaurus(first));
    const [one, other] = ['A.csv', 'B.csv'].map((name) => {
      const { collection, thesaurus } = loadThesaurus(path);
      return updateThesaurus(collection, thesaurus, { add: sample(name) });
    });
    saveThesaurus(path, one.collection, one.thesaurus);
    expect(() => saveThesaurus(path, other.collection, other.thesaurus)).toThrow(/Another job changed/);
    const next = updateThesaurus(one.collection, one.thesaurus, { drop: '1' });
    saveThesaurus(path, next.collection, next.thesaurus);
    expect(loadThesaurus(path).collection.titles).toEqual(['B', 'C', 'New A']);
  });

  test('replaces another kind of file only by force', () => {
    const path = join(scratch(), 'notes.txt');
    writeFileSync(path, 'It has "format": "essaim thesaurus" at its top.');
    expect(() => saveThesaurus(path, first, buildThesaurus(first))).toThrow(/not a saved thesaurus/);
    expect(readFileSync(path, 'utf8')).toMatch(/^It has/);
    saveThesaurus(path, first, buildThesaurus(first), { force: true });
    expect(loadThesaurus(path).collection.titles).toEqual(first.titles);
  });
});
