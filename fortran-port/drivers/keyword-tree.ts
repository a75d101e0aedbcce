import { routine } from '../../emulator/routine.ts';
import { KEY_OF_SEARCH } from '../common.ts';
import { SLINK } from '../search/slink.ts';
import { readHead } from './head.ts';

/**
 * KEYTRE, our own: the dendrogram of the keywords, which section IV.5 describes and the thesis does not print. It gives
 * SLINK the matrix by columns where SEARCH gives it by rows.
 */
export const KEYTRE = routine('KEYTRE', {}, (m, { local, common, external }) => {
  const [na, nb, ha, hb, zona, zonb] = ['NA', 'NB', 'HA', 'HB', 'ZONA', 'ZONB'].map((name) =>
    local.halfwords(name, 1000),
  );
  const motcle = common(KEY_OF_SEARCH).bytes('MOTCLE', KEY_OF_SEARCH.size);
  const slink = external(SLINK);

  return (): void => {
    const { nbterm, nbdoc, nfich } = readHead(m, motcle);
    slink(na, nb, ha, hb, 25, motcle, nbterm, nbdoc, zona, zonb, nfich[1], 1);
  };
});
