/**
 * The defects of the printed listing that change a result. Each is mended unless its job switch is on.
 * workbench/report/wording/defects.ts names and explains them.
 */
import type { Machine } from '../emulator/machine.ts';

export const DEFECTS = {
  D1: { routines: ['ASTER', 'TITKW'] },
  D2: { routines: ['COSINE'] },
  D3: { routines: ['CONNEX', 'CLIMAX'] },
  D4: { routines: ['ISOLE'] },
  D5: { routines: ['ASTER', 'SEARCH', 'EXQUES'] },
  D6: { routines: ['COSLNK'] },
  D7: { routines: ['FGQ'] },
} as const;

export type Defect = keyof typeof DEFECTS;

export const ALL_DEFECTS = Object.keys(DEFECTS) as readonly Defect[];

export function mended(machine: Machine, defect: Defect): boolean {
  return !machine.switches.has(defect);
}
