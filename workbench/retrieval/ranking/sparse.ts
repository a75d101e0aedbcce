/** The little algebra that a ranking needs. */

/** Row r has the value `values[at]` in column `columns[at]`, from `starts[r]` up to `starts[r + 1] - 1`. */
export interface Matrix {
  readonly width: number;
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** Some terms, or some documents, each with its weight. */
export type Weights = ReadonlyMap<number, number>;

export const rowLength = ({ starts }: Matrix, row: number): number => starts[row + 1] - starts[row];

export const columnsOf = ({ starts, columns }: Matrix, row: number): Int32Array =>
  columns.subarray(starts[row], starts[row + 1]);

export function transposed({ width, starts, columns, values }: Matrix): Matrix {
  const height = starts.length - 1;
  const size = starts[height];
  const firsts = new Int32Array(width + 1);
  for (let at = 0; at < size; at++) firsts[columns[at] + 1]++;
  for (let column = 0; column < width; column++) firsts[column + 1] += firsts[column];
  const next = firsts.slice();
  const [rows, moved] = [new Int32Array(size), new Float32Array(size)];
  for (let row = 0; row < height; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const place = next[columns[at]]++;
      rows[place] = row;
      moved[place] = values[at];
    }
  }
  return { width: height, starts: firsts, columns: rows, values: moved };
}

export function rowNorm({ starts, values }: Matrix, row: number): number {
  let squares = 0;
  for (let at = starts[row]; at < starts[row + 1]; at++) squares += values[at] * values[at];
  return Math.sqrt(squares);
}

export function addRow(total: Float64Array, { starts, columns, values }: Matrix, row: number, weight: number): void {
  for (let at = starts[row]; at < starts[row + 1]; at++) total[columns[at]] += weight * values[at];
}

export function sumOfRows(matrix: Matrix, weights: Iterable<readonly [number, number]>): Float64Array {
  const total = new Float64Array(matrix.width);
  for (const [row, weight] of weights) addRow(total, matrix, row, weight);
  return total;
}

export function highestOf(values: Float64Array): number {
  let most = 0;
  for (let place = 0; place < values.length; place++) if (values[place] > most) most = values[place];
  return most;
}

/** The places of the `count` highest values above 0, from the highest down. Of equals, the earlier comes first. */
export function highest(values: Float64Array, count: number): number[] {
  const places: number[] = [];
  const trim = (): void => {
    places.sort((one, other) => values[other] - values[one] || one - other).splice(count);
  };
  for (let place = 0, floor = 0; place < values.length; place++) {
    if (values[place] <= floor || places.push(place) < 4 * count) continue;
    trim();
    floor = values[places[count - 1]];
  }
  trim();
  return places;
}

/** The `count` highest values, scaled to add up to `total`. None is under the share `least` of the highest. */
export function strongest(values: Float64Array, count: number, total: number, least = 0): Weights {
  const places = highest(values, count).filter((place, _, [first]) => values[place] >= least * values[first]);
  const scale = total / places.reduce((sum, place) => sum + values[place], 0);
  return new Map(places.map((place) => [place, scale * values[place]]));
}
