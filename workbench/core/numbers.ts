export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The mean of no values is 0. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export const ascending = (first: number, second: number): number => first - second;

/** 0, 1, … up to `count - 1`. */
export function upTo(count: number): number[] {
  const numbers = new Array<number>(count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  return numbers;
}
