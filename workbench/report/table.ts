/** The one model of a table. It is drawn as text, CSV or HTML here, and by a component in the machine room. */
import { ENGLISH, type Words } from '../core/words.ts';
import { toCsv } from './csv.ts';
import { escapeMarkup } from './markup.ts';

export type Value = string | number | null | undefined;

/** A cell with more to it than its value. CSV takes the value alone. */
export interface RichCell {
  readonly value: Value;
  /** What a reader sees, in place of the value. */
  readonly text?: string;
  /** A class in HTML, and a colour on a terminal. */
  readonly mark?: string;
  readonly id?: string;
  /** The `id` of the place on the page that it links to. */
  readonly target?: string;
  readonly hint?: string;
}

export type Cell = Value | RichCell;

export interface Column {
  readonly heading: string;
  /** Its heading in CSV, which programs rely on in any language. */
  readonly key?: string;
  /** By default a column is flush right if it holds a number. */
  readonly align?: 'left' | 'right';
  /** How a reader sees its numbers. By default they are not grouped, since they may be identifiers. */
  readonly show?: (value: number) => string;
  /** Keeps the column for readers alone, or for CSV alone. */
  readonly only?: 'reader' | 'csv';
}

export interface Table {
  readonly title?: string;
  readonly columns: readonly (string | Column)[];
  readonly rows: readonly (readonly Cell[])[];
  readonly note?: string;
}

export interface ShownCell extends RichCell {
  readonly text: string;
  readonly align: 'left' | 'right';
}

const richCell = (cell: Cell): RichCell => (typeof cell === 'object' && cell !== null ? cell : { value: cell });

function columnsFor({ columns }: Table, audience: Column['only']): (Column & { readonly place: number })[] {
  return columns
    .map((column, place): Column & { place: number } => ({
      ...(typeof column === 'string' ? { heading: column } : column),
      place,
    }))
    .filter(({ only = audience }) => only === audience);
}

/** The cells as a reader sees them. There is no header where every heading is empty. */
export function shownTable(table: Table, t: Words = ENGLISH): { header?: ShownCell[]; rows: ShownCell[][] } {
  const plain = (value: number): string => String(value).replace('.', t('.', ','));
  const columns = columnsFor(table, 'reader').map(({ heading, place, show = plain, align }) => {
    const holdsNumber = (row: readonly Cell[]): boolean => typeof richCell(row[place]).value === 'number';
    return { heading, place, show, align: align ?? (table.rows.some(holdsNumber) ? 'right' : 'left') };
  });
  const rows = table.rows.map((row) =>
    columns.map(({ place, show, align }) => {
      const cell = richCell(row[place]);
      const { value, text = typeof value === 'number' ? show(value) : (value ?? '') } = cell;
      return { ...cell, text, align };
    }),
  );
  const header = columns.map(({ heading, align }) => ({ value: heading, text: heading, align }));
  return { header: header.some(({ text }) => text !== '') ? header : undefined, rows };
}

/** Colours a piece of text by its mark: `heading`, `title`, or a cell's own. */
export type Paint = (text: string, mark: string) => string;

export function tableText(table: Table, t: Words = ENGLISH, paint: Paint = (text) => text): string {
  const { header, rows } = shownTable(table, t);
  const lines = header ? [header.map((cell) => ({ ...cell, mark: 'heading' })), ...rows] : rows;
  const widths = lines[0]?.map((_, place) => lines.reduce((most, line) => Math.max(most, line[place].text.length), 0));
  const padded = ({ text, mark, align }: ShownCell, place: number): string => {
    const [painted, gap] = [mark && text ? paint(text, mark) : text, ' '.repeat(widths[place] - text.length)];
    return align === 'right' ? gap + painted : painted + gap;
  };
  const body = lines.map((line) => line.map(padded).join('  ').trimEnd());
  return [...(table.title ? [paint(table.title, 'title')] : []), ...body, ...(table.note ? [table.note] : [])]
    .map((line) => `${line}\n`)
    .join('');
}

export function tableCsv(table: Table): string {
  const columns = columnsFor(table, 'csv');
  return toCsv([
    columns.map(({ key, heading }) => key ?? heading),
    ...table.rows.map((row) => columns.map(({ place }) => richCell(row[place]).value)),
  ]);
}

export function tableHtml(table: Table, t: Words = ENGLISH): string {
  const attribute = (name: string, value?: string): string => (value ? ` ${name}="${escapeMarkup(value)}"` : '');
  const line = (cells: readonly ShownCell[], tag: 'th' | 'td'): string => {
    const drawn = cells.map(({ text, align, mark, id, target, hint }) => {
      const classes = [align === 'right' && 'right', mark].filter(Boolean).join(' ');
      const content = target ? `<a${attribute('href', `#${target}`)}>${escapeMarkup(text)}</a>` : escapeMarkup(text);
      return `<${tag}${attribute('class', classes)}${attribute('id', id)}${attribute('title', hint)}>${content}</${tag}>`;
    });
    return `<tr>${drawn.join('')}</tr>\n`;
  };
  const { header, rows } = shownTable(table, t);
  return [
    '<div class="table" tabindex="0"><table>',
    table.title ? `<caption>${escapeMarkup(table.title)}</caption>` : '',
    header ? `<thead>${line(header, 'th')}</thead>` : '',
    `<tbody>${rows.map((row) => line(row, 'td')).join('')}</tbody></table></div>\n`,
    table.note ? `<p class="note">${escapeMarkup(table.note)}</p>\n` : '',
  ].join('');
}
