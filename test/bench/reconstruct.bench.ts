/** The search from nothing, as a whole process, with the seeds of the shipped fits. It must give them back. */
import { join } from 'node:path';
import { loadReconstruction, shippedReconstructions } from '../../workbench/study/reconstruction/folder.node.ts';
import { essaimCommand, measure, show, workFolder } from './measure.ts';

for (const name of ['II', 'III', 'I']) {
  const fits = shippedReconstructions(name).sort((a, b) => a.manifest.proposals - b.manifest.proposals);
  if (name === 'I')
    console.log('Collection I: only the quickest seed is run, and the others are skipped for their length.');
  for (const { asterDeck, manifest } of name === 'I' ? fits.slice(0, 1) : fits) {
    const out = join(workFolder, `fit-${name}`);
    const run = measure([...essaimCommand, 'reconstruct', name, '--seed', String(manifest.seed), '--out', out]);
    if (loadReconstruction(out).asterDeck !== asterDeck)
      throw new Error(`Seed ${manifest.seed} no longer gives the shipped ${name}.`);
    const rate = Math.round(manifest.proposals / run.seconds / 1000);
    console.log(
      `Collection ${name}, seed ${manifest.seed}, to distance ${manifest.distance}: ${show(run)}; ${rate},000 proposals a second`,
    );
  }
}
