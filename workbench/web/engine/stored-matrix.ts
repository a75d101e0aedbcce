/** ASTER's routines, called one at a time on the similarities that a job left in NFICH3. */
import { ARITHMETICS } from '../../../emulator/arithmetic.ts';
import type { Decimal } from '../../../emulator/hex-float.ts';
import { Machine } from '../../../emulator/machine.ts';
import type { Probe } from '../../../emulator/probe.ts';
import { CLIMAX } from '../../../fortran-port/aster/climax.ts';
import { CONNEX } from '../../../fortran-port/aster/connex.ts';
import { COSINE } from '../../../fortran-port/aster/cosine.ts';
import { BIT_TABLE_ROW, ZONE } from '../../../fortran-port/common.ts';
import type { FinishedJob } from './job.ts';

const NFICH3 = 3;
const NO_FILE = 0;
/** The values of IPTCOS, NDISK, and ICLIM or ICONN. */
const [REUSE_MATRIX, ONLY_PRINT, RUN] = [2, 2, 1];

export class StoredMatrix {
  readonly machine: Machine;
  private readonly keywords: number;

  /** Runs COSINE, which builds the bit table at this cutoff. */
  constructor({ aster: { pack }, similarities }: FinishedJob, cutoff: Decimal, probes: readonly Probe[]) {
    this.keywords = pack.label.keywords.length;
    this.machine = new Machine({ units: new Map([[NFICH3, similarities]]), probes });
    this.machine.run(
      COSINE,
      this.keywords,
      pack.label.documents,
      ARITHMETICS.truncated.fromDecimal(cutoff),
      NO_FILE,
      NFICH3,
      REUSE_MATRIX,
    );
  }

  get bitTableAddress(): number {
    return this.machine.loader.blocks.filter(({ name }) => name === ZONE.name)[0].address;
  }

  /** A copy of the rows in use. */
  get bitTable(): Uint8Array {
    const address = this.bitTableAddress;
    return this.machine.storage.bytes.slice(address, address + this.keywords * BIT_TABLE_ROW);
  }

  connex(): void {
    this.machine.run(CONNEX, this.keywords, ONLY_PRINT, NFICH3, NO_FILE, NO_FILE, RUN);
  }

  climax(): void {
    this.machine.run(CLIMAX, this.keywords, ONLY_PRINT, NFICH3, NO_FILE, NO_FILE, RUN);
  }
}
