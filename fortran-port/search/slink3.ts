import type { Real } from '../../emulator/arithmetic.ts';
import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';

/** SLINK3: the sum, over all pairs of objects, of the height at which the dendrogram joins them. */
export const SLINK3 = routine('SLINK3', {
  takes: ['na: halfwords', 'ha: halfwords', 'nobj'],
  gives: ['slink3: real'],
}, (m) => {
  const { float, add } = m.real;

  return (_na: Halfwords, ha: Halfwords, nobj: number): Real => {
    const nobj1 = nobj - 1; // 8
    let slink3 = float(0); // 9
    for (let i = 1; i <= nobj1; i++) { // 10
      let n1: number;
      let j: number;
      higher: {
        for (j = 1; j <= i; j++) { // 11
          n1 = i + 1 - j; // 12
          if (ha.get(n1) > ha.get(i)) break higher; // 13
        } // 14
        n1 = 0; // 15
      }
      const i1 = i + 1; // 16
      for (j = i1; j <= nobj; j++) if (ha.get(j) >= ha.get(i)) break; // 17-19
      slink3 = add(slink3, float((i - n1) * (j - i) * ha.get(i))); // 20
    }
    return slink3; // 21
  };
});
