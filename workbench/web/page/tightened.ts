import { KEYWORD_COLUMNS } from '../../catalogue/deck/limits.ts';

/** A line without the blanks and the rules that spread it over 132 columns. It never wraps within a keyword. */
export const tightened = (line: string): string =>
  line
    .trim()
    .replace(/\*{21,}/, '*'.repeat(20))
    .split(/ {4,}/)
    .map((field) => (field.length > KEYWORD_COLUMNS ? field : field.replaceAll(' ', '\u00a0')))
    .join('   ');
