/** The check of a deck against the dimensions that the listing prints. */
import type { Listing } from '../../emulator/printer.ts';
import { type Bound, boundsPassed, type Sizes } from '../../fortran-port/capacity.ts';
import { DeckError, type DeckFault } from '../catalogue/deck/cards.ts';
import { JOBS } from '../report/wording/jobs.ts';

const FIRST_COLUMN: Record<Bound['counts'], number> = { keywords: 1, documents: 6 };

/** A fault on card 1 for each size that the printed program does not hold. */
function capacityFaults(program: 'ASTER' | 'SEARCH', sizes: Sizes): DeckFault[] {
  const passed = boundsPassed(program, sizes);
  return (['keywords', 'documents'] as const).flatMap((counts) => {
    const bounds = passed.filter((bound) => bound.counts === counts);
    const from = FIRST_COLUMN[counts];
    const cause = JOBS.pastPrinted({ program, size: sizes[counts], bounds });
    return bounds.length > 0 ? { card: 1, from, to: from + 4, cause } : [];
  });
}

export function checkCapacity(program: 'ASTER' | 'SEARCH', sizes: Sizes): void {
  const faults = capacityFaults(program, sizes);
  if (faults.length === 0) return;
  const error = new DeckError(faults);
  throw error.reword(JOBS.waysPastPrinted({ faults: error.detail }));
}

/** A listing without CHRONO's readings, which any mend shifts. */
export function withoutTimes(listing: Listing): string[] {
  return listing.map((line) => line.replace(/(CHRONO IS STOPPED AT) +\d+/, '$1'));
}
