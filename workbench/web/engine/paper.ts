import { type Listing, renderListing } from '../../../emulator/printer.ts';

/** An 11-inch sheet has 66 lines, and the printer skips three on each side of the fold. */
export const LINES_PER_SHEET = 60;

/** Both are counted from 0. */
export interface Place {
  readonly sheet: number;
  readonly line: number;
}

/** Cuts a listing into sheets, and says where each of its records fell. */
export function paginate(listing: Listing): { sheets: string[]; places: Place[] } {
  const sheets: string[][] = [[]];
  const places = listing.map((record) => {
    const motion = renderListing(['', record.slice(0, 1)]).slice(0, -1);
    let lines = sheets[sheets.length - 1];
    if (lines.length > 0 && (motion.includes('\f') || lines.length + motion.length > LINES_PER_SHEET)) {
      lines = [];
      sheets.push(lines);
    }
    if (lines.length > 0) for (let skipped = 1; skipped < motion.length; skipped++) lines.push('');
    return { sheet: sheets.length - 1, line: lines.push(record.slice(1)) - 1 };
  });
  return { sheets: sheets.map((lines) => lines.join('\n')), places };
}
