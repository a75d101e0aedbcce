/** The search from nothing, as a whole process, with the seeds of the shipped fits. It must give them back. */
import { join } from 'node:path';
import { loadReconstruction } from '../../workbench/study/reconstruct/folder.node.ts';
import { shippedReconstructions } from '../../workbench/study/reconstruct/shipped.ts';
import { essaimCommand, measure, show, workFolder } from './measure.ts';

console.log("Seeds 4 and 5, and collection I's 2 and 3, are skipped for their length.");
for (const [name, seeds] of Object.entries({ II: 3, III: 3, I: 1 })) {
  for (const { asterDeck, manifest } of shippedReconstructions(name).slice(0, seeds)) {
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
