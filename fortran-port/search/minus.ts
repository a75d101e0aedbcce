import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';

/** MINUS: sorts the pointers by height. NUM remembers which object each came from. */
export const MINUS = routine('MINUS', {
  takes: ['pisom: halfwords', 'lambda: halfwords', 'num: halfwords', 'icardi'],
}, () => {
  return (pisom: Halfwords, lambda: Halfwords, num: Halfwords, icardi: number): void => {
    for (let j = 1; j <= icardi; j++) num.set(j, j); // 9-10
    let j = 1; // 11
    do {
      let aux = lambda.get(j); // 12
      let iaux = pisom.get(j); // 13
      let inum = num.get(j); // 14
      let i = j + 1; // 15
      do {
        if (aux > lambda.get(i)) { // 16
          lambda.set(j, lambda.get(i)); // 17
          pisom.set(j, pisom.get(i)); // 18
          num.set(j, num.get(i)); // 19
          lambda.set(i, aux); // 20
          pisom.set(i, iaux); // 21
          num.set(i, inum); // 22
          aux = lambda.get(j); // 23
          iaux = pisom.get(j); // 24
          inum = num.get(j); // 25
        }
        i = i + 1; // 26
      } while (i <= icardi); // 27
      j = j + 1; // 28
    } while (j <= icardi - 1); // 29-30
  };
});
