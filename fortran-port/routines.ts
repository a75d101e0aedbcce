import { BITEST } from '../asm/bitest.ts';
import { BYTBIT } from '../asm/bytbit.ts';
import { ASTER } from './aster/aster.ts';
import { CLIMAX } from './aster/climax.ts';
import { CONNEX } from './aster/connex.ts';
import { COSINE } from './aster/cosine.ts';
import { GAMMA } from './aster/gamma.ts';
import { ISOLE } from './aster/isole.ts';
import { RWDATA } from './aster/rwdata.ts';
import { TITKW } from './aster/titkw.ts';
import { UPDATE } from './aster/update.ts';
import { CHRONO } from './chrono.ts';
import { COMPLE } from './drivers/complete-documents.ts';
import { CLASSE } from './drivers/given-classes.ts';
import { KEYTRE } from './drivers/keyword-tree.ts';
import { ENUMER } from './enumer.ts';
import { BSTRA } from './search/bstra.ts';
import { COSLNK } from './search/coslnk.ts';
import { DENDR } from './search/dendr.ts';
import { DEQUES } from './search/deques.ts';
import { EXLINK } from './search/exlink.ts';
import { EXQUES } from './search/exques.ts';
import { FGQ } from './search/fgq.ts';
import { LISDOC } from './search/lisdoc.ts';
import { MINUS } from './search/minus.ts';
import { SEARCH } from './search/search.ts';
import { SLINK } from './search/slink.ts';
import { SLINK1 } from './search/slink1.ts';
import { SLINK2 } from './search/slink2.ts';
import { SLINK3 } from './search/slink3.ts';
import { VECNOD } from './search/vecnod.ts';

/** Every routine by its name: ASTER's, SEARCH's, and our three drivers. */
// biome-ignore format: a table
export const ROUTINES = {
  ASTER, TITKW, RWDATA, COSINE, BYTBIT, BITEST, CONNEX, CLIMAX, UPDATE, GAMMA, ISOLE, ENUMER, CHRONO,
  SEARCH, SLINK, COSLNK, SLINK1, SLINK2, SLINK3, DENDR, EXLINK, MINUS, VECNOD, DEQUES, EXQUES, BSTRA, FGQ, LISDOC,
  CLASSE, COMPLE, KEYTRE,
};

export type RoutineName = keyof typeof ROUTINES;
