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
    let [i, imax, levmin, iback] = [0, 0, 0, 0];
    for (let label = 20; ; ) {
      switch (label) {
        case 20:
          label = imin < icardi ? 10 : 11; // 22
          break;

        case 10:
          levmin = lambda.get(imin); // 23
          i = imin; // 24
          iback = 14; // 25
          label = 14;
          break;

        // Finds where this level ends.
        case 14:
          label = lambda.get(i) <= levmin ? 12 : 13; // 26
          break;

        case 13:
          imax = i - 1; // 27
          iback = 23; // 28
          label = 23;
          break;

        case 23:
          label = i <= icardi ? 12 : 25; // 29
          break;

        case 25:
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
          label = 20; // 47
          break;

        case 11: {
          const lzut = length; // 48
          return { length, lzut }; // 49
        }

        // Each remaining link takes the name of the node that has absorbed it.
        case 12:
          m.extents.reach(BOUNDS['EXLINK 18'], Math.max(num.get(i), pisom.get(i)));
          num.set(i, newnam.get(num.get(i))); // 50
          pisom.set(i, newnam.get(pisom.get(i))); // 51
          i = i + 1; // 52
          label = iback; // 53
          break;
      }
    }
  };
});
