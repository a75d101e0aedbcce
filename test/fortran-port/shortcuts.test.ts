import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { runAster } from '../../workbench/jobs/aster.ts';
import { runSearch } from '../../workbench/jobs/search.ts';
import { fixture } from '../support/fixtures.ts';
import { randomDecks } from './random-decks.ts';

function digestOf({ records }) {
  const hash = createHash('md5');
  for (const [number, record] of records.entries()) if (record) hash.update(`${number}`).update(record.bytes);
  return hash.digest('hex');
}

function outcome(decks, options) {
  const aster = runAster(decks.aster, options);
  const search = runSearch(decks.search, aster.pack, { ...options, keywordTree: aster.pack.label.keywords.length > 1 });
  return [aster, search].map(({ listing, pack, machines }) => ({
    listing: listing.join('\n'),
    disk: Object.values(pack.files).map(digestOf),
    clock: machines.map(({ clock }) => clock.instructions),
  }));
}

const expectSame = (decks, options) =>
  expect(outcome(decks, { ...options, shortcuts: false })).toEqual(outcome(decks, options));

test.each([0, 1, 2, 3])('without shortcuts, ten random decks give the same listing, disk and clock (%i)', (tens) => {
  for (let seed = 10 * tens; seed < 10 * tens + 10; seed++)
    expectSame(randomDecks(seed), { defects: seed % 2 ? 'all' : 'none' });
});

test.each(['blanks', 'order', 'questions'])('so do the misread %s decks, as printed', (name) => {
  const [aster, search] = ['aster', 'search'].map((program) => fixture(`listings/${name}.${program}.deck`));
  expectSame({ aster, search }, { asPrinted: true, check: false });
});

test.each([3, 4, 6])('so does NDISK %i, with which ENUMER changes its arguments', (ndisk) => {
  const aster = `${fixture('listings/ultrametric.aster.deck')} 1.00    2    ${ndisk}    1    1\n`;
  expectSame({ aster, search: fixture('listings/ultrametric.search.deck') }, {});
});

test('with shortcuts off, BITEST is stepped and leaves its save area in storage', () => {
  const saved = (shortcuts) => {
    const { loader } = runAster(fixture('listings/ultrametric.aster.deck'), { shortcuts }).machine;
    return loader.map.find(({ routine, name }) => routine === 'BITEST' && name === '(save area)').array.values(18);
  };
  expect([saved(true).some(Boolean), saved(false).some(Boolean)]).toEqual([false, true]);
});
