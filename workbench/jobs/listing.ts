import { type Listing, renderListing as onPaper } from '../../emulator/printer.ts';
import { checkValue } from '../core/options/check.ts';
import { choiceOption, type Kind } from '../core/options/option.ts';
import { JOBS } from '../report/wording/jobs.ts';

export const LISTING_FORMATS = ['text', 'asa'] as const;

const LISTING: Kind<Listing> = {
  wanted: JOBS.wantedListing(),
  accepts: (value): value is Listing => Array.isArray(value) && value.every((line) => typeof line === 'string'),
};

/** `text` obeys the carriage control, with a form feed for a new page; `asa` keeps it in column 1. */
export function renderListing(listing: Listing, format: (typeof LISTING_FORMATS)[number] = 'text'): string {
  checkValue('format', choiceOption('', LISTING_FORMATS).kind, format);
  return onPaper(checkValue('listing', LISTING, listing), format);
}
