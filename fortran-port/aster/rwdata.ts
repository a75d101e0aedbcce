import { Matrix } from '../../emulator/arrays.ts';
import { Stop } from '../../emulator/program-check.ts';
import { routine } from '../../emulator/routine.ts';
import { BOUNDS } from '../capacity.ts';
import { ZONE } from '../common.ts';

/**
 * RWDATA: reads the document cards, and writes the matrix by rows on NFICH1 and by columns on NFICH2 (ASTER's NFICH5
 * and NFICH1). It holds 100 documents at a time, one byte an entry, in the storage that becomes the bit table.
 */
export const RWDATA = routine('RWDATA', {
  takes: ['nbterm', 'nbdoc', 'nfich1', 'nfich2', 'idata'],
}, (m, { local, common, equivalence }) => {
  const g = new Matrix(common(ZONE).bytes('G', 100 * 1000), 100);
  // The halfword 1 is a byte of 0 and a byte of 1: FAL and TRU.
  const jojo = local.halfwords('JOJO', 1);
  const bool = equivalence(jojo.address).bytes('BOOL', 2);
  const fal = equivalence(bool.addressOf(1)).bytes('FAL', 1);
  const tru = equivalence(bool.addressOf(2)).bytes('TRU', 1);
  // LAUX(J+J) is the low byte of IAUX(J), which is how a LOGICAL becomes an INTEGER.
  const iaux = local.halfwords('IAUX', 1000);
  const laux = equivalence(iaux.address).bytes('LAUX', 2000);
  // A card fills 25 of these. The 26th stays 0, and ends the list.
  const icol = local.halfwords('ICOL', 30);
  const { float, multiply, divide } = m.real;

  return (nbterm: number, nbdoc: number, nfich1: number, nfich2: number, idata: number): void => {
    if (idata === 2) return; // 22
    jojo.set(1, 1); // 23
    jojo.set(1, 1); // 24
    // Both bounds are printed as 250.
    for (let i = 1; i <= m.extents.bound(BOUNDS['RWDATA 25'], nbterm); i++) { // 25
      m.disk.write(nfich2, i, iaux, 1, m.extents.bound(BOUNDS['RWDATA 26'], nbdoc)); // 26
    }
    let iback = 19; // 27
    for (let i = 1; i <= 30; i++) icol.set(i, 0); // 28-29
    let icrt = 0; // 30
    for (let i = 1; i <= 1000; i++) iaux.set(i, 0); // 31-32
    let ix = 0; // 33
    let lowlig = 0; // 34
    let lowcol = 0; // 35
    for (let i = 1; i <= 100; i++) for (let j = 1; j <= nbterm; j++) g.set(i, j, fal.get(1)); // 36-38
    let inum = 0;
    let il = 0;
    let label = 56;
    while (label !== 20) {
      switch (label) {
        case 56:
          [inum] = m.read('I5,25I3', 1, icol.list(1, 25)); // 39-40
          label = inum <= 0 ? 52 : 53; // 41
          break;

        case 53:
          il = inum - ix * 100; // 42
          label = il <= 100 ? 54 : 55; // 43
          break;

        case 54: {
          let k = 1; // 44
          for (;;) { // 50
            const j = icol.get(k); // 45
            if (j <= 0) break; // 46
            g.set(il, j, tru.get(1)); // 47
            icrt = icrt + 1; // 48
            k = k + 1; // 49
          }
          label = 56;
          break;
        }

        case 55:
          for (let i = 1; i <= 100; i++) { // 51
            for (let j = 1; j <= nbterm; j++) laux.set(j + j, g.get(i, j)); // 52-53
            const id = lowlig + i; // 54
            m.disk.write(nfich1, id, iaux, 1, nbterm); // 55
          }
          for (let j = 1; j <= nbterm; j++) { // 56
            m.disk.read(nfich2, j, iaux, 1, nbdoc); // 57
            for (let i = 1; i <= 100; i++) laux.set(lowcol + i + i, g.get(i, j)); // 58-59
            m.disk.write(nfich2, j, iaux, 1, nbdoc); // 60
          }
          label = iback; // 61
          break;

        case 19:
          lowlig = lowlig + 100; // 62
          lowcol = lowcol + 200; // 63
          ix = ix + 1; // 64
          for (let i = 1; i <= 100; i++) for (let j = 1; j <= nbterm; j++) g.set(i, j, fal.get(1)); // 65-67
          label = 53; // 68
          break;

        case 52:
          if (lowlig <= 900) { // 69
            iback = 20; // 70
            label = 55; // 71
            break;
          }
          m.print("1H0,5(1H*),'TOO MUCH DOCUMENTS(MORE THAN 1000)'"); // 72-73
          throw new Stop(); // 74
      }
    }
    const procen = divide(multiply(float(icrt), float(100)), float(nbterm * nbdoc)); // 75
    m.print( // 76
      '1H0/1H0/1H0,T5,125(1H*)/T5,1H*,' + // 77
        "T40,'NOMBRE DE DOCUMENTS',I5,T124,1H*/T5,1H*," + // 78
        "T40,'NOMBRE DE MOTS CLES',I5,T124,1H*/T5,1H*," + // 79
        "T40,'DENSITE DE LA MATRICE DOCUMENTS-TERMES',F8.3,T124,1H*/" + // 80
        'T5,125(1H*)', // 81
      nbdoc, nbterm, procen,
    ); // 82
  };
});
