import type { Real } from '../../emulator/arithmetic.ts';
import { routine } from '../../emulator/routine.ts';
import { CHRONO } from '../chrono.ts';
import { KEY_OF_SEARCH } from '../common.ts';
import { mended } from '../defects.ts';
import { DEQUES } from './deques.ts';
import { EXLINK } from './exlink.ts';
import { EXQUES } from './exques.ts';
import { SLINK } from './slink.ts';
import { VECNOD } from './vecnod.ts';

/** SEARCH: builds the tree of the documents that ASTER left on disk, then answers questions by walking it. */
export const SEARCH = routine('SEARCH', {}, (m, { local, common, equivalence, external }) => {
  const zona = local.halfwords('ZONA', 1000);
  const zonb = local.halfwords('ZONB', 1000);
  const na = local.halfwords('NA', 1000);
  const ha = local.halfwords('HA', 1000);
  const nb = local.halfwords('NB', 1000);
  const bro = local.halfwords('BRO', 4000);
  const son = local.halfwords('SON', 4000);
  const newnam = local.halfwords('NEWNAM', 4000);
  // What SLINK leaves in NA and HA reaches EXLINK as PISOM and LAMBDA: the pi and lambda of section II.3.1.
  const pisom = equivalence(na.address).halfwords('PISOM', 1000);
  const lambda = equivalence(ha.address).halfwords('LAMBDA', 1000);
  const num = equivalence(nb.address).halfwords('NUM', 1000);
  const hb = equivalence(newnam.address).halfwords('HB', 1000);
  local.bytes('CARTE', 80);
  const motcle = common(KEY_OF_SEARCH).bytes('MOTCLE', KEY_OF_SEARCH.size);
  const chrono = external(CHRONO);
  const slink = external(SLINK);
  const exlink = external(EXLINK);
  const vecnod = external(VECNOD);
  const deques = external(DEQUES);
  const exques = external(EXQUES);

  return (): void => {
    chrono(1); // 44
    const [nbterm, nbdoc, nbques] = m.read('10I5', 3); // 45
    const [, , nfich3, nfich4, nfich5, nfich6, nfich7, , nfich9] = m.read('10I5', 9); // 46-48
    const [x, y] = m.read<Real[]>('10F5.2', 2); // 49-50
    chrono(2); // 51
    const top = 25; // 52
    const lcle = nbterm * 20; // 53
    m.read('60A1', 0, motcle.list(1, lcle)); // 54-55
    chrono(1); // 56
    na.set(1, 1); // 57
    ha.set(1, top); // 58
    chrono(1); // 59
    // Conjecture: the scan lacks NBTERM.
    slink(na, nb, ha, hb, top, motcle, nbdoc, nbterm, zona, zonb, nfich5); // 60
    chrono(2); // 61
    chrono(1); // 62
    const { length, lzut: racine } = exlink(bro, son, lambda, pisom, newnam, num, nbdoc); // 63
    chrono(2); // 64
    // This FORMAT has no carriage control, so the printer obeys the first digit or sign of each line.
    m.print('25I4', bro.list(1, length)); // 65
    m.print('25I4', son.list(1, length)); // 66-67
    chrono(1); // 68
    vecnod(bro, son, nbdoc, length, nbterm, nfich5); // 69
    chrono(2); // 70
    let id = 5; // 71
    m.disk.write(nfich9, id, bro, 1, racine); // 72
    id = 6; // 73
    m.disk.write(nfich9, id, son, 1, racine); // 74
    id = 7; // 75
    m.disk.writeWord(nfich9, id, racine); // 76
    id = 1; // 77
    m.disk.write(nfich9, id, na, 1, nbdoc); // 78
    id = 2; // 79
    m.disk.write(nfich9, id, ha, 1, nbdoc); // 80
    id = 3; // 81
    m.disk.write(nfich9, id, zona, 1, nbdoc); // 82
    id = 4; // 83
    m.disk.write(nfich9, id, zonb, 1, nbdoc); // 84
    deques(bro, son, nbques, racine, motcle, nbterm, x, y, nfich3, nfich4, nfich6, nfich5); // 85-86
    // Line 89 passes the constant 46, which is table V.9's count for collection II at 0.65.
    const nbclus = mended(m, 'D5') ? m.disk.readWord(nfich7, 1) : 46; // D5
    while (!m.reader.atEnd) { // 87, 90
      const [nparam] = m.read('10I5', 1); // 87
      exques(bro, son, racine, motcle, nbterm, x, y, nfich3, nfich4, nfich6, nfich5, nbclus, nparam); // 88-89, D5
    } // 91-93
  };
});
