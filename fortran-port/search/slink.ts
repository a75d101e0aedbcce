import type { Bytes, Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { COSLNK } from './coslnk.ts';
import { DENDR } from './dendr.ts';
import { SLINK1 } from './slink1.ts';
import { SLINK2 } from './slink2.ts';
import { SLINK3 } from './slink3.ts';

/**
 * SLINK: Sibson's single-link method, one row of dissimilarities at a time. It leaves the pointers in NA and HA, and
 * the drawing order and heights in ZONA and ZONB. The listing passes DENDR the constant 2; ISW is here so that the
 * driver for keywords can pass 1.
 */
export const SLINK = routine('SLINK', {
  takes: ['na: halfwords', 'nb: halfwords', 'ha: halfwords', 'hb: halfwords', 'top', 'motcle: bytes', 'nobj',
    'nbterm', 'zona: halfwords', 'zonb: halfwords', 'nfich5', 'isw'],
}, (m, { external }) => {
  const coslnk = external(COSLNK);
  const slink1 = external(SLINK1);
  const slink2 = external(SLINK2);
  const slink3 = external(SLINK3);
  const dendr = external(DENDR);
  const { float, subtract, divide } = m.real;

  return (na: Halfwords, nb: Halfwords, ha: Halfwords, hb: Halfwords, top: number, motcle: Bytes, nobj: number,
    nbterm: number, zona: Halfwords, zonb: Halfwords, nfich5: number, isw = 2): void => {
    // The statement that should count missing values here stands in SLINK2.
    const nmiss: number = 0; // 25
    let size = 0; // 26
    na.set(1, 1); // 27
    ha.set(1, top); // 28
    for (let i = 2; i <= nobj; i++) { // 31
      const i1 = i - 1; // 32
      na.set(i, i); // 33
      ha.set(i, top); // 34
      coslnk(zona, zonb, hb, nbterm, i, nfich5); // 35
      for (let j = 1; j <= i1; j++) { // 36
        if (hb.get(j) < 0) hb.set(j, top - 1); // 37-38
        size = size + hb.get(j); // 39
      }
      slink1(na, ha, hb, i1, nobj); // 40
    } // 41
    for (let l = 1; l <= nobj; l++) { // 42
      zona.set(l, na.get(l)); // 43
      zonb.set(l, ha.get(l)); // 44
    }
    slink2(zona, nb, zonb, hb, nobj); // 45
    // The labels are swapped, and NBTERM entries are printed where there are NOBJ.
    m.print("1H0/1H0,T3,'HA',(T10,20I5)", zona.list(1, nbterm)); // 46, 48
    m.print("1H0/1H0,T3,'NA',(T10,20I5)", zonb.list(1, nbterm)); // 47, 49
    let scale = 0; // 50
    for (let i = 1; i <= nobj; i++) { // 51
      if (zonb.get(i) < top - 1) { // 52
        const ibitu = zonb.get(i); // 53
        scale = Math.max(scale, ibitu); // 54
      }
    } // 55
    dendr(nobj, zona, zonb, 0, scale, 101, motcle, isw); // 56
    if (nmiss > 0) { // 57
      const npair = (nobj * (nobj - 1)) / 2; // 58
      m.print("/,1H0,I6,'DC VALUES MISSING FROM ',I6", nmiss, npair); // 59-61
    } else if (nmiss === 0) {
      const delhat = divide(subtract(float(size), slink3(zona, zonb, nobj)), float(size)); // 62
      m.print("1H0/1H0,'** DISTORSION IMPOSEE PAR L''ULTRAMETRIQUE **',E12.4", delhat); // 63-65
    } // 66
  };
});
