import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';

/** SLINK1: takes object I1+1, whose dissimilarities are in HB, into the pointers. Steps 3 and 4 of section II.3.1. */
export const SLINK1 = routine('SLINK1', {
  takes: ['na: halfwords', 'ha: halfwords', 'hb: halfwords', 'i1', 'nobj'],
}, () => {
  return (na: Halfwords, ha: Halfwords, hb: Halfwords, i1: number, _nobj: number): void => {
    for (let j = 1; j <= i1; j++) { // 10
      const next = na.get(j); // 11
      let h: number;
      if (ha.get(j) < hb.get(j)) { // 12
        h = hb.get(j); // 13
        if (hb.get(next) <= h) continue; // 14
      } else {
        h = ha.get(j); // 15
        na.set(j, i1 + 1); // 16
        ha.set(j, hb.get(j)); // 17
        if (hb.get(next) <= h) continue; // 18
      }
      hb.set(next, h); // 19
    } // 20
    for (let j = 1; j <= i1; j++) { // 21
      const next = na.get(j); // 22
      if (ha.get(j) >= ha.get(next)) na.set(j, i1 + 1); // 23-24
    } // 25-26
  };
});
