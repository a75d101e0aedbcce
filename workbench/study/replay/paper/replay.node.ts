import type { Ledger } from '../ledger.ts';
import { paperExample } from './example.node.ts';
import { paperLedger } from './observations.ts';

/** Every value of the 2008 paper's worked example, printed beside computed. */
export async function replayPaper(): Promise<Ledger> {
  return paperLedger(await paperExample());
}
