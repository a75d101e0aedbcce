import type { JSX } from 'preact';
import { wordsIn } from '../../../../core/words.ts';
import { type Table, tableHtml } from '../../../../report/table.ts';
import type { PartView } from '../../../../study/replay/views/present.ts';
import { useWords } from '../../words.ts';

/** A table of the thesis as printed and as computed, and its claims one by one. */
export function Claims({ part }: { readonly part: PartView }): JSX.Element {
  const t = wordsIn(useWords().language);
  const tables: Table[] = [...part.grids, part.notes, part.claims];
  // The room's addresses are routes, so a cell links to nothing.
  const html = tables.map((table) => tableHtml(table, t).replace(/<\/?a\b[^>]*>/g, '')).join('');
  return <div class="grids" dangerouslySetInnerHTML={{ __html: html }} />;
}
