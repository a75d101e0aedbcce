import type { Halfwords } from '../../emulator/arrays.ts';
import type { Area } from '../../emulator/loader.ts';

type CliqueVectors = Record<'stack' | 'candi' | 'memor' | 'takeof' | 'bilan', Halfwords>;

/**
 * /ZONAUX/ as CLIMAX, UPDATE and ISOLE all declare it. STACK is the clique so far, and CANDI is 1 for each keyword
 * that could join it. TAKEOF piles up the candidates struck out, MEMOR says how many for each member, and BILAN counts
 * the classes of each size. ISOLE has its own name for the first vector.
 */
export function cliqueVectors(zonaux: Area, firstName = 'STACK'): CliqueVectors {
  return {
    stack: zonaux.halfwords(firstName, 1000),
    candi: zonaux.sparseHalfwords('CANDI', 1000),
    memor: zonaux.halfwords('MEMOR', 1000),
    // Of CANDI's neighbours only this one could put a 1 in it, when NDISK 4 has sent JTAKE far below 0.
    takeof: zonaux.sparseHalfwords('TAKEOF', 1000),
    bilan: zonaux.halfwords('BILAN', 1000),
  };
}
