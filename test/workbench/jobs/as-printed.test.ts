import { describe, expect, test } from 'vitest';
import { say } from '../../../workbench/core/message.ts';
import { upTo } from '../../../workbench/core/numbers.ts';
import { wordsIn } from '../../../workbench/core/words.ts';
import {
  collectionFromRows,
  DeckError,
  JobError,
  jobAccount,
  punchDecks,
  ROUTINES,
  renderJobAccount,
  renderStorageMap,
  runAster,
  runCatalogue,
  runSearch,
  storageMap,
  watch,
} from '../../../workbench/index.ts';

const collectionOf = (documents, keywords) =>
  collectionFromRows(
    upTo(documents).map((n) => `T${n}`),
    upTo(keywords).map((n) => `K${n}`),
    upTo(documents).map((n) => [(2 * n) % keywords, (2 * n + 1) % keywords]),
  );

function failure(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('It did not fail.');
}

describe('the printed dimensions', () => {
  test('hold 250 keywords by 250 documents, with the results of the raised ones', () => {
    const run = (options) => runCatalogue(collectionOf(250, 250), { questions: 'K249', ...options });
    const printed = run({ asPrinted: true });
    expect(printed.listing).toEqual(run({ defects: 'all' }).listing);
    expect(printed.machines.flatMap((machine) => storageMap(machine).overruns)).toEqual([]);
  });

  test.each([
    ['aster', 2, 251, 1, 'MOTCLE(5000) at line 40 of ASTER'],
    ['aster', 251, 4, 6, 'at line 26 of RWDATA'],
    ['search', 2, 251, 1, 'REP(250) at line 9 of FGQ'],
    ['search', 501, 4, 6, 'NEWNAM at line 18 of EXLINK'],
  ])('refuse a deck for %s of %i by %i, by the array and its line', (program, documents, keywords, from, place) => {
    const decks = punchDecks(collectionOf(documents, keywords));
    const error = failure(() =>
      program === 'aster'
        ? runAster(decks.aster, { asPrinted: true })
        : runSearch(decks.search, runAster(decks.aster).pack, { asPrinted: true }),
    );
    expect(error).toBeInstanceOf(DeckError);
    expect(error).toMatchObject({ faults: [{ card: 1, from }], message: expect.stringContaining(place) });
    expect(say(error.detail, wordsIn('fr'))).toContain('tel qu’imprimé en tient');
  });

  test('are overrun without the check, and the map shows what was reached', () => {
    const { machine, listing } = runAster(punchDecks(collectionOf(126, 251)).aster, { asPrinted: true, check: false });
    expect(renderStorageMap(storageMap(machine))).toMatch(
      /reached MOTCLE\(5020\), over 20 bytes .*depends on our layout/s,
    );
    expect(listing[50]).toContain('K250');
  });

  test('can end a job, which still has its map and its account', () => {
    const error = failure(() => runCatalogue(collectionOf(2, 999), { asPrinted: true, check: false }));
    expect(error).toBeInstanceOf(JobError);
    expect(storageMap(error.machines[0]).overruns[0]).toMatchObject({ array: 'MOTCLE' });
    expect(jobAccount(error).cards).toBeGreaterThan(3 + 250 / 3);
  });
});

test('a program that goes round a spoiled tree is cancelled, and the listing keeps what ASTER printed', () => {
  const spoil = watch(ROUTINES.VECNOD, { onCall: (_, { bro }) => bro.set(1, 1) });
  const hurry = { onTransfer: ({ clock }) => clock.charge(1e7) };
  const error = failure(() => runCatalogue(collectionOf(2, 4), { probes: [spoil, hurry] }));
  expect(error.message).toBe('VECNOD is going round in a loop, and was cancelled.');
  expect([error.machines.length, error.listing[0]]).toEqual([2, expect.stringContaining('K0')]);
});

test('the account covers every program of the job, the drivers too', () => {
  const run = runCatalogue(collectionOf(5, 6), { questions: 'K1', keywordTree: true, completeDocuments: true });
  const account = jobAccount(run);
  const cardsIn = (deck) => deck.split('\n').length - 1;
  expect(account.programs.map(({ program, cards }) => [program, cards])).toEqual([
    ['ASTER', cardsIn(run.decks.aster)],
    ['COMPLE', 5],
    ['KEYTRE', 5],
    ['SEARCH', cardsIn(run.decks.search)],
  ]);
  expect(account.lines).toBe(run.listing.length);
  expect(account.files.find(({ name }) => name === 'NFICH4')).toMatchObject({
    records: 5,
    bytes: 400,
    overhead: 80,
    writes: 5,
  });
  expect(account.seconds.most).toBeCloseTo(account.instructions / 30_000);
  expect(account.seconds.least).toBeCloseTo(account.instructions / 500_000);
  expect(renderJobAccount(account)).toMatch(/^All .* [\d.]+ s to [\d.]+ (s|min)\n.*estimate/m);
});
