import { ascending, upTo } from '../../core/numbers.ts';

const USUAL_LOWEST = 40;

/** The cutoffs that the slider offers: each hundredth up to 1, and the deck's own. */
export function stopsAround(own: number): number[] {
  const lowest = Math.min(USUAL_LOWEST, Math.floor(100 * own));
  const hundredths = upTo(101 - lowest).map((step) => (lowest + step) / 100);
  return [...new Set([...hundredths, Math.min(1, own)])].sort(ascending);
}
