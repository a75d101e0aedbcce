/** What the thesis's clusters of documents (III.6) rest on: documents that resemble each other answer the same questions. */
import { addRow, highest, type Matrix, rowLength, rowNorm, scale, transposed } from './sparse.ts';

/** A document is its own neighbour at this cosine, so that it keeps its score where no other is close. */
const OWN_COSINE = 0.1;

/** The chosen rows, each at unit length, with only the columns that they use. */
function unitRows(matrix: Matrix, chosen: readonly number[]): Matrix {
  const size = chosen.reduce((sum, row) => sum + rowLength(matrix, row), 0);
  const [starts, columns, values] = [new Int32Array(chosen.length + 1), new Int32Array(size), new Float32Array(size)];
  // Counted from 1, so that 0 marks a column not yet met.
  const renumbered = new Int32Array(matrix.width);
  let [end, width] = [0, 1];
  chosen.forEach((row, place) => {
    const norm = rowNorm(matrix, row);
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      renumbered[matrix.columns[at]] ||= width++;
      columns[end] = renumbered[matrix.columns[at]];
      values[end++] = matrix.values[at] / norm;
    }
    starts[place + 1] = end;
  });
  return { width, starts, columns, values };
}

/**
 * Gives each of the `among` best documents a `share` of its score from its `nearest` neighbours among them, each of
 * which counts by the square of its cosine. The others only lose that share.
 */
export function withNeighbours(
  byDocument: Matrix,
  scores: Float64Array,
  { among, nearest, share }: { among: number; nearest: number; share: number },
): Float64Array {
  const best = highest(scores, among);
  const rows = unitRows(byDocument, best);
  const lists = transposed(rows);
  const helped = scale(scores.slice(), 1 - share);
  const cosines = new Float64Array(best.length);
  best.forEach((document, place) => {
    cosines.fill(0);
    for (let at = rows.starts[place]; at < rows.starts[place + 1]; at++) {
      addRow(cosines, lists, rows.columns[at], rows.values[at]);
    }
    cosines[place] = OWN_COSINE;
    let [total, weights] = [0, 0];
    for (const other of highest(cosines, nearest)) {
      total += cosines[other] ** 2 * scores[best[other]];
      weights += cosines[other] ** 2;
    }
    helped[document] += (share * total) / weights;
  });
  return helped;
}
