import { BITEST } from '../../asm/bitest.ts';
import { routine } from '../../emulator/routine.ts';
import { KEY, ZONAUX, ZONE } from '../common.ts';
import { mended } from '../defects.ts';
import { ENUMER } from '../enumer.ts';

/**
 * CONNEX: the connected components, unless ICONN is 2. SOMCAN holds the keywords not yet in one. STATE is 1 for a
 * keyword that has been reached, and 2 once its own neighbours have been.
 */
export const CONNEX = routine('CONNEX', {
  takes: ['nbsom', 'isw', 'nfich3', 'nfich4', 'nfich6', 'iconn'],
}, (m, { local, common, external }) => {
  const bidon = local.halfwords('BIDON', 100);
  const bit = common(ZONE).bytes('BIT', 128_000).address;
  const zonaux = common(ZONAUX);
  const state = zonaux.halfwords('STATE', 1000);
  const somcan = zonaux.halfwords('SOMCAN', 1000);
  const nocom = zonaux.halfwords('NOCOM', 1000);
  const bilan = zonaux.halfwords('BILAN', 1000);
  const motcle = common(KEY).bytes('MOTCLE', KEY.size);
  const bitest = external(BITEST);
  const enumer = external(ENUMER);
  const { float, divide } = m.real;
  // The argument is NBSOM, so NBTERM is a local that nothing sets.
  const nbterm = 0;
  let tot = 0;
  let sum = 0;

  return (nbsom: number, isw: number, nfich3: number, nfich4: number, nfich6: number, iconn: number): void => {
    // A dump of the graph. A FORTRAN IV loop runs at least once, so it prints one stray line.
    for (let i = 1; i <= Math.max(1, nbterm); i++) { // 39
      let jj = 0; // 40
      for (let j = 1; j <= Math.max(1, nbterm); j++) { // 41
        if (bitest(i, j, bit) >= 1) { // 42
          jj = jj + 1; // 43
          bidon.set(jj, j); // 44
        }
      } // 45
      m.print('1H0,2I5,(T20,20I4)', i, jj, bidon.list(1, jj)); // 46-47
    } // 48
    if (iconn === 2) return; // 49
    for (let i = 1; i <= nbsom; i++) { // 50
      somcan.set(i, i); // 51
      bilan.set(i, 0); // 52
    }
    if (mended(m, 'D3')) [tot, sum] = [0, 0]; // D3
    m.print("1H1,T30,'IMPRESSION DES COMPOSANTES CONNEXES'////"); // 53-54
    let nbcomp = 0; // 55
    let nbcan = nbsom; // 56
    error: {
      do {
        if (nbcan <= 2) { // 57
          if (nbcan === 2) {
            const i = somcan.get(1); // 58
            const j = somcan.get(2); // 59
            if (bitest(i, j, bit) === 1) state.set(j, 2); // 60-61
          }
          state.set(somcan.get(1), 2); // 62-63
        } else {
          let back = false; // 64
          let ki = 1; // 65
          marking: for (;;) {
            const i = somcan.get(ki); // 66
            state.set(i, 2); // 67
            let kj = 2; // 68
            do {
              if (kj !== ki) { // 69
                const j = somcan.get(kj); // 70
                if (state.get(j) < 1 && bitest(i, j, bit) === 1) { // 71-72
                  back = true; // 73
                  state.set(j, 1); // 74
                }
              }
              kj = kj + 1; // 75
            } while (kj <= nbcan); // 76
            for (let label = 11; label !== 14; ) {
              switch (label) {
                case 11:
                  ki = ki + 1; // 77
                  label = ki <= nbcan ? 12 : 13; // 78
                  break;
                case 12:
                  label = state.get(somcan.get(ki)) === 1 ? 14 : 11; // 79
                  break;
                case 13:
                  if (!back) break marking; // 80
                  back = false; // 81
                  ki = 2; // 82
                  label = 12; // 83
              }
            }
          }
        }
        let nbca = 0; // 84
        let nbcom = 0; // 85
        let ki = 1; // 86
        do {
          const i = somcan.get(ki); // 87
          if (state.get(i) < 1) { // 88
            nbca = nbca + 1; // 89
            somcan.set(nbca, i); // 90-91
          } else if (state.get(i) > 1) {
            nbcom = nbcom + 1; // 92
            nocom.set(nbcom, i); // 93
            state.set(i, 0); // 94
          } else {
            // Only a leftover of COSINE can still be marked 1 here.
            break error;
          }
          ki = ki + 1; // 95
        } while (ki <= nbcan); // 96
        nbcan = nbca; // 97
        nbcomp = nbcomp + 1; // 98
        nbcom = enumer(motcle, nocom, nbcom, nbcomp, nbsom, isw, nfich3, nfich4, nfich6); // 99-100
        bilan.set(nbcom, bilan.get(nbcom) + 1); // 101
      } while (nbcan > 0); // 102-103
      m.print("1H0/1H0,T10,'RESUME D''INFORMATIONS GLOBALES SUR LES TECHNIQUES D''ESSAIMAGE'///"); // 104-106
      m.print("T35,'COL NO 1 TAILLE , COL NO 2 NBR'"); // 107-108
      let k = 1; // 109
      do {
        if (bilan.get(k) > 0) { // 110
          m.print('T35,I10,5(2H *),I4', k, bilan.get(k)); // 111-112
          tot = tot + k * bilan.get(k); // 113
          sum = sum + bilan.get(k); // 114
        }
        k = k + 1; // 115
      } while (k <= nbsom); // 116
      const taille = divide(float(tot), float(sum)); // 117
      m.print("1H0,T30,'TAILLE MOYENNE DES ESSAIMS',F12.4", taille); // 118-119
      return; // 120
    }
    m.print("1H0,'ERREUR DANS CONNEX'"); // 121-123
  };
});
