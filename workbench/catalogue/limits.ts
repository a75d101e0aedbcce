import { LimitError } from '../core/errors.ts';
import { CATALOGUE } from '../report/wording/catalogue.ts';

const MAX_COUNT = 5_000_000;

/** Of rows, records or keywords. */
export function checkCount(count: number): void {
  if (count > MAX_COUNT) throw new LimitError(CATALOGUE.tooMany({ limit: MAX_COUNT }));
}
