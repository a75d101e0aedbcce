import { byCollection, type Reconstructions } from '../replay/chapter/replay.ts';
import { shippedReconstructions } from './folder.node.ts';

/** Every fit that ships with essaim, as `replayThesis` takes them. */
export const allShippedReconstructions = (): Reconstructions => byCollection(shippedReconstructions);
