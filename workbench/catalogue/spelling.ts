const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** Text on one line, with single spaces, composed accents and no invisible marks. */
export function tidy(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Two spellings with one key are one keyword. Accents count; letter case and the style of quotes do not. */
export function keywordKey(spelling: string): string {
  if (PLAIN.test(spelling)) return spelling.toLowerCase();
  return tidy(spelling).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll('ς', 'σ');
}

/** A key that is blind to accents too, for headings and near misses. */
export function looseKey(text: string): string {
  return keywordKey(text).normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('œ', 'oe').replaceAll('æ', 'ae');
}

/** `1 document`, `1,775 documents`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? one : many}`;
}

/** A piece of the user's file, short enough for a message. */
export function quoted(text: string): string {
  const line = tidy(text.slice(0, 200));
  return `"${line.length > 60 ? `${line.slice(0, 59)}…` : line}"`;
}
