import { describe, expect, it } from 'vitest';
import { runAster } from '../../../../workbench/jobs/aster.ts';
import { punchAster } from '../../../../workbench/jobs/deck/punch.ts';
import { decodePackFile, decodePackRecord, hexDump, listPackFiles } from '../../../../workbench/jobs/inspect/index.ts';
import { encodePack } from '../../../../workbench/jobs/pack/format.node.ts';
import { runSearch } from '../../../../workbench/jobs/search.ts';
import { asterDeck, collection, searchDeck } from './support.ts';

const { pack, tree } = runSearch(searchDeck, runAster(asterDeck).pack);
const record = (file, number) => decodePackRecord(pack, file, number);
const pairs = ({ fields }) => fields.map(({ of, value }) => [of?.name, value]);

describe('a record', () => {
  it('is decoded in keywords and titles', () => {
    expect(record('NFICH1', 2).subject.name).toBe('bee');
    expect(pairs(record('NFICH1', 2))).toEqual([
      ['Insects', 1],
      ['More insects', 1],
      ['Fish and bees', 1],
    ]);
    expect(record('NFICH2', 1).fields.map(({ value }) => value)).toEqual(collection.keywords);
    // 1 over the root of 6, and 2 over 2.
    expect(pairs(record('NFICH3', 4))).toEqual([
      ['bee', 4082],
      ['cod', 10_000],
    ]);
    expect(record('NFICH4', 5).fields[0].value).toBe('Élvers');
    expect(pairs(record('NFICH5', 3))).toEqual([
      ['cod', 1],
      ['dab', 1],
    ]);
    expect(decodePackFile(pack, 'NFICH6').map((each) => [each.kind, pairs(each)])).toEqual([
      [
        'class',
        [
          ['ant', 1],
          ['bee', 1],
        ],
      ],
      [
        'class',
        [
          ['cod', 1],
          ['dab', 1],
        ],
      ],
      ['isolated', [['eel', 3]]],
    ]);
    expect(record('NFICH7', 1).fields[0].value).toBe(2);
  });

  it("gives the tree that SEARCH drew, and the root's profile", () => {
    expect(record('NFICH9', 3).fields.map(({ target }) => target.number - 1)).toEqual(tree.order);
    expect(record('NFICH9', 4).fields.map(({ value }) => value)).toEqual([...tree.heights, 25]);
    const root = record('NFICH9', 7).fields[0].target.number;
    expect(pairs(record('NFICH5', root))).toEqual([
      [undefined, 5],
      ['ant', 2],
      ['bee', 3],
      ['cod', 2],
      ['dab', 2],
      ['eel', 1],
    ]);
    expect(record('NFICH5', root + 1).kind).toBe('unused');
    // The first two documents are twins, so they are the sons of the first node.
    expect(record('NFICH9', 6).fields[0]).toMatchObject({ of: { number: 6 }, target: { name: 'Insects' } });
    expect(record('NFICH9', 5).fields[1]).toMatchObject({ value: -6, target: { kind: 'node', number: 6 } });
  });

  it('has each field where its offset says', () => {
    const records = listPackFiles(pack).flatMap(({ name }) => decodePackFile(pack, name));
    const numbers = records.flatMap(({ file, number, fields }) => {
      const bytes = Buffer.from(pack.files[file].record(number).bytes);
      return fields
        .filter(({ value }) => typeof value === 'number')
        .map(({ offset, length, value }) => [value, bytes.readIntBE(offset, length)]);
    });
    expect(numbers.length).toBeGreaterThan(50);
    for (const [decoded, stored] of numbers) expect(decoded).toBe(stored);
  });

  it('shows what D4 and an earlier cutoff leave in the thesaurus', () => {
    const kinds = (deck, options?) => decodePackFile(runAster(deck, options).pack, 'NFICH6').map(({ kind }) => kind);
    const twoCutoffs = punchAster(collection, { cutoffs: [0.65, 0.9] });
    expect(kinds(twoCutoffs, { defects: ['D4'] })).toEqual(['class', 'isolated', 'isolated']);
    expect(kinds(`${asterDeck} 2.00    2    1\n`)).toEqual(['isolated', 'former-class', 'isolated']);
  });

  it('may be unwritten, but not outside its file', () => {
    expect(record('NFICH6', 9)).toMatchObject({ kind: 'unwritten', fields: [] });
    expect(decodePackFile(pack, 'NFICH6', [2, 99_999]).map(({ number }) => number)).toEqual([2, 3]);
    for (const number of [0, 1.5, 8]) expect(() => record('NFICH9', number)).toThrow(/records 1 to 7/);
  });
});

it('lists each file at its size on the disk', () => {
  const encoded = encodePack(pack);
  expect(listPackFiles(pack).map(({ name, bytes }) => [name, bytes])).toEqual(
    [...encoded].slice(0, 9).map(([name, bytes]) => [name, bytes.length]),
  );
});

it('dumps bytes as words and EBCDIC, and folds equal rows', () => {
  expect(hexDump(Uint8Array.of(0xc1, 0x81, 0x25, ...new Uint8Array(63)))).toEqual([
    { offset: 0, words: ['C1812500', '00000000', '00000000', '00000000'], text: 'Aa..............', repeats: 0 },
    { offset: 16, words: Array(4).fill('00000000'), text: '.'.repeat(16), repeats: 2 },
    { offset: 64, words: ['0000'], text: '..', repeats: 0 },
  ]);
});
