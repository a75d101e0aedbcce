import { BLANK, fromEbcdic } from './ebcdic.ts';
import { programCheck } from './program-check.ts';

/** The carriage control and 132 print positions. */
export const PRINT_RECORD_LENGTH = 133;
const MOST_PRINTED_LINES = 2_000_000;

/** The printer's records without their trailing blanks. The first character of each is its carriage control. */
export type Listing = readonly string[];

export class Printer {
  readonly lines: string[] = [];
  readonly buffer = new Uint8Array(PRINT_RECORD_LENGTH).fill(BLANK);

  printBuffer(): void {
    if (this.lines.length >= MOST_PRINTED_LINES) programCheck('listingTooLong', { limit: MOST_PRINTED_LINES });
    const { buffer } = this;
    let length = 0;
    for (let column = 0; column < PRINT_RECORD_LENGTH; column++) {
      // The print chain has no slug for a control character.
      if (buffer[column] < BLANK || buffer[column] === 0xff) buffer[column] = BLANK;
      if (buffer[column] !== BLANK) length = column + 1;
    }
    this.lines.push(fromEbcdic(buffer.subarray(0, length)));
    buffer.fill(BLANK);
  }
}

/** What the paper does before a line, by its carriage control. Any other character is a single space. */
const PAPER_MOTION: Record<string, string> = { '0': '\n\n', '-': '\n\n\n', '1': '\n\f', '+': '\r' };

/** `text` obeys the carriage control, with a form feed for a new page; `asa` keeps it in column 1. */
export function renderListing(listing: Listing, format: 'text' | 'asa' = 'text'): string {
  if (listing.length === 0) return '';
  if (format === 'asa') return `${listing.join('\n')}\n`;
  const paper = listing.map((line) => (PAPER_MOTION[line[0]] ?? '\n') + line.slice(1)).join('');
  return `${paper.slice(1)}\n`;
}
