/** A cell wider than this does not widen its column. */
const WIDEST = 48;

/** Lines of a table. `sides` has `l` or `r` for each column. */
export function alignColumns(rows: readonly (readonly string[])[], sides: string): string[] {
  const widths = Array.from(sides, (_, column) =>
    rows.reduce((widest, row) => (row[column].length > WIDEST ? widest : Math.max(widest, row[column].length)), 0),
  );
  const pad = (cell: string, column: number): string =>
    sides[column] === 'r' ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
