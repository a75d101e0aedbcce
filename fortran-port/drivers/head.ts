import type { Bytes } from '../../emulator/arrays.ts';
import type { Machine } from '../../emulator/machine.ts';

/** Reads the cards that begin both decks, down to the keywords. `nfich[n]` is the unit of NFICHn. */
export function readHead(m: Machine, motcle: Bytes): { nbterm: number; nbdoc: number; nfich: number[] } {
  const [nbterm, nbdoc] = m.read('10I5', 2);
  const nfich = [0, ...m.read('10I5', 8)];
  // The cutoff or the severities, which no driver needs.
  m.read('80X', 0);
  m.read('60A1', 0, motcle.list(1, nbterm * 20));
  return { nbterm, nbdoc, nfich };
}
