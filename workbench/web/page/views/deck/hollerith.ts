/** The EBCDIC card code: which of a column's twelve rows are punched for each byte. */

/** From the top edge of the card down. */
export const CARD_ROWS = [12, 11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** Each group of four rows of the code table takes these zone punches in turn. */
const ONE_ZONE = [[12], [11], [0], []];
const MORE_ZONES = [
  [12, 0],
  [12, 11],
  [11, 0],
  [12, 11, 0],
];

// biome-ignore format: a table
const EXCEPTIONS: Readonly<Record<number, readonly number[]>> = {
  64: [], 80: [12], 96: [11], 112: [12, 11, 0], 97: [0, 1], 106: [12, 11],
  192: [12, 0], 208: [11, 0], 224: [0, 2, 8], 240: [0], 225: [11, 0, 1, 9],
};

export function holesOf(byte: number): readonly number[] {
  if (byte in EXCEPTIONS) return EXCEPTIONS[byte];
  const [quarter, zone, digit] = [byte >> 6, (byte >> 4) & 3, byte & 15];
  const [one, more] = [ONE_ZONE[zone], MORE_ZONES[zone]];
  // In the lower half of the table row 9 serves as a zone, so the digit 9 is punched as 8 and 1.
  const digits = digit === 0 || (digit === 9 && quarter < 2) ? [1, 8] : digit > 9 ? [digit - 8, 8] : [digit];
  if (quarter === 0) return [...(digit === 0 ? more : one), ...digits, 9];
  if (quarter === 1) return digit > 8 ? [...one, ...digits] : [...more, ...digits, 9];
  if (quarter === 2) return [...more, ...digits];
  return digit > 9 ? [...more, ...digits, 9] : [...one, ...digits];
}
