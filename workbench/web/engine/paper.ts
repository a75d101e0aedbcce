import { type Listing, renderListing } from '../../../emulator/printer.ts';

/** An 11-inch sheet has 66 lines, and the printer skips three on each side of the fold. */
const LINES_PER_SHEET = 60;

export interface Sheet {
  /** The number of its first line. */
  readonly from: number;
  readonly text: string;
}

const motionBefore = (record: string): string => renderListing(['', record.slice(0, 1)]).slice(0, -1);

/** The line on which each record stands in the saved listing, from 1, as an editor counts. */
export function lineNumbers(listing: Listing): number[] {
  let line = 0;
  return listing.map((record) => {
    line += motionBefore(record).split('\n').length - 1;
    return line;
  });
}

export function paginate(listing: Listing): Sheet[] {
  const sheets: { from: number; lines: string[] }[] = [];
  for (const [index, line] of lineNumbers(listing).entries()) {
    const last = sheets.at(-1);
    if (!last || listing[index][0] === '1' || line - last.from >= LINES_PER_SHEET)
      sheets.push({ from: line, lines: [] });
    const { from, lines } = sheets[sheets.length - 1];
    lines[line - from] = listing[index].slice(1);
  }
  return sheets.map(({ from, lines }) => ({ from, text: lines.join('\n') }));
}
