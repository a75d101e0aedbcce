import type { Bytes, Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';

/** `DATA IBLANK/1H /,ICHAR/1H* /`: one EBCDIC character and three blanks to a word. */
const IBLANK = 0x40404040;
const ICHAR = 0x5c404040;

/** DENDR: draws the dendrogram on its side. C is the objects in order and D the heights. ISW 1 names keywords. */
export const DENDR = routine('DENDR', {
  takes: ['n', 'c: halfwords', 'd: halfwords', 'dmin', 'dmax', 'lll', 'motcle: bytes', 'isw'],
}, (m, { local }) => {
  const line = local.words('LINE', 106);
  const { float, int, add, multiply, divide } = m.real;

  return (n: number, c: Halfwords, d: Halfwords, dmin: number, dmax: number, lll: number, motcle: Bytes,
    isw: number): void => {
    let ll = lll; // 16
    if (ll > 101) ll = 101; // 17
    for (let i = 1; i <= ll; i++) line.set(i, IBLANK); // 18-19
    m.print("1H1,'SINGLE LINK DENDROGRAM',5X,'SCALE',I4,'--',I4//", dmin, dmax); // 20-21
    const factr = divide(float(ll), float(dmax - dmin)); // 22
    const nm1 = n - 1; // 23
    // The listing jumps back into this DO loop once it has ended, with I taken to be left at N.
    let i = 1; // 24
    let [indx, jules] = [0, 0];
    let label = 210;
    while (label !== 233) {
      switch (label) {
        case 210:
          indx = int(add(multiply(float(d.get(i) - dmin), factr), float(1))); // 25
          if (indx <= 1) indx = 1; // 26
          if (indx > ll) indx = ll; // 27
          for (let j = 1; j <= indx; j++) line.set(j, ICHAR); // 28-29
          jules = 232; // 30
          label = 73;
          break;

        case 73:
          if (isw !== 2) { // 31
            const ik = (c.get(i) - 1) * 20 + 1; // 32
            // Conjecture: the scan has IK + 10.
            const jk = ik + 19; // 33
            m.print('2X,20A1,2H--,107A1', motcle.list(ik, jk), line.list(1, ll)); // 34-36
          } else {
            m.print("11X,'DOC NO',I5,2H--,107A1", c.get(i), line.list(1, ll)); // 37-38
          }
          label = jules; // 39
          break;

        case 232:
          if (indx !== 1) { // 40
            indx = indx - 1; // 41
            for (let j = 1; j <= indx; j++) line.set(j, IBLANK); // 42-43
          }
          m.print('24X,101A1', line.list(1, ll)); // 44-45
          label = 210;
          if (++i <= nm1) break; // 46
          ll = ll + 5; // 47
          for (let j = 1; j <= ll; j++) line.set(j, ICHAR); // 48-49
          jules = 233; // 50
          label = 73; // 51
          break;
      }
    } // 52-53
  };
});
