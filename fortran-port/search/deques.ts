import type { Real } from '../../emulator/arithmetic.ts';
import type { Bytes, Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { BOUNDS } from '../capacity.ts';
import { CHRONO } from '../chrono.ts';
import { ENUMER } from '../enumer.ts';
import { BSTRA } from './bstra.ts';

/** DEQUES: answers up to NBQUES questions as they are asked, without the thesaurus. It reads at least one card. */
export const DEQUES = routine('DEQUES', {
  takes: ['bro: halfwords', 'son: halfwords', 'nbques', 'racine', 'motcle: bytes', 'nbterm', 'x: real', 'y: real',
    'nfich3', 'nfich4', 'nfich6', 'nfich5'],
}, (m, { local, external }) => {
  const col = local.halfwords('COL', 25);
  const docter = local.sparseHalfwords('DOCTER', BOUNDS['DEQUES 8']);
  const enumer = external(ENUMER);
  const chrono = external(CHRONO);
  const bstra = external(BSTRA);

  return (bro: Halfwords, son: Halfwords, nbques: number, racine: number, motcle: Bytes, nbterm: number,
    x: Real, y: Real, nfich3: number, nfich4: number, nfich6: number, nfich5: number): void => {
    let noques = 1; // 9
    do {
      for (let ki = 1; ki <= 25; ki++) col.set(ki, 0); // 10-11
      const [jend] = m.read('I5,25I3', 1, col.list(1, 25)); // 13-14
      if (jend < 0) return; // 15
      for (let l = 1; l <= nbterm; l++) docter.set(l, 0); // 16-17
      let ki = 1; // 18
      do {
        const j = col.get(ki); // 19
        if (j <= 0) break; // 20
        docter.set(j, 1); // 21
        ki = ki + 1; // 22
      } while (ki <= 25); // 23
      m.print("1H0/1H0/1H0,T30,'** ENONCE DE LA QUESTION'"); // 24-25
      enumer(motcle, col, ki - 1, noques, nbterm, 2, nfich3, nfich4, nfich6); // 26
      m.print("T10,'DOCUMENTS REPONDANT A LA QUESTION '"); // 27-28
      chrono(1); // 29
      bstra(son, bro, racine, x, y, docter, nbterm, nfich4, nfich5); // 30
      chrono(2); // 31
      noques = noques + 1; // 32
    } while (noques <= nbques); // 33-34
  };
});
