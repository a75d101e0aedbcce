/** `essaim thesaurus` beside the same thesaurus by SciPy and igraph: whole processes, from the CSV file to JSON. */
import { deepStrictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalogue } from '../../workbench/catalogue/load.node.ts';
import { shared } from '../support/needs.ts';
import { classesIn, generatorCommand, hasPeer, peerCommand, peerCsv } from '../support/scipy-peer.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const CUTOFF = 0.65;
const [catalogue, ours, theirs] = ['thesaurus.csv', 'ours.json', 'theirs.json'].map((name) => join(workFolder, name));

function compare(name) {
  const [essaim, peer] = sideBySide([
    () =>
      measure([...essaimCommand, 'thesaurus', catalogue, '--cutoff', String(CUTOFF), '--format', 'json'], {
        stdout: ours,
      }),
    () => measure(peerCommand(catalogue, CUTOFF), { stdout: theirs }),
  ]);
  const [found, expected] = [ours, theirs].map((path) => classesIn(readFileSync(path, 'utf8')));
  deepStrictEqual(found, expected, `${name}: the classes differ`);
  console.log(
    `| ${name} | ${found.length} | ${show(essaim)} | ${show(peer)} | ${(peer.seconds / essaim.seconds).toFixed(1)} |`,
  );
}

if (hasPeer) {
  console.log(`Maximal cliques of keywords at ${CUTOFF}; the median of three runs.\n`);
  console.log(
    '| Collection | Classes, the same in both | essaim | SciPy and igraph | Times faster |\n|---|---|---|---|---|',
  );
  for (const terms of ['keywords', 'text']) {
    writeFileSync(catalogue, peerCsv(loadCatalogue(shared('collections/cacm/cacm.all'), { terms })));
    compare(`CACM, by its ${terms}`);
  }
  measure(generatorCommand(500_000, 150_000, 1), { stdout: catalogue });
  compare('500,000 documents, 150,000 keywords');
} else console.log('Skipped: it needs ../shared, python3-scipy and python3-igraph.');
