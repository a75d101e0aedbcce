import type { Real } from '../../emulator/arithmetic.ts';
import { type Bytes, type Halfwords, Matrix } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { CHRONO } from '../chrono.ts';
import { ZONE } from '../common.ts';
import { mended } from '../defects.ts';
import { ENUMER } from '../enumer.ts';
import { BSTRA } from './bstra.ts';

/**
 * EXQUES: reads up to 25 questions, adds to each the classes that hold one of its keywords, and answers it. The user's
 * keywords weigh NPARAM and the added ones 1. Rows 1-25 of G are the questions and rows 26-50 what they become, so that
 * the thesaurus is read only once.
 */
export const EXQUES = routine('EXQUES', {
  takes: ['bro: halfwords', 'son: halfwords', 'racine', 'motcle: bytes', 'nbterm', 'x: real', 'y: real', 'nfich3',
    'nfich4', 'nfich6', 'nfich5', 'nbclus', 'nparam'],
}, (m, { local, common, external }) => {
  const g = new Matrix(common({ ...ZONE, size: 100_000 }).halfwords('G', 50 * 1000), 50);
  const iaux = local.halfwords('IAUX', 1000);
  const icol = local.halfwords('ICOL', 30);
  const docter = local.sparseHalfwords('DOCTER', 1000);
  const enumer = external(ENUMER);
  const chrono = external(CHRONO);
  const bstra = external(BSTRA);

  return (bro: Halfwords, son: Halfwords, racine: number, motcle: Bytes, nbterm: number, x: Real, y: Real,
    nfich3: number, nfich4: number, nfich6: number, nfich5: number, nbclus: number, nparam: number): void => {
    for (let i = 1; i <= 50; i++) for (let j = 1; j <= nbterm; j++) g.set(i, j, 0); // 20-22
    for (let i = 1; i <= 30; i++) icol.set(i, 0); // 23-24
    let noques = 0; // 25
    for (;;) { // 40
      const [inum] = m.read('I5,25I3', 1, icol.list(1, 25)); // 27-28
      if (inum < 0) break; // 29
      noques = noques + 1; // 30
      const noq25 = noques + 25; // 31
      let k = 1; // 32
      for (;;) { // 38
        const j = icol.get(k); // 33
        if (j <= 0) break; // 34
        g.set(noques, j, 1); // 35
        // For a 26th question this is row 51, which is the first question's next keyword.
        g.set(noq25, j, 1); // 36
        k = k + 1; // 37
      }
      enumer(motcle, icol, k - 1, noques, nbterm, 2, nfich3, nfich4, nfich6); // 39
    }
    if (noques <= 0) return; // 41
    // An argument in the listing, but SEARCH never reads it again.
    const nbques = noques; // 42
    let noclus = 1; // 43
    if (!mended(m, 'D5') || nbclus !== 0) { // D5
      do {
        m.disk.read(nfich6, noclus, iaux, 1, nbterm); // 44
        noques = 1; // 45
        do {
          const noq25 = noques + 25; // 46
          unrelated: {
            related: {
              for (let j = 1; j <= nbterm; j++) if (g.get(noques, j) + iaux.get(j) >= 2) break related; // 47-49
              break unrelated; // 50
            }
            for (let j = 1; j <= nbterm; j++) g.set(noq25, j, g.get(noq25, j) + iaux.get(j)); // 51-52
          }
          noques = noques + 1; // 53
        } while (noques <= nbques); // 54
        noclus = noclus + 1; // 55
      } while (noclus <= nbclus); // 56
    }
    for (noques = 1; noques <= nbques; noques++) { // 57
      const noq25 = noques + 25; // 58
      let k = 0; // 59
      for (let j = 1; j <= nbterm; j++) docter.set(j, 0); // 60-61
      for (let j = 1; j <= nbterm; j++) { // 62
        if (g.get(noques, j) <= 0) { // 63
          if (g.get(noq25, j) <= 0) continue; // 64
          docter.set(j, 1); // 65-66
        } else {
          docter.set(j, nparam); // 67
        }
        k = k + 1; // 68
        iaux.set(k, j); // 69
      } // 70
      enumer(motcle, iaux, k, noques, nbterm, 2, nfich3, nfich4, nfich6); // 71
      m.print("1H0/1H0,T10,' DOCUMENTS REPONDANT A LA QUESTION ',I4", noques); // 72-73
      chrono(1); // 74
      bstra(son, bro, racine, x, y, docter, nbterm, nfich4, nfich5); // 75
      chrono(2); // 76
    } // 77-78
  };
});
