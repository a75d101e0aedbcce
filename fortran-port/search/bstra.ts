import type { Real } from '../../emulator/arithmetic.ts';
import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { FGQ } from './fgq.ts';
import { LISDOC } from './lisdoc.ts';

/**
 * BSTRA: Jardine and van Rijsbergen's broad search. A node whose F is under X is dropped. One whose G reaches Y, or a
 * document, is listed whole. Any other has its sons examined. Section III.6 has both inequalities the strict way.
 */
export const BSTRA = routine('BSTRA', {
  takes: ['son: halfwords', 'bro: halfwords', 'racine', 'x: real', 'y: real', 'q: halfwords', 'nbterm', 'nfich4',
    'nfich5'],
}, (m, { local, external }) => {
  const stack = local.words('STACK', 250);
  const fgq = external(FGQ);
  const lisdoc = external(LISDOC);
  const { subtract, value } = m.real;

  return (son: Halfwords, bro: Halfwords, racine: number, x: Real, y: Real, q: Halfwords, nbterm: number,
    nfich4: number, nfich5: number): void => {
    let i = 1; // 19
    let iaux = son.get(racine); // 20
    descend: for (;;) {
      stack.set(i, iaux); // 21
      const { fcq: f, gcq: g } = fgq(q, iaux, nbterm, nfich5, son); // 22
      if (value(subtract(f, x)) >= 0) { // 23
        if (value(subtract(g, y)) < 0) { // 24
          iaux = son.get(stack.get(i)); // 25
          if (iaux > 0) { // 26
            i = i + 1; // 27
            continue; // 28
          }
        }
        lisdoc(bro, son, stack.get(i), q, nbterm, nfich4, nfich5); // 29
      }
      do {
        iaux = bro.get(stack.get(i)); // 30
        if (iaux > 0) continue descend; // 31
        i = i - 1; // 32
      } while (i > 0); // 33
      return; // 34
    }
  };
});
