import Papa from 'papaparse';

/** CSV in which a text cell that a spreadsheet would run as a formula starts with an apostrophe. */
export function toCsv(rows: readonly (readonly (string | number | null | undefined)[])[]): string {
  return `${Papa.unparse(rows as unknown[][], { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
}
