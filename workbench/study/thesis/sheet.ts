import type { Words } from '../../core/words.ts';
import type { RichCell, Table } from '../../report/table.ts';

/** A computed table with no printed counterpart. Its file is `name.csv`. */
export interface Sheet extends Table {
  readonly name: string;
  /** It is computed from printed figures alone, and from no reconstruction. */
  readonly isOfPrinted?: boolean;
}

/** As JSON has it: the headings, and the bare values. */
export const sheetData = ({ name, title, columns, rows, note }: Sheet) => ({
  name,
  title,
  header: columns.map((column) => (typeof column === 'string' ? column : column.heading)),
  rows: rows.map((row) => row.map((cell) => (typeof cell === 'object' && cell !== null ? cell.value : cell))),
  note,
});

/** Words that stand in a table of constants. `t(...text)` chooses between them. */
export type Text = readonly [english: string, french: string];

/** A number with so many decimals. */
export const fixed = (value: number, decimals: number, t: Words): RichCell => ({
  value: Number(value.toFixed(decimals)),
  text: t.number(value, decimals),
});
