import { BIT_TABLE_ROW } from '../../../../../fortran-port/common.ts';

/** The links of a bit table, each as its row and its column, from 0. */
export function linksOf(table: Uint8Array): [number, number][] {
  const links: [number, number][] = [];
  for (let at = 0; at < table.length; at++) {
    if (table[at] === 0) continue;
    const row = Math.floor(at / BIT_TABLE_ROW);
    for (let bit = 0; bit < 8; bit++) {
      const column = 8 * (at % BIT_TABLE_ROW) + bit;
      if (column < row && table[at] & (0x80 >> bit)) links.push([row, column]);
    }
  }
  return links;
}
