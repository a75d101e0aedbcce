import { expect, test } from 'vitest';
import { readAsterDeck } from '../../../workbench/catalogue/deck/aster-deck.ts';
import { collectionFromRows, loadCatalogue, runAster } from '../../../workbench/index.ts';
import { punchAster } from '../../../workbench/jobs/deck/punch.ts';
import { MACHINE_LIMITS } from '../../../workbench/jobs/limits.ts';
import { estimateSteps } from '../../../workbench/jobs/workload.ts';
import { randomDecks } from '../../fortran-port/random-decks.ts';
import { hasShared, shared } from '../../support/needs.ts';

const upTo = (length) => Array.from({ length }, (_, index) => index);
const deckOf = (keywords, rows, cutoffs) =>
  punchAster(
    collectionFromRows(
      rows.map(() => 'T'),
      upTo(keywords).map(String),
      rows,
    ),
    { cutoffs },
  );

test('the estimate is the number of subsets that CLIMAX visits', () => {
  for (let seed = 0; seed < 30; seed++) {
    const { aster } = randomDecks(seed, [10 + seed, 30]);
    let visited = 0;
    const counter = { routines: ['UPDATE'], onCall: (_, [offon]) => (visited += Number(offon === 0)) };
    runAster(aster, { probes: [counter] });
    const deck = readAsterDeck(aster);
    // CLIMAX never starts from the last keyword.
    expect(estimateSteps(deck, Infinity)).toBe(
      visited + deck.cutoffs.filter(({ findsCliques }) => findsCliques).length,
    );
  }
});

test('a class too large is refused by its cutoff and size, unless the limit is lifted', () => {
  expect(() => runAster(deckOf(40, [upTo(40), [0]], [0.9, 0.5]))).toThrow(
    /cutoff 0.9 the largest class has 39 keywords.*stepLimit: false/s,
  );
  const small = deckOf(12, [upTo(12)], [0.65]);
  expect(() => runAster(small, { stepLimit: 4000 })).toThrow('limit of 4,000 steps');
  expect(runAster(small, { stepLimit: Infinity }).passes[0].cliques).toEqual([upTo(12)]);
  expect(() => runAster(deckOf(999, [upTo(999)], [0]))).toThrow('999 keywords');
});

test('the limit holds for an unchecked deck too', () => {
  expect(() => runAster(deckOf(40, [upTo(40)], [0.5]), { check: false, stepLimit: 10_000 })).toThrow(
    'limit of 10,000 steps',
  );
});

test('more than 32,767 classes are refused even with no step limit', () => {
  // Ten groups of three, each keyword linked to all but its own group: 3 to the 10th cliques.
  const pairs = upTo(30).flatMap((a) =>
    upTo(a)
      .filter((b) => a % 10 !== b % 10)
      .map((b) => [a, b]),
  );
  expect(() => runAster(deckOf(30, pairs, [0.03]), { stepLimit: Infinity })).toThrow(
    /cutoff 0.03 .* 32,767 classes.* has 10 keywords/,
  );
});

test.skipIf(!hasShared)("CACM's category 4.4 at 0.65 is under the limit", () => {
  const deck = readAsterDeck(punchAster(loadCatalogue(shared('collections/cacm/cacm.all'), { category: '4.4' })));
  const steps = estimateSteps(deck, Infinity);
  expect(steps).toBeGreaterThan(2 ** 25);
  expect(steps).toBeLessThan(MACHINE_LIMITS.steps);
});
