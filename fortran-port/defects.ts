/** The defects of the printed listing that change a result. Each is mended unless its job switch is on. */
import type { Machine } from '../emulator/machine.ts';

export const DEFECTS = {
  D1: { routines: ['ASTER', 'TITKW'], effect: 'titles are listed without their keywords, and NFICH2 is never written' },
  D2: {
    routines: ['COSINE'],
    effect: 'leftovers of the matrix pass get into the bit table and into the marks of CONNEX',
  },
  D3: { routines: ['CONNEX', 'CLIMAX'], effect: 'the mean size runs on from one cutoff to the next' },
  D4: {
    routines: ['ISOLE'],
    effect: 'the isolated keywords overwrite a stored class even when nothing is to be stored',
  },
  D5: {
    routines: ['ASTER', 'SEARCH', 'EXQUES'],
    effect: 'the thesaurus is taken to have 46 classes, whatever ASTER found',
  },
  D6: { routines: ['COSLNK'], effect: 'a document with no keywords is at distance 10 of 20 from every other' },
  D7: { routines: ['FGQ'], effect: 'F is divided by one more than the number of keywords asked' },
} as const;

export type Defect = keyof typeof DEFECTS;

export const ALL_DEFECTS = Object.keys(DEFECTS) as readonly Defect[];

/** How many keywords the listing's own dimensions hold. The port raises them to chapter IV's 1000. */
export const PRINTED_KEYWORD_CAPACITY = 250;

export function mended(machine: Machine, defect: Defect): boolean {
  return !machine.switches.has(defect);
}
