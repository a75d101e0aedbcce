import { findColumns } from './columns.ts';
import type { Entries } from './entries.ts';
import type { CatalogueOptions } from './options.ts';
import { chooseSeparators, plainList } from './separators.ts';
import { counted, quoted, tidy } from './spelling.ts';
import { cellText, forEachRow, overlongRow } from './table.ts';

export function tableEntries(text: string, options: CatalogueOptions): Entries {
  const { header, keywords, title, category, abstract, id } = findColumns(text, options);
  const titles: string[] = [];
  const ids: string[] = [];
  const categories: string[] = [];
  const abstracts: string[] = [];
  const lists = keywords.map((): string[] => []);

  // Keywords typed without quotation marks, or one to a cell, run on past the last heading.
  const width = header.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  const canRunOn = keywords.includes(width - 1);
  const runOns = new Map<number, string[]>();
  let firstRunOn = 0;

  const visit = (cells: string[], row: number): void => {
    if (cells.length > width && cells.slice(width).some((cell) => cell.trim() !== '')) {
      if (canRunOn) {
        runOns.set(titles.length, cells.slice(width).map(cellText));
        firstRunOn ||= row;
      } else if (cells.length > header.cells.length) throw overlongRow(row, header);
    }
    titles.push(title < 0 ? '' : tidy(cellText(cells[title])));
    for (let list = 0; list < lists.length; list++) lists[list].push(plainList(cellText(cells[keywords[list]])));
    if (id >= 0) ids.push(tidy(cellText(cells[id])));
    if (category >= 0) categories.push(cellText(cells[category]));
    if (abstract >= 0) abstracts.push(cellText(cells[abstract]));
  };
  forEachRow(text, header, visit, (done, total) => options.onProgress?.('Reading the catalogue', done, total));

  const separators = chooseSeparators(lists.length === 1 ? lists[0] : lists.flat(), options);
  if (runOns.size > 0) {
    const cells = lists[keywords.indexOf(width - 1)];
    // Where keywords are written as lists, the extra cells may come from a title cut in two.
    const isList = (cell: string): boolean => /[;,|]/.test(cell);
    if (cells.some(isList) || [...runOns.values()].some((extra) => extra.some(isList)))
      throw overlongRow(firstRunOn, header);
    for (const [entry, extra] of runOns) cells[entry] = [cells[entry], ...extra].join(separators[0]);
    options.onNote?.(`Cells past the last heading are read as keywords (${counted(runOns.size, 'row')}).`);
  }
  if (keywords.length > 1 && !options.keywordsColumn) {
    const headings = keywords.map((column) => quoted(header.cells[column])).join(' and ');
    options.onNote?.(`Keywords come from ${headings}. --keywords-column chooses among them.`);
  }
  const identifies = id >= 0 && !ids.includes('') && new Set(ids).size === ids.length;
  return { titles, ids: identifies ? ids : undefined, categories, abstracts, keywordLists: lists, separators };
}
