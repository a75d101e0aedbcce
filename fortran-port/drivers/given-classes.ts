import { routine } from '../../emulator/routine.ts';
import { RWDATA } from '../aster/rwdata.ts';
import { TITKW } from '../aster/titkw.ts';
import { KEY } from '../common.ts';
import { mended } from '../defects.ts';
import { ENUMER } from '../enumer.ts';
import { readHead } from './head.ts';

/**
 * CLASSE, our own: stands in for ASTER when another method has made the classes. It puts ASTER's deck on disk with
 * ASTER's routines, and has ENUMER store the classes, whose keywords are numbered from 1.
 */
export const CLASSE = routine('CLASSE', { takes: ['classes: lists'] }, (m, { local, common, external }) => {
  const clump = local.halfwords('CLUMP', 1000);
  const motcle = common(KEY).bytes('MOTCLE', KEY.size);
  const titkw = external(TITKW);
  const rwdata = external(RWDATA);
  const enumer = external(ENUMER);

  return (classes: readonly (readonly number[])[]): void => {
    const { nbterm, nbdoc, nfich } = readHead(m, motcle);
    titkw(nbterm, nbdoc, nfich[5], nfich[2], nfich[4], 1);
    rwdata(nbterm, nbdoc, nfich[5], nfich[1], 1);
    if (mended(m, 'D1')) titkw(nbterm, nbdoc, nfich[5], nfich[2], nfich[4], 2);
    m.print("1H1,T50,'ENONCE DES ESSAIMS'//");
    for (const [index, members] of classes.entries()) {
      for (const [place, keyword] of members.entries()) clump.set(place + 1, keyword);
      enumer(motcle, clump, members.length, index + 1, nbterm, 1, nfich[3], nfich[4], nfich[6]);
    }
    if (mended(m, 'D5')) m.disk.writeWord(nfich[7], 1, classes.length);
  };
});
