import { routine } from '../../emulator/routine.ts';
import { KEY_OF_SEARCH } from '../common.ts';
import { mended } from '../defects.ts';
import { ENUMER } from '../enumer.ts';
import { readHead } from './head.ts';

/**
 * COMPLE, our own: gives each document every class that holds one of its keywords, as section V.4 describes and as
 * EXQUES does for a question. It lists the new descriptions, and rewrites the matrix for SEARCH or KEYTRE to read.
 */
export const COMPLE = routine('COMPLE', {}, (m, { local, common, external }) => {
  const [own, full, iaux, ivec] = ['OWN', 'FULL', 'IAUX', 'IVEC'].map((name) => local.halfwords(name, 1000));
  const motcle = common(KEY_OF_SEARCH).bytes('MOTCLE', KEY_OF_SEARCH.size);
  const enumer = external(ENUMER);

  return (): void => {
    const { nbterm, nbdoc, nfich } = readHead(m, motcle);
    const nbclus = mended(m, 'D5') ? m.disk.readWord(nfich[7], 1) : 46;
    m.print("1H1,T30,'DOCUMENTS COMPLETES PAR LE THESAURUS'");
    for (let id = 1; id <= nbdoc; id++) {
      m.disk.read(nfich[5], id, own, 1, nbterm);
      m.disk.read(nfich[5], id, full, 1, nbterm);
      for (let noclus = 1; noclus <= nbclus; noclus++) {
        const members = m.disk.read(nfich[6], noclus, iaux, 1, nbterm).nonZero.subarray(0, -1);
        if (members.some((j) => own.get(j) + iaux.get(j) >= 2)) for (const j of members) full.set(j, 1);
      }
      m.disk.write(nfich[5], id, full, 1, nbterm);
      let nbmot = 0;
      for (let j = 1; j <= nbterm; j++) {
        if (full.get(j) === 0) continue;
        nbmot = nbmot + 1;
        ivec.set(nbmot, j);
        m.disk.read(nfich[1], j, iaux, 1, nbdoc);
        iaux.set(id, 1);
        m.disk.write(nfich[1], j, iaux, 1, nbdoc);
      }
      enumer(motcle, ivec, nbmot, id, nbterm, 2, nfich[3], nfich[4], nfich[6]);
    }
  };
});
