export { saveReconstruction } from './folder.node.ts';
export type { Reconstruction, ReconstructionManifest } from './manifest.ts';
export type { ReconstructionOptions } from './options.ts';
export { reconstructCollection } from './reconstruct.ts';
export { type ShippedFit, shippedReconstructions } from './shipped.ts';
export type { CollectionName } from './thesis.ts';
