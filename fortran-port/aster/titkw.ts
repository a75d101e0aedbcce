import { routine } from '../../emulator/routine.ts';
import { BOUNDS } from '../capacity.ts';
import { KEY, ZONAU } from '../common.ts';
import { mended } from '../defects.ts';
import { ENUMER } from '../enumer.ts';

/**
 * TITKW: with ITITKW 1, copies the titles to NFICH4 and the keywords to NFICH2. With 2, reads the keywords back and
 * lists each title with its own. With 3, only reads them back.
 */
export const TITKW = routine('TITKW', {
  takes: ['nbterm', 'nbdoc', 'nfich1', 'nfich2', 'nfich4', 'ititkw'],
}, (m, { local, common, external }) => {
  const motcle = common(KEY).bytes('MOTCLE', BOUNDS['TITKW 9']);
  const carte = local.bytes('CARTE', 80);
  const zonau = common(ZONAU);
  const bidon = zonau.halfwords('BIDON', 2000);
  const ivec = zonau.halfwords('IVEC', 2000);
  const enumer = external(ENUMER);
  // The two units are never set here, and ENUMER does not use them when it only prints.
  const [nfich3, nfich6] = [0, 0];
  let lcle = 0;

  return (nbterm: number, nbdoc: number, nfich1: number, nfich2: number, nfich4: number, ititkw: number): void => {
    let id: number;
    let lower: number;
    let upper: number;
    if (ititkw !== 2 && ititkw !== 3) { // 14
      for (id = 1; id <= nbdoc; id++) { // 15
        m.read('80A1', 0, carte.list(1, 80)); // 16-17
        m.disk.write(nfich4, id, carte, 1, 80); // 18
      }
      // As printed, line 19 jumps over all this, straight to the list of titles.
      if (mended(m, 'D1')) { // 19, D1
        lcle = nbterm * 20; // 20
        // This READ can never run: ASTER has read the keywords already, so the mend leaves it out too.
        if (!mended(m, 'D1')) m.read('60A1', 0, motcle.list(1, lcle)); // 21-22, D1
        id = 0; // 23
        lower = 1; // 24
        upper = 1000; // 25
        do {
          id = id + 1; // 26
          m.disk.write(nfich2, id, motcle, lower, upper); // 27
          lower = lower + 1000; // 28
          upper = upper + 1000; // 29
          if (mended(m, 'D1') && lower > lcle) return; // D1
        } while (upper <= lcle + 1000); // 30
      }
    } else {
      id = 0; // 31
      lower = 1; // 32
      upper = 1000; // 33
      do {
        id = id + 1; // 34
        m.disk.read(nfich2, id, motcle, lower, upper); // 35
        lower = lower + 1000; // 36
        upper = upper + 1000; // 37
        if (mended(m, 'D1') && lower > lcle) break; // D1
      } while (upper <= lcle + 1000); // 38
      if (ititkw !== 2) return; // 39
    }
    for (id = 1; id <= nbdoc; id++) { // 40
      m.disk.read(nfich4, id, carte, 1, 80); // 41
      m.print('1H0,T10,80A1', carte.list(1, 80)); // 42-43
      m.disk.read(nfich1, id, bidon, 1, nbterm); // 44
      let jj = 0; // 45
      for (let k = 1; k <= nbterm; k++) { // 46
        if (bidon.get(k) > 0) { // 47
          jj = jj + 1; // 48
          ivec.set(jj, k); // 49
        }
      } // 50
      enumer(motcle, ivec, jj, id, nbterm, 2, nfich3, nfich4, nfich6); // 51
    } // 52-53
  };
});
