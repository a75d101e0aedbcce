import type { Bytes, Halfwords } from '../emulator/arrays.ts';
import { routine } from '../emulator/routine.ts';
import { BOUNDS } from './capacity.ts';

/**
 * ENUMER: prints class number NOCLUM, whose NBMOT members are in CLUMP. With ISW 1 it first stores the class in the
 * thesaurus, and with 2 it does not. The other values serve programs that the thesis does not print: 3 merges stored
 * classes, 4 lists whatever IAUX still holds, 5 prints the number alone, and 6 prints titles. Returns NBMOT, which 3
 * and 4 change under the caller's feet.
 */
export const ENUMER = routine('ENUMER', {
  takes: ['motcle: bytes', 'clump: halfwords', 'nbmot', 'noclum', 'nbterm', 'isw', 'nfich3', 'nfich4', 'nfich6'],
  gives: ['nbmot'],
}, (m, { local }) => {
  const iaux = local.halfwords('IAUX', BOUNDS['ENUMER 11']);
  const ivec = local.halfwords('IVEC', BOUNDS['ENUMER 11']);
  const prin = local.bytes('PRIN', 200);

  return (motcle: Bytes, clump: Halfwords, nbmot: number, noclum: number, nbterm: number, isw: number,
    nfich3: number, nfich4: number, nfich6: number): number => {
    m.print("1H0,'NO',I5", noclum); // 15-16
    let i: number;
    let id: number;
    let label = isw >= 1 && isw <= 6 ? isw : 1; // 17
    for (;;) {
      switch (label) {
        case 1:
          for (i = 1; i <= nbterm; i++) iaux.set(i, 0); // 18-19
          i = 1; // 20
          do {
            iaux.set(clump.get(i), 1); // 21
            i = i + 1; // 22
          } while (i <= nbmot); // 23
          id = noclum; // 24
          m.disk.write(nfich6, id, iaux, 1, nbterm); // 25
          label = 2;
          break;

        case 2: {
          let k = 0; // 26
          let job = nbmot > 0 ? 23 : 22; // 27
          while (job === 23) { // 41
            let cptout = 0; // 28
            for (;;) {
              k = k + 1; // 29
              const j = (clump.get(k) - 1) * 20; // 30
              for (i = 1; i <= 20; i++) prin.set(cptout + i, motcle.get(j + i)); // 31-32
              cptout = cptout + 20; // 33
              if (k >= nbmot) { // 34
                job = 22; // 35
                break; // 36
              }
              if (cptout < 100) continue; // 37
              job = 23; // 38
              break;
            }
            m.print('T2,20A1,5X,20A1,5X,20A1,5X,20A1,5X,20A1', prin.list(1, cptout)); // 39-40
          }
          return nbmot; // 42
        }

        case 3:
          for (i = 1; i <= nbterm; i++) iaux.set(i, 0); // 43-44
          i = 1; // 45
          do {
            id = clump.get(i); // 46
            // Conjecture: the scan runs these lines on I, not L.
            m.disk.read(nfich6, id, ivec, 1, nbterm); // 47
            for (let l = 1; l <= nbterm; l++) iaux.set(l, iaux.get(l) + ivec.get(l)); // 48-49
            i = i + 1; // 50
          } while (i <= nbmot); // 51
          id = noclum; // 52
          m.disk.write(nfich3, id, iaux, 1, nbterm); // 53
          label = 4;
          break;

        case 4:
          i = 1; // 54
          nbmot = 0; // 55
          do {
            if (iaux.get(i) !== 0) { // 56
              nbmot = nbmot + 1; // 57
              // Conjecture: the scan has CLUMP(K).
              clump.set(nbmot, i); // 58
            }
            i = i + 1; // 59
          } while (i <= nbterm); // 60
          label = 2;
          break;

        case 5:
          return nbmot; // 61

        case 6:
          i = 1; // 62
          m.print("T10,'CLUMP IN ENUMER',30I3", clump.list(1, nbmot)); // 63-64
          do {
            id = clump.get(i); // 65
            m.disk.read(nfich4, id, prin, 1, 80); // 66
            m.print('T10,80A1', prin.list(1, 80)); // 67-68
            i = i + 1; // 69
          } while (i <= nbmot); // 70
          return nbmot; // 71
      }
    }
  };
});
