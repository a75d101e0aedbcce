/** Branches that the reference listings do not take. */

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DiskFile } from '../../emulator/disk.ts';
import { Machine } from '../../emulator/machine.ts';
import { Stop } from '../../emulator/program-check.ts';
import { RWDATA } from '../../fortran-port/aster/rwdata.ts';
import { TITKW } from '../../fortran-port/aster/titkw.ts';
import { CHRONO } from '../../fortran-port/chrono.ts';
import { SLINK2 } from '../../fortran-port/search/slink2.ts';
import { collectionFromRows, loadCatalogue, runAster, runSearch } from '../../workbench/index.ts';
import { punchAster, punchSearch } from '../../workbench/jobs/deck/punch.ts';
import { root } from '../support/cli.ts';
import { fixture } from '../support/fixtures.ts';

function cliquesWith(ndisk) {
  const { listing } = runAster(`${fixture('listings/ultrametric.aster.deck')} 1.00    2    ${ndisk}    1    2\n`);
  const start = listing.findLastIndex((line) => line.includes('CLIQUES MAXIMALES'));
  return listing.slice(start + 3, start + 7).map((line) => line.replace(/ +/g, ' '));
}

test.each([
  [3, ['0NO 1', ' T1 T2 T4 T5 T6']],
  [4, ['0NO 1', ' T3']],
  [5, ['0NO 1', '0NO 2']],
  [6, ['0NO 1', ' CLUMP IN ENUMER 1 2', ' D1', ' D2']],
])('ENUMER with NDISK %i', (ndisk, lines) => {
  expect(cliquesWith(ndisk).slice(0, lines.length)).toEqual(lines);
});

test('RWDATA with IDATA 2 and TITKW with ITITKW 3 read no card and print nothing', () => {
  const machine = new Machine({ units: new Map([[12, new DiskFile('NFICH2', 1000, 21)]]) });
  machine.run(RWDATA, 3, 2, 15, 11, 2);
  machine.run(TITKW, 3, 2, 15, 12, 14, 3);
  expect([machine.reader.cardsRead, machine.printer.lines]).toEqual([0, []]);
});

test('SLINK2 stops the program on pointers that are no dendrogram', () => {
  const machine = new Machine();
  const [na, nb, ha, hb] = ['NA', 'NB', 'HA', 'HB'].map((name) => machine.loader.local('TEST').halfwords(name, 4));
  na.set(1, 4);
  ha.set(2, 25);
  expect(() => machine.link(SLINK2)(na, nb, ha, hb, 2)).toThrow(Stop);
});

test('as printed, a leftover of COSINE can stop CONNEX', () => {
  const deck = punchAster(collectionFromRows(['A', 'B'], ['X', 'Y'], [[0], [1]]));
  expect(runAster(deck, { defects: ['D2'] }).listing).toContain('0ERREUR DANS CONNEX');
  expect(runAster(deck).passes[0].components).toEqual([[0], [1]]);
});

test('a bar at the top of the scale stops at the edge of the drawing', () => {
  const twins = collectionFromRows(
    ['A', 'B'],
    [...'ABCDEFGHIJ'],
    [
      [0, 1, 2, 3, 4, 5, 6, 7, 8],
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    ],
  );
  const { listing, tree } = runSearch(punchSearch(twins), runAster(punchAster(twins)).pack);
  expect(tree.heights).toEqual([1]);
  expect(listing).toContain(`           DOC NO    1--${'*'.repeat(101)}`);
});

test('a CLIMAX that NDISK 4 sends round for ever is stopped', () => {
  const deck = punchAster(loadCatalogue(join(root, 'data/examples/catalogue.csv')));
  expect(() => runAster(`${deck} 0.70    2    4\n`)).toThrow('32,767 classes');
});

test('CHRONO reads on past the 60 hours that a word would hold', () => {
  const machine = new Machine();
  machine.run(CHRONO, 1);
  machine.clock.charge(100 * 3600 * 500_000);
  machine.run(CHRONO, 2);
  expect(machine.printer.lines.at(-1)).toContain('STOPPED AT  360000000 MSEC');
});
