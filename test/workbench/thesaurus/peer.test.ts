import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCatalogue } from '../../../workbench/catalogue/load.node.ts';
import { essaim, scratch } from '../../support/cli.ts';
import { shared } from '../../support/needs.ts';
import { classesIn, hasPeer, peerCommand, peerCsv } from '../../support/scipy-peer.ts';

test.skipIf(!hasPeer).each([
  ['keywords', 0.5],
  ['text', 0.65],
])("CACM's %s at %s give the classes of SciPy and igraph", (terms, cutoff) => {
  const [cacm, csv] = [shared('collections/cacm/cacm.all'), join(scratch(), 'cacm.csv')];
  writeFileSync(csv, peerCsv(loadCatalogue(cacm, { terms })));
  const [python, ...args] = peerCommand(csv, cutoff);
  const expected = classesIn(execFileSync(python, args, { encoding: 'utf8' }));
  expect(expected.length).toBeGreaterThan(500);
  expect(
    classesIn(essaim(['thesaurus', cacm, '--terms', terms, '--cutoff', String(cutoff), '--format', 'json']).stdout),
  ).toEqual(expected);
});
