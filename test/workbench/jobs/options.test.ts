import { describe, expect, test } from 'vitest';
import { readAsterDeck } from '../../../workbench/catalogue/deck/aster-deck.ts';
import * as essaim from '../../../workbench/index.ts';
import { fixture } from '../../support/fixtures.ts';

const { runAster, runSearch, runCatalogue, punchDecks, OptionError } = essaim;
const functions = { ...essaim };
const aster = fixture('listings/thesis.aster.deck');
const search = fixture('listings/thesis.search.deck');
const { collection } = readAsterDeck(aster);
const { pack } = runAster(aster);
const withThird = (deck, card) => deck.split('\n').with(2, card).join('\n');

describe('in place of the cards', () => {
  test.each([true, false])('cutoffs stand for all those of the deck (check: %s)', (check) => {
    const given = runAster(withThird(aster, 'WRONG'), { cutoffs: [0.5, 0.9], check });
    expect(given.listing).toEqual(runAster(punchDecks(collection, { cutoffs: [0.5, 0.9] }).aster).listing);
    expect(given.passes.map(({ cutoff }) => cutoff)).toEqual([0.5, 0.9]);
  });

  test('each severity stands for its own field', () => {
    const listing = (card, options) => runSearch(withThird(search, card), pack, options).listing;
    expect(listing(' 0.10 9.00', { severityX: 0.9 })).toEqual(listing(' 0.90 9.00'));
    expect(listing(' 0.10 9.00', { severityY: 0 })).toEqual(listing(' 0.10 0.00'));
    expect(new Set([' 0.10 9.00', ' 0.90 9.00', ' 0.10 0.00'].map((card) => listing(card).length)).size).toBe(3);
  });
});

test('the arithmetic decides whether a cosine of 3/5 passes a cutoff of 0.6', () => {
  const rows = [[0, 1], [0, 1], [0, 1], [0], [0], [1], [1]];
  const fifths = essaim.collectionFromRows(rows.map(String), ['a', 'b'], rows);
  const classes = (arithmetic) => runCatalogue(fifths, { cutoffs: 0.6, arithmetic }).report.classes;
  expect([classes('truncated'), classes('rounded')]).toEqual([[['a', 'b']], []]);
});

test.each([
  [{ seed: 3 }, 'needs method: "dattola"'],
  [{ weight: 3 }, 'needs questions'],
  [{ severityX: 1 }, 'needs questions'],
  [{ weight: 1.5, questions: 'T1' }, 'whole number'],
  [{ method: 'stars', stepLimit: false }, 'CLIMAX does not run'],
  [{ method: 'stars', cutoffs: [0.5, 0.6] }, 'Give one cutoff'],
  [{ defects: ['D8'] }, 'not "D8"'],
  [{ cutoff: 0.5 }, 'no option cutoff'],
])('%j is refused', (options, message) => {
  expect(() => runCatalogue(collection, options)).toThrow(message);
  expect(() => runCatalogue(collection, options)).toThrow(OptionError);
});

test.each(
  `runAster runSearch runKeywordTree completeDocuments runAsterOnFolder runSearchOnFolder runCatalogue punchDecks openPack
  listPackFiles decodePackFile decodePackRecord hexDump storageMap jobAccount renderPackFiles renderPackRecord
  renderPackRecords renderStorageMap renderJobAccount renderListing`.split(/\s+/),
)('a wrong call of %s throws an InputError', (name) => {
  for (const wrong of [[], [null], [7, 7], [{}, {}], [search, {}], [pack, 'NFICH0']]) {
    if (wrong[0] === pack && /PackFiles/.test(name)) continue;
    expect(() => functions[name](...wrong), JSON.stringify(wrong[1])).toThrow(essaim.InputError);
  }
});
