import { prepareReconstructionFolder, saveReconstruction } from '../study/reconstruct/folder.node.ts';
import type { ReconstructionOptions } from '../study/reconstruct/options.ts';
import { reconstructCollection } from '../study/reconstruct/reconstruct.ts';
import type { CollectionName } from '../study/reconstruct/thesis.ts';
import { output, printable, progressBar, warn } from './terminal.ts';

interface Arguments extends ReconstructionOptions {
  readonly collection: string;
  readonly out: string;
}

export function reconstruct({ collection, out, seed, effort }: Arguments): void {
  // Before the search, so that a refusal does not come minutes late.
  prepareReconstructionFolder(out);
  const reconstruction = reconstructCollection(collection as CollectionName, {
    seed,
    effort,
    onProgress: progressBar(),
  });
  saveReconstruction(out, reconstruction);
  const { notice, distance, unmet, proposals, ...manifest } = reconstruction.manifest;
  const lines = [
    notice,
    `Seed ${manifest.seed}, found after ${proposals.toLocaleString('en')} proposals.`,
    `Distance from the tables of cliques and components: ${distance}.`,
    unmet.length === 0
      ? 'Every other fitted figure is met.'
      : `Also unmet:${unmet.map((fact) => `\n  ${fact}`).join('')}`,
    `Wrote aster.deck, search.deck and manifest.json in ${printable(out)}.`,
  ];
  output(`${lines.join('\n')}\n`);
  if (distance > 0 || unmet.length > 0) warn('This fit is not exact. Raise --effort, or try another --seed.');
}
