/** A count with commas between its thousands. */
export const grouped = (count: number): string => count.toLocaleString('en');
