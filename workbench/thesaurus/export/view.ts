import type { Collection } from '../../core/collection.ts';
import type { Progress } from '../../core/progress.ts';
import type { ThesaurusSettings } from '../settings.ts';
import type { Thesaurus } from '../thesaurus.ts';

export interface ExportOptions {
  /** SKOS: what every IRI starts with. */
  readonly base?: string;
  readonly onProgress?: Progress;
}

/** What a format is written from. */
export interface View extends Thesaurus, ExportOptions {
  readonly collection: Collection;
  /** The keywords or the titles that the classes number. */
  readonly names: readonly string[];
}

export function describeSettings({
  method,
  measure,
  of,
  cutoff,
}: Omit<ThesaurusSettings, 'cutoff'> & { cutoff?: number }): string {
  const measureName = measure === 'cosine' ? 'cosine' : 'Tanimoto';
  return `${of === 'keywords' ? 'Keywords' : 'Documents'} by ${method}, ${measureName}${cutoff === undefined ? '' : ` ≥ ${cutoff}`}`;
}

/** Lines of cells in columns. Each column is flush right, except those in `flushLeft`. */
export function columns(rows: readonly (readonly string[])[], flushLeft: readonly number[] = []): string {
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    flushLeft.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
