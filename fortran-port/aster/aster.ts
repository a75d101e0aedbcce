import type { Real } from '../../emulator/arithmetic.ts';
import { routine } from '../../emulator/routine.ts';
import { CHRONO } from '../chrono.ts';
import { KEY, ZONAUX, ZONE } from '../common.ts';
import { mended } from '../defects.ts';
import { CLIMAX } from './climax.ts';
import { CONNEX } from './connex.ts';
import { COSINE } from './cosine.ts';
import { RWDATA } from './rwdata.ts';
import { TITKW } from './titkw.ts';

/** ASTER: puts a collection on disk, then finds the components and the cliques of its keywords at each cutoff. */
export const ASTER = routine('ASTER', {}, (m, { local, common, equivalence, external }) => {
  const logic = common(ZONE).bytes('LOGIC', 1000 * 128);
  equivalence(logic.address).bytes('BIT', 128_000);
  common(ZONAUX).halfwords('BIDON', 10_000);
  const motcle = common(KEY).bytes('MOTCLE', KEY.size);
  local.bytes('CARTE', 80);
  const titkw = external(TITKW);
  const chrono = external(CHRONO);
  const rwdata = external(RWDATA);
  const cosine = external(COSINE);
  const connex = external(CONNEX);
  const climax = external(CLIMAX);
  // No card sets the switches for the first pass. A computed GO TO on 0 falls through, so 0 acts as 1.
  const [ititkw, idata] = [0, 0];
  let [iptcos, ndisk, iclim, iconn] = [0, 0, 0, 0];

  return (): void => {
    const [nbterm, nbdoc] = m.read('10I5', 2); // 47
    const [nfich1, nfich2, nfich3, nfich4, nfich5, nfich6, nfich7] = m.read('10I5', 8); // 48-49
    let [cutoff] = m.read<[Real]>('10F5.3', 1); // 50-51
    const lcle = nbterm * 20; // 52
    m.read('60A1', 0, motcle.list(1, lcle)); // 53-54
    // Conjecture: the scan has T1.
    m.print('T2,20A1,5X,20A1,5X,20A1,5X,20A1,5X,20A1', motcle.list(1, lcle)); // 55-56
    titkw(nbterm, nbdoc, nfich5, nfich2, nfich4, ititkw); // 57
    chrono(1); // 58
    rwdata(nbterm, nbdoc, nfich5, nfich1, idata); // 59
    chrono(2); // 60
    if (mended(m, 'D1')) titkw(nbterm, nbdoc, nfich5, nfich2, nfich4, 2); // D1
    for (;;) { // 61, 69
      chrono(1); // 62
      cosine(nbterm, nbdoc, cutoff, nfich1, nfich3, iptcos); // 63
      connex(nbterm, 2, nfich3, nfich4, nfich6, iconn); // 64
      const { no } = climax(nbterm, ndisk, nfich3, nfich4, nfich6, iclim); // 65
      if (mended(m, 'D5') && ndisk <= 1 && iclim !== 2) m.disk.writeWord(nfich7, 1, no); // D5
      chrono(2); // 66
      if (m.reader.atEnd) return; // 67, 70-71
      [cutoff, iptcos, ndisk, iclim, iconn] = m.read<[Real, ...number[]]>('F5.2,8I5', 5); // 67-68
    }
  };
});
