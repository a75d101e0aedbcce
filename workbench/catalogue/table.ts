/** CSV and TSV as people save them: any usual separator, lines above the header, and empty rows. */
import Papa from 'papaparse';
import { InputError } from '../common/errors.ts';
import { looseKey } from './spelling.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_ROWS = 50;
const HEADER_CHARACTERS = 1 << 16;
const CHUNK_CHARACTERS = 1 << 18;

export interface Header {
  readonly delimiter: string;
  /** As typed. */
  readonly cells: readonly string[];
  /** Each cell's `headingKey`. */
  readonly keys: readonly string[];
  /** Where the rows below start in the text. */
  readonly end: number;
}

/** `Mots-clés`, `MOTS CLES` and `mots_cles :` are one heading. */
export function headingKey(heading: string): string {
  return looseKey(heading.replace(/\(s\)/gi, 's')).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The rows near the top under each separator, from the top down; of two readings of a row, the wider comes first. */
export function possibleHeaders(text: string): Header[] {
  const rows: Header[] = [];
  for (const delimiter of DELIMITERS) {
    Papa.parse<string[]>(text.slice(0, HEADER_CHARACTERS), {
      delimiter,
      newline: '\n',
      preview: HEADER_ROWS,
      fastMode: false,
      step: ({ data: cells, meta }) => rows.push({ delimiter, cells, keys: cells.map(headingKey), end: meta.cursor }),
    });
  }
  return rows.filter(({ keys }) => keys.some(Boolean)).sort((a, b) => a.end - b.end || b.cells.length - a.cells.length);
}

/** The first row that `score` rates highest, if it rates any above 0. */
export function bestHeader(rows: readonly Header[], score: (keys: readonly string[]) => number): Header | undefined {
  const scores = rows.map(({ keys }) => score(keys));
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}

/** A cell without the apostrophe that keeps a spreadsheet from running it as a formula. */
export function cellText(cell = ''): string {
  return cell.charCodeAt(0) === 39 && /^'[=+\-@\t\n]/.test(cell) ? cell.slice(1) : cell;
}

const isFilled = (cell: string): boolean => cell.trim() !== '';

/** Visits the rows below the header that hold something. Rows are numbered as a spreadsheet shows them. */
export function forEachRow(
  text: string,
  header: Header,
  visit: (cells: string[], row: number) => void,
  onProgress?: (done: number, total: number) => void,
): void {
  const { delimiter } = header;
  const body = text.slice(header.end);
  let row = Papa.parse(text.slice(0, header.end), { delimiter, newline: '\n' }).data.length - 1;
  // Exports joined end to end repeat their header.
  const isHeader = (cells: string[]): boolean => header.cells.every((cell, column) => cell === cells[column]);
  const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>): void => {
    // An error past the last whole row only means that the chunk ends inside a row.
    const error = errors.find((each) => (each.row ?? 0) < data.length);
    if (error) {
      throw new InputError(
        `Row ${row + (error.row ?? 0) + 1}: a cell opens with a quotation mark and does not close with one. ` +
          'Put quotation marks round the whole cell, and double those inside it.',
      );
    }
    for (const cells of data) {
      row++;
      if (cells.some(isFilled) && !isHeader(cells)) visit(cells, row);
    }
    // Papa Parse recurses from chunk to chunk, which would keep every row alive.
    data.length = 0;
    onProgress?.(meta.cursor, body.length);
  };
  const config = { delimiter, newline: '\n', chunkSize: Math.max(CHUNK_CHARACTERS, body.length >> 8), chunk } as const;
  Papa.parse<string[]>(body, config);
}
