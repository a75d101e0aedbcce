/** The arguments of each routine, so that a trace can show a call in the listing's names. */
import type { Real } from '../../../emulator/arithmetic.ts';
import { FortranArray } from '../../../emulator/arrays.ts';
import type { Machine } from '../../../emulator/machine.ts';
import { hex } from '../../../emulator/storage.ts';

const THESAURUS_UNITS = 'ISW NFICH3 NFICH4 NFICH6';

/** In the port's order. An argument that only carries a result out is a returned value there. */
export const PARAMETERS: Readonly<Record<string, string>> = {
  ASTER: '',
  TITKW: 'NBTERM NBDOC NFICH1 NFICH2 NFICH4 ITITKW',
  RWDATA: 'NBTERM NBDOC NFICH1 NFICH2 IDATA',
  COSINE: 'NBTERM NBDOC CUTOFF NOFICH NFICH3 IPTCOS',
  BYTBIT: 'IAUX ROW I',
  BITEST: 'I J BIT',
  CONNEX: `NBSOM ${THESAURUS_UNITS} ICONN`,
  CLIMAX: `NBTERM ${THESAURUS_UNITS} ICLIM`,
  UPDATE: 'OFFON NBTERM K JTAKE',
  GAMMA: 'CANDI NBTERM FIRST SECOND',
  ISOLE: `NBTERM ${THESAURUS_UNITS} NOCLUM`,
  ENUMER: `MOTCLE CLUMP NBMOT NOCLUM NBTERM ${THESAURUS_UNITS}`,
  CHRONO: 'IARG',
  SEARCH: '',
  SLINK: 'NA NB HA HB TOP MOTCLE NOBJ NBTERM ZONA ZONB NFICH5 ISW',
  COSLNK: 'ZONA ZONB ZOUT LENR NLIG NOFICH',
  SLINK1: 'NA HA HB I1 NOBJ',
  SLINK2: 'NA NB HA HB NOBJ',
  SLINK3: 'NA HA NOBJ',
  DENDR: 'N C D DMIN DMAX LLL MOTCLE ISW',
  EXLINK: 'BRO SON LAMBDA PISOM NEWNAM NUM ICARDI',
  MINUS: 'PISOM LAMBDA NUM ICARDI',
  VECNOD: 'BRO SON ICARDI LENGTH LENR NOFICH',
  DEQUES: 'BRO SON NBQUES RACINE MOTCLE NBTERM X Y NFICH3 NFICH4 NFICH6 NFICH5',
  EXQUES: 'BRO SON RACINE MOTCLE NBTERM X Y NFICH3 NFICH4 NFICH6 NFICH5 NBCLUS NPARAM',
  BSTRA: 'SON BRO RACINE X Y Q NBTERM NFICH4 NFICH5',
  FGQ: 'Q NODE NBTERM NFICH SON',
  LISDOC: 'BRO SON NODE Q NBTERM NFICH4 NFICH5',
  CLASSE: 'CLASSES',
  COMPLE: '',
  KEYTRE: '',
};

/** A function's result bears its own name. These subroutines return an argument that they change. */
const CHANGED: Readonly<Record<string, string>> = { UPDATE: 'JTAKE', ISOLE: 'NBALON', ENUMER: 'NBMOT' };
const REALS = new Set(['CUTOFF', 'X', 'Y', 'FCQ', 'GCQ', 'SLINK3']);
const ADDRESSES = new Set(['IAUX', 'ROW', 'BIT']);

/** By name. An array is given by the name that its owner declared, and an address as `X'0003E8'`. */
export type TracedValues = Readonly<Record<string, number | string>>;

function shown({ real, loader }: Machine, name: string, value: unknown): number | string {
  if (value instanceof FortranArray) return loader.map.find(({ array }) => array === value)?.name ?? name;
  if (Array.isArray(value)) return value.length;
  if (REALS.has(name)) return Number(real.value(value as Real).toPrecision(7));
  return ADDRESSES.has(name) ? `X'${hex(value as number, 6)}'` : (value as number);
}

function valuesOf(machine: Machine, named: readonly (readonly [string, unknown])[]): TracedValues {
  return Object.fromEntries(named.map(([name, value]) => [name, shown(machine, name, value)]));
}

export function argumentsOf(machine: Machine, args: readonly unknown[]): TracedValues {
  const names = PARAMETERS[machine.routine].split(' ');
  return valuesOf(
    machine,
    args.map((value, index) => [names[index], value]),
  );
}

export function resultsOf(machine: Machine, result: unknown): TracedValues {
  if (typeof result === 'number') return valuesOf(machine, [[CHANGED[machine.routine] ?? machine.routine, result]]);
  return valuesOf(
    machine,
    Object.entries(result as object).map(([name, value]) => [name.toUpperCase(), value]),
  );
}
