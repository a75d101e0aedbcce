import { LimitError } from '../core/errors.ts';
import { counted } from './spelling.ts';

const MAX_MEGABYTES = 500;
const MAX_COUNT = 5_000_000;

export function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new LimitError(
    `The file holds ${Math.ceil(bytes / 1e6)} MB, and the limit is ${MAX_MEGABYTES} MB. Export fewer columns or rows.`,
  );
}

export function checkCount(count: number, what: 'row' | 'record' | 'keyword'): void {
  if (count > MAX_COUNT)
    throw new LimitError(`The file holds more than ${counted(MAX_COUNT, what)}, which is the limit.`);
}
