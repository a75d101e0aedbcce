/** EBCDIC, as code page 037, which holds exactly the 256 characters of Latin-1. */

/** The Latin-1 code of each EBCDIC byte, in hexadecimal. */
const CODE_PAGE_037 = [
  '000102039c09867f978d8e0b0c0d0e0f101112139d8508871819928f1c1d1e1f',
  '80818283840a171b88898a8b8c050607909116939495960498999a9b14159e1a',
  '20a0e2e4e0e1e3e5e7f1a22e3c282b7c26e9eaebe8edeeefecdf21242a293bac',
  '2d2fc2c4c0c1c3c5c7d1a62c255f3e3ff8c9cacbc8cdcecfcc603a2340273d22',
  'd8616263646566676869abbbf0fdfeb1b06a6b6c6d6e6f707172aabae6b8c6a4',
  'b57e737475767778797aa1bfd0dddeae5ea3a5b7a9a7b6bcbdbe5b5dafa8b4d7',
  '7b414243444546474849adf4f6f2f3f57d4a4b4c4d4e4f505152b9fbfcf9faff',
  '5cf7535455565758595ab2d4d6d2d3d530313233343536373839b3dbdcd9da9f',
].join('');

const toLatin1 = Array.from({ length: 256 }, (_, byte) =>
  Number.parseInt(CODE_PAGE_037.slice(2 * byte, 2 * byte + 2), 16),
);
const fromLatin1 = new Uint8Array(256);
for (const [byte, code] of toLatin1.entries()) fromLatin1[code] = byte;

export const BLANK = 0x40;

/** Matches a character that EBCDIC lacks. */
export const NOT_EBCDIC = /[\u0100-\u{10ffff}]/u;

/** The byte for the character at `index`, which must be one of Latin-1. */
export function ebcdicAt(text: string, index: number): number {
  return fromLatin1[text.charCodeAt(index)];
}

export function toEbcdic(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = fromLatin1[text.charCodeAt(index)];
  return bytes;
}

export function fromEbcdic(bytes: Uint8Array): string {
  const codes = new Array<number>(bytes.length);
  for (let index = 0; index < bytes.length; index++) codes[index] = toLatin1[bytes[index]];
  return String.fromCharCode(...codes);
}
