import { fromEbcdic } from '../../../emulator/ebcdic.ts';
import { hex } from '../../../emulator/storage.ts';
import { checkValue } from '../../core/options/check.ts';
import { BYTES } from '../../core/options/option.ts';

export interface HexRow {
  readonly offset: number;
  /** Up to four words of eight digits. */
  readonly words: readonly string[];
  /** The bytes read as EBCDIC, with a point for each that does not print. */
  readonly text: string;
  /** How many rows after this one are the same, and left out. */
  repeats: number;
}

export const HEX_ROW_BYTES = 16;

export function hexDump(bytes: Uint8Array): HexRow[] {
  checkValue('bytes', BYTES, bytes);
  const rows: HexRow[] = [];
  let previous = '';
  for (let offset = 0; offset < bytes.length; offset += HEX_ROW_BYTES) {
    const row = bytes.subarray(offset, offset + HEX_ROW_BYTES);
    const digits = Array.from(row, (byte) => hex(byte, 2)).join('');
    if (digits === previous) rows[rows.length - 1].repeats++;
    else {
      const text = fromEbcdic(row).replace(/\p{C}/gu, '.');
      rows.push({ offset, words: digits.match(/.{1,8}/g) ?? [], text, repeats: 0 });
    }
    previous = digits;
  }
  return rows;
}
