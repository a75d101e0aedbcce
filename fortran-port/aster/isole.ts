import { BITEST } from '../../asm/bitest.ts';
import { routine } from '../../emulator/routine.ts';
import { KEY, ZONAUX, ZONE } from '../common.ts';
import { mended } from '../defects.ts';
import { ENUMER } from '../enumer.ts';
import { cliqueVectors } from './clique-vectors.ts';

/**
 * ISOLE: lists the keywords that are linked to no other, and returns NBALON, their number. The record after the last
 * class gets a class number for each of them.
 */
export const ISOLE = routine('ISOLE', {
  takes: ['nbterm', 'isw', 'nfich3', 'nfich4', 'nfich6', 'noclum'],
  gives: ['nbalon'],
}, (m, { common, external }) => {
  const bit = common(ZONE).bytes('BIT', 128_000).address;
  const { stack: salone, candi } = cliqueVectors(common(ZONAUX), 'SALONE');
  const motcle = common(KEY).bytes('MOTCLE', KEY.size);
  const bitest = external(BITEST);
  const enumer = external(ENUMER);

  return (nbterm: number, isw: number, nfich3: number, nfich4: number, nfich6: number, noclum: number): number => {
    let nbalon = 0; // 19
    let i = 1; // 20
    do {
      linked: {
        let j = 1; // 21
        do {
          if (bitest(i, j, bit) > 0) break linked; // 22
          j = j + 1; // 23
        } while (j <= nbterm); // 24
        nbalon = nbalon + 1; // 25
        salone.set(nbalon, i); // 26
      }
      i = i + 1; // 27
    } while (i <= nbterm); // 28
    if (nbalon <= 0) return nbalon; // 29
    m.print("1H0,T2,'ENSEMBLE DES MOTS CLES ISOLES'"); // 30-31
    nbalon = enumer(motcle, salone, nbalon, noclum, nbterm, isw, nfich3, nfich4, nfich6); // 32-33
    if (mended(m, 'D4') && isw > 1) return nbalon; // D4
    for (let j = 1; j <= nbterm; j++) candi.set(j, 0); // 34-35
    i = 1; // 36
    do {
      candi.set(salone.get(i), noclum - 1 + i); // 37
      i = i + 1; // 38
    } while (i <= nbalon); // 39
    const id = noclum; // 40
    m.disk.write(nfich6, id, candi, 1, nbterm); // 41
    return nbalon; // 42
  };
});
