import { UsageError } from './failure.ts';

interface Range {
  readonly min: number;
  readonly max?: number;
  readonly whole?: boolean;
}

function parseNumber(name: string, typed: unknown, { min, max = Infinity, whole }: Range): number {
  const text = String(typed).trim();
  const value = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  if (value >= min && value <= max && (!whole || (Number.isSafeInteger(value) && !text.includes(',')))) return value;
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new UsageError(`--${name} takes one ${whole ? 'whole ' : ''}number ${range}, not "${text}".`);
}

/** A yargs option for one number in a range. A decimal comma is read as a point. */
export function numberOption(name: string, describe: string, range: Range) {
  const coerce = (typed: unknown): number => {
    if (Array.isArray(typed)) throw new UsageError(`--${name} is given more than once.`);
    return parseNumber(name, typed, range);
  };
  return { describe, requiresArg: true, coerce } as const;
}

/** A yargs option for several numbers: repeated, or in one list such as `0.6,0.7` or `"0,6 0,7"`. */
export function numbersOption(name: string, describe: string, range: Range) {
  const coerce = (typed: unknown): number[] =>
    [typed]
      .flat()
      .map((list) => String(list).trim())
      .flatMap((list) => list.split(list.includes('.') ? /[\s;,]+/ : /[\s;]+/))
      .map((text) => parseNumber(name, text, range));
  return { describe, requiresArg: true, coerce } as const;
}
