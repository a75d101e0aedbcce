import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { withoutTimes } from '../../workbench/jobs/as-printed.ts';
import { runAster, runSearch } from '../../workbench/jobs/index.ts';
import { scratch } from '../support/cli.ts';
import { fixture, linesOf } from '../support/fixtures.ts';
import { buildReference, hasGfortran } from '../support/gfortran.ts';
import { randomDecks } from './random-decks.ts';

describe.skipIf(!hasGfortran)('the port agrees with the gfortran build', () => {
  let programs = '';
  beforeAll(() => {
    programs = mkdtempSync(join(tmpdir(), 'essaim-'));
    buildReference(programs);
    return () => rmSync(programs, { recursive: true });
  });

  function compare(decks, asPrinted) {
    // The reference's --as-printed keeps the defects at the raised dimensions.
    const defects = asPrinted ? 'all' : 'none';
    const aster = runAster(decks.aster, { defects });
    const search = runSearch(decks.search, aster.pack, { defects });
    const cwd = scratch();
    for (const [program, { listing }] of Object.entries({ aster, search })) {
      const options = { cwd, input: decks[program], encoding: 'utf8', maxBuffer: 2 ** 28 };
      const output = execFileSync(join(programs, program), asPrinted ? ['--as-printed'] : [], options);
      // NDISK 6 can print a title that was never written: zeros, which leave no mark on paper.
      const reference = linesOf(output.replaceAll('\0', ' '));
      expect(withoutTimes(listing).join('\n')).toBe(withoutTimes(reference.map((line) => line.trimEnd())).join('\n'));
    }
  }

  test.each(Array.from({ length: 24 }, (_, tens) => 10 * tens))('on ten random decks from seed %i', (first) => {
    for (let seed = first; seed < first + 10; seed++) compare(randomDecks(seed), seed % 2 === 1);
  });

  test.each([
    [2, 1, false],
    [2, 2, true],
    [100, 300, true],
    [101, 32, false],
    [1000, 20, false],
    [1000, 999, false],
    [1000, 999, true],
  ])('on %i documents by %i keywords (as printed: %s)', (documents, keywords, asPrinted) => {
    compare(randomDecks(documents + keywords + Number(asPrinted), [documents, keywords]), asPrinted);
  });

  test.each([3, 4, 5, 6])('with NDISK %i', (ndisk) => {
    const aster = `${fixture('listings/ultrametric.aster.deck')} 1.00    2    ${ndisk}    1    1\n`;
    compare({ aster, search: fixture('listings/ultrametric.search.deck') }, false);
  });
});
