import type { Halfwords } from '../../emulator/arrays.ts';
import { Stop } from '../../emulator/program-check.ts';
import { routine } from '../../emulator/routine.ts';

/** The label that an arithmetic IF chooses. */
const choose = (value: number, negative: number, zero: number, positive: number): number =>
  value < 0 ? negative : value === 0 ? zero : positive;

/**
 * SLINK2: turns the pointers into the order in which the dendrogram is drawn, in NA, and the height of the bar after
 * each object, in HA. NB is first a list of the objects by height; a negative link marks a cluster already begun.
 */
export const SLINK2 = routine('SLINK2', {
  takes: ['na: halfwords', 'nb: halfwords', 'ha: halfwords', 'hb: halfwords', 'nobj'],
}, () => {
  let nmiss = 0;

  return (na: Halfwords, nb: Halfwords, ha: Halfwords, hb: Halfwords, nobj: number): void => {
    let next: number;
    let now: number;
    let nose: number;
    let n: number;
    let label: number;
    nb.set(nobj, nobj); // 8
    for (n = 2; n <= nobj; n++) { // 9
      const h = ha.get(nobj + 1 - n); // 10
      next = nobj; // 11
      do {
        now = next; // 12
        next = nb.get(now); // 13
      } while (h >= ha.get(next)); // 14
      nb.set(now, nobj + 1 - n); // 15
      nb.set(nobj + 1 - n, next); // 16
    }
    next = nb.get(nobj); // 17
    impossible: {
      do {
        now = next; // 18
        n = na.get(now); // 19
        if (nb.get(now) === 0) break impossible; // 20
        if (nb.get(now) > 0) {
          next = nb.get(now); // 21
          if (nb.get(n) === 0) break impossible; // 22
          if (nb.get(n) > 0) {
            nb.set(now, nb.get(n)); // 23
            nb.set(n, -now); // 24
            nmiss = nmiss + 1; // 25
            label = choose(next - nobj, 4, 11, 999); // 26
          } else {
            nose = -nb.get(n); // 27
            nb.set(now, nb.get(nose)); // 28
            nb.set(n, -now); // 29
            na.set(now, nose); // 30
            label = choose(next - nobj, 4, 11, 999); // 31
          }
        } else {
          nose = -nb.get(now); // 32
          next = nb.get(nose); // 33
          if (nb.get(n) === 0) break impossible; // 34
          if (nb.get(n) > 0) {
            nb.set(nose, nb.get(n)); // 35
            nb.set(n, -nose); // 36
            label = choose(next - nobj, 4, 11, 999); // 37
          } else {
            na.set(now, -nb.get(n)); // 38
            nb.set(n, -nose); // 39
            n = na.get(now); // 40
            nb.set(nose, nb.get(n)); // 41
            label = choose(next - nobj, 4, 11, 999); // 42
          }
        }
      } while (label === 4);
      if (label === 999) break impossible;
      next = -nb.get(nobj); // 43
      for (n = 1; n <= nobj; n++) { // 44
        hb.set(n, ha.get(n)); // 45
        nb.set(n, next); // 46
        next = na.get(next); // 47
      }
      for (n = 1; n <= nobj; n++) { // 48
        now = nb.get(n); // 49
        // Conjecture: this line is lost at a page break.
        na.set(n, now); // 50
        ha.set(n, hb.get(now)); // 51
      }
      for (n = 1; n <= nobj; n++) { // 52
        now = na.get(n); // 53
        nb.set(now, n); // 54
      }
      return; // 55
    }
    throw new Stop(); // 56
  };
});
