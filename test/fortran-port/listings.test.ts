import { describe, expect, test } from 'vitest';
import { withoutTimes } from '../../workbench/jobs/as-printed.ts';
import { runAster, runSearch } from '../../workbench/jobs/index.ts';
import { fixture, linesOf } from '../support/fixtures.ts';

const MISREAD = ['blanks', 'order', 'questions'];

describe.each(['thesis', 'cutoff', 'long', 'sparse', 'ties', 'ultrametric', ...MISREAD])('the %s decks', (name) => {
  const deck = (program) => fixture(`listings/${name}.${program}.deck`);

  test.each([false, true])("print what IBM's FORTRAN G printed (as printed: %s)", (asPrinted) => {
    const options = { asPrinted, check: !MISREAD.includes(name) };
    const aster = runAster(deck('aster'), options);
    const search = runSearch(deck('search'), aster.pack, options);
    for (const [program, { listing }] of Object.entries({ aster, search })) {
      const reference = linesOf(fixture(`listings/${name}.${program}${asPrinted ? '.as-printed' : ''}.lst`));
      expect(withoutTimes(listing)).toEqual(withoutTimes(reference.map((line) => line.trimEnd())));
    }
  });
});

test.each(MISREAD)('the %s decks are refused unless the check is off', (name) => {
  const run = () =>
    runSearch(fixture(`listings/${name}.search.deck`), runAster(fixture(`listings/${name}.aster.deck`)).pack);
  expect(run).toThrow({ blanks: /right-justify/, order: /out of order/, questions: /26th question/ }[name]);
});

test('a listing is the same on every run, CHRONO included', () => {
  const [first, second] = [1, 2].map(() => runAster(fixture('listings/long.aster.deck')).listing);
  expect(first).toEqual(second);
  expect(first.some((line) => /STOPPED AT +[1-9]/.test(line))).toBe(true);
});
