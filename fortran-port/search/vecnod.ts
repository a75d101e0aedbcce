import type { Halfwords } from '../../emulator/arrays.ts';
import { routine } from '../../emulator/routine.ts';
import { BOUNDS } from '../capacity.ts';

/** VECNOD: writes each inner node's profile after the documents' rows: how many documents it has, and their sum. */
export const VECNOD = routine('VECNOD', {
  takes: ['bro: halfwords', 'son: halfwords', 'icardi', 'length', 'lenr', 'nofich'],
}, (m, { local }) => {
  const zona = local.halfwords('ZONA', BOUNDS['VECNOD 12']);
  const zonb = local.halfwords('ZONB', BOUNDS['VECNOD 12']);

  return (bro: Halfwords, son: Halfwords, icardi: number, length: number, lenr: number, nofich: number): void => {
    let id: number;
    let node = icardi; // 13
    for (;;) { // 34
      node = node + 1; // 14
      if (node > length) return; // 15, 35
      let nbson = 0; // 16
      for (let l = 1; l <= lenr; l++) zonb.set(l, 0); // 17-18
      let j = son.get(node); // 19
      do {
        if (son.get(j) <= 0) { // 20
          id = j; // 21
          m.disk.read(nofich, id, zona, 1, lenr); // 22
          nbson = nbson + 1; // 23-24
        } else {
          id = j; // 25
          const nbfils = m.disk.readWord(nofich, id, zona, lenr); // 26
          nbson = nbson + nbfils; // 27
        }
        for (let l = 1; l <= lenr; l++) zonb.set(l, zonb.get(l) + zona.get(l)); // 28-29
        // Conjecture: the scan has SON(J).
        j = bro.get(j); // 30
      } while (j > 0); // 31
      id = node; // 32
      m.disk.writeWord(nofich, id, nbson, zonb, lenr); // 33
    }
  };
});
