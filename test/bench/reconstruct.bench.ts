/** The search from nothing, with the seeds of the shipped fits, which it must give back. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allShippedReconstructions, reconstructCollection } from '../../workbench/study/index.ts';
import { essaimCommand, measure, show, workFolder } from './measure.ts';

function timed(work) {
  const start = performance.now();
  const result = work();
  return [result, (performance.now() - start) / 1000];
}

const [shipped, loading] = timed(allShippedReconstructions);
console.log(`allShippedReconstructions, ${Object.values(shipped).flat().length} fits: ${loading.toFixed(3)} s`);

for (const name of ['II', 'III', 'I'] as const) {
  const byWork = shipped[name].toSorted((a, b) => a.manifest.proposals - b.manifest.proposals);
  const [least, median] = [byWork[0], byWork[byWork.length >> 1]];
  const check = (deck, { seed, asterDeck }) => {
    if (deck !== asterDeck) throw new Error(`Seed ${seed} no longer gives the shipped ${name}.`);
  };

  const out = join(workFolder, `fit-${name}`);
  const run = measure([...essaimCommand, 'reconstruct', name, '--seed', String(median.seed), '--out', out]);
  check(readFileSync(join(out, 'aster.deck'), 'utf8'), median);
  const rate = Math.round(median.manifest.proposals / run.seconds / 1000);
  console.log(`reconstruct ${name}, the median seed (${median.seed}): ${show(run)}; ${rate},000 proposals a second`);

  const [{ asterDeck }, seconds] = timed(() => reconstructCollection(name, { seed: least.seed }));
  check(asterDeck, least);
  console.log(`reconstructCollection ${name}, the quickest seed (${least.seed}): ${seconds.toFixed(2)} s`);
}
