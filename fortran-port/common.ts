/** The COMMON blocks. Each routine lays its own arrays over them. */
import type { CommonBlock } from '../emulator/loader.ts';
import { BOUNDS } from './capacity.ts';

export const BIT_TABLE_ROW = 128;

/** The bit table, 1000 rows of 128 bytes. RWDATA borrows it first. In SEARCH it holds only the questions. */
export const ZONE: CommonBlock = { name: 'ZONE', size: 1000 * BIT_TABLE_ROW };
/** Work vectors, which COSINE, CONNEX and CLIMAX take in turn. */
export const ZONAUX: CommonBlock = { name: 'ZONAUX', size: 20_000 };
/** Conjecture: TITKW does spell ZONAUX without its X, as the scan has it, and so gets a block of its own. */
export const ZONAU: CommonBlock = { name: 'ZONAU', size: 8000 };
/** The keywords, 20 characters each. The main program sizes it, and most routines declare MOTCLE(1). */
export const KEY: CommonBlock = { name: 'KEY', size: BOUNDS['ASTER 40'] };
export const KEY_OF_SEARCH: CommonBlock = { ...KEY, size: BOUNDS['SEARCH 40'] };
