import type { Real } from '../../emulator/arithmetic.ts';
import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { BOUNDS } from '../capacity.ts';

/** LISDOC: prints each document under NODE, from left to right, with its cosine to the question Q. */
export const LISDOC = routine('LISDOC', {
  takes: ['bro: halfwords', 'son: halfwords', 'node', 'q: halfwords', 'nbterm', 'nfich4', 'nfich5'],
}, (m, { local }) => {
  const zona = local.halfwords('ZONA', BOUNDS['LISDOC 10']);
  const carte = local.bytes('CARTE', 80);
  const stack = local.words('STACK', 250);
  const { float, divide, sqrt } = m.real;

  return (bro: Halfwords, son: Halfwords, node: number, q: Halfwords, nbterm: number, nfich4: number,
    nfich5: number): void => {
    let hpil = 0;
    let id = 0;
    let iback = 11; // 16
    let iaux = son.get(node); // 17
    let label = iaux <= 0 ? 1 : 2; // 18
    while (label !== 10) {
      switch (label) {
        case 2:
          stack.set(1, iaux); // 19
          hpil = 1; // 20
          label = 6;
          break;

        case 6:
          for (;;) { // 25
            iaux = son.get(iaux); // 21
            if (iaux <= 0) break; // 22
            hpil = hpil + 1; // 23
            stack.set(hpil, iaux); // 24
          }
          id = stack.get(hpil); // 26
          label = 20;
          break;

        case 20: {
          m.disk.read(nfich4, id, carte, 1, 80); // 27
          m.disk.read(nfich5, id, zona, 1, nbterm); // 28
          let xx = 0; // 29
          let xy = 0; // 30
          let yy = 0; // 31
          for (let ik = 1; ik <= nbterm; ik++) { // 32
            xy = xy + zona.get(ik) * q.get(ik); // 33
            xx = xx + zona.get(ik) * zona.get(ik); // 34
            yy = (yy + q.get(ik) * q.get(ik)) | 0; // 35
          }
          let cor: Real;
          if (xx !== 0 && yy !== 0) cor = divide(float(xy), sqrt(float(Math.imul(xx, yy)))); // 36-38
          else cor = float(0); // 39
          m.print("T10,80A1,' * CORRELATION * ',F5.3", carte.list(1, 80), cor); // 40-41
          label = iback; // 42
          break;
        }

        case 11:
          iaux = bro.get(stack.get(hpil)); // 43
          if (iaux > 0) { // 44
            stack.set(hpil, iaux); // 45
            label = 6; // 46
            break;
          }
          hpil = hpil - 1; // 47
          label = hpil <= 0 ? 10 : 11; // 48
          break;

        case 1:
          iback = 10; // 49
          id = node; // 50
          label = 20; // 51
          break;
      }
    } // 52
  };
});
