import { byCollection, type Reconstructions } from './chapter/replay.ts';
import { shippedReconstructions } from './reconstruction/folder.node.ts';

/** Every fit that ships with essaim, as `replayThesis` takes them. */
export const allShippedReconstructions = (): Reconstructions => byCollection(shippedReconstructions);
