/** The COMMON blocks. Each routine lays its own arrays over them. */
import type { CommonBlock } from '../emulator/loader.ts';

export const BIT_TABLE_ROW = 128;

/** The bit table, 1000 rows of 128 bytes. RWDATA borrows it first. In SEARCH it holds only the questions. */
export const ZONE: CommonBlock = { name: 'ZONE', size: 1000 * BIT_TABLE_ROW };
/** Work vectors, which COSINE, CONNEX and CLIMAX take in turn. */
export const ZONAUX: CommonBlock = { name: 'ZONAUX', size: 20_000 };
/** TITKW spells ZONAUX without its X, and so gets a block of its own. */
export const ZONAU: CommonBlock = { name: 'ZONAU', size: 8000 };
/** The keywords, 20 characters each. The listing gives room for 250. */
export const KEY: CommonBlock = { name: 'KEY', size: 20_000 };
