import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { BOUNDS } from '../capacity.ts';
import { MINUS } from './minus.ts';

/**
 * EXLINK: turns the pointers into a tree, level by level, as section IV.6 shows. SON is a node's first son, and BRO its
 * next brother or, negated, its father. Returns LENGTH, the number of nodes, and LZUT, the root.
 */
export const EXLINK = routine('EXLINK', {
  takes: ['bro: halfwords', 'son: halfwords', 'lambda: halfwords', 'pisom: halfwords', 'newnam: halfwords',
    'num: halfwords', 'icardi'],
  gives: ['length', 'lzut'],
}, (m, { external }) => {
  const minus = external(MINUS);

  return (bro: Halfwords, son: Halfwords, lambda: Halfwords, pisom: Halfwords, newnam: Halfwords, num: Halfwords,
    icardi: number): { length: number; lzut: number } => {
    let length = icardi; // 17
    // The bound is printed as 1000, which is too few nodes for more than 500 documents.
    for (let j = 1; j <= m.extents.of(BOUNDS['EXLINK 18']); j++) newnam.set(j, j); // 18-19
    minus(pisom, lambda, num, icardi); // 20
    let imin = 1; // 21
    let imax = 0;
    while (imin < icardi) { // 22, 47
      const levmin = lambda.get(imin); // 23
      let i = imin; // 24
      let iback = 14; // 25
      // Finds where this level ends, while each remaining link takes the name of the node that has absorbed it.
      for (;;) { // 53
        if (iback === 14 && lambda.get(i) > levmin) { // 26
          imax = i - 1; // 27
          iback = 23; // 28
        }
        if (iback === 23 && i > icardi) break; // 29
        num.set(i, newnam.get(num.get(i))); // 50
        pisom.set(i, newnam.get(pisom.get(i))); // 51
        i = i + 1; // 52
      }
      i = imin; // 30
      do {
        const iaux = num.get(i); // 31
        const jaux = pisom.get(i); // 32
        if (bro.get(jaux) === 0) { // 33
          length = length + 1; // 34
          son.set(length, iaux); // 35
          bro.set(iaux, jaux); // 36
          bro.set(jaux, -length); // 37
          newnam.set(jaux, length); // 38-39
        } else {
          const insert = son.get(-bro.get(jaux)); // 40
          const memor = bro.get(insert); // 41
          bro.set(insert, iaux); // 42
          bro.set(iaux, memor); // 43
        }
        i = i + 1; // 44
      } while (i <= imax); // 45
      imin = imax + 1; // 46
    }
    const lzut = length; // 48
    // Every node but the root has been looked up in NEWNAM.
    m.extents.reach(BOUNDS['EXLINK 18'], lzut - 1);
    return { length, lzut }; // 49
  };
});
