import { execFileSync } from 'node:child_process';
import { findProgram, hasShared, shared } from './needs.ts';

export const hasGfortran = hasShared && findProgram('gfortran') !== undefined;

/** Compiles the restored FORTRAN to `aster` and `search` in the folder. */
export const buildReference = (folder) => execFileSync('sh', [shared('reference/build'), folder]);
