/** How much work CLIMAX has before it, found beforehand by a faster method. */

import { ARITHMETICS, type Arithmetic, type ArithmeticName } from '../../emulator/arithmetic.ts';
import { type Collection, frequencies, keywordsOf } from '../core/collection.ts';
import { LimitError } from '../core/errors.ts';
import { grouped } from '../report/grouped.ts';
import { areLinked, graphFromEdges, neighboursOf, type SimilarityGraph } from '../thesaurus/graph/graph.ts';
import { visitMaximalCliques } from '../thesaurus/methods/bron-kerbosch.ts';
import type { AsterDeck } from './deck/aster-deck.ts';
import { MACHINE_LIMITS } from './limits.ts';

/** The four-digit similarities as COSINE will store them, the lower triangle of a square. */
function storedSimilarities(collection: Collection, { float, int, multiply, divide, sqrt }: Arithmetic): Int16Array {
  const size = collection.keywords.length;
  const matrix = new Int16Array(size * size);
  for (let document = 0; document < collection.titles.length; document++) {
    const row = keywordsOf(collection, document);
    for (let i = 1; i < row.length; i++) for (let j = 0; j < i; j++) matrix[row[i] * size + row[j]]++;
  }
  const counts = frequencies(collection);
  for (let cell = 0; cell < matrix.length; cell++) {
    if (matrix[cell] === 0) continue;
    const product = counts[(cell / size) | 0] * counts[cell % size];
    matrix[cell] = int(multiply(divide(float(matrix[cell]), sqrt(float(product))), float(10_000)));
  }
  return matrix;
}

function graphAt(matrix: Int16Array, size: number, least: number): SimilarityGraph {
  const edges: [number, number][] = [];
  for (let i = 1; i < size; i++) for (let j = 0; j < i; j++) if (matrix[i * size + j] >= least) edges.push([i, j]);
  return graphFromEdges(size, edges);
}

/**
 * The cliques within `vertices`, the empty one included, or some number above `cap`. Those among a pivot's neighbours
 * count twice, with and without it, which is what spares visiting them.
 */
function countCliques(graph: SimilarityGraph, vertices: readonly number[], cap: number): number {
  if (vertices.length < 2) return vertices.length + 1;
  const around = (vertex: number, among: readonly number[]): number[] =>
    among.filter((other) => areLinked(graph, vertex, other));
  const degrees = vertices.map((vertex) => around(vertex, vertices).length);
  const pivot = vertices[degrees.indexOf(Math.max(...degrees))];
  const rest = around(pivot, vertices);
  let count = 2 * countCliques(graph, rest, cap / 2);
  for (const vertex of vertices) {
    if (count > cap) break;
    if (vertex === pivot || areLinked(graph, pivot, vertex)) continue;
    count += countCliques(graph, around(vertex, rest), cap - count);
    rest.push(vertex);
  }
  return count;
}

function stepsOf(graph: SimilarityGraph, cap: number): number {
  let steps = 0;
  for (let vertex = 0; vertex < graph.size && steps <= cap; vertex++) {
    const later = [...neighboursOf(graph, vertex)].filter((other) => other > vertex);
    steps += countCliques(graph, later, cap - steps);
  }
  return steps;
}

/** The subsets that CLIMAX will visit over the whole deck. Throws a LimitError for too many, or too many classes. */
export function estimateSteps(
  { collection, cutoffs }: AsterDeck,
  stepLimit: number,
  arithmetic: ArithmeticName = 'truncated',
): number {
  const real = ARITHMETICS[arithmetic];
  const matrix = storedSimilarities(collection, real);
  let steps = 0;
  for (const { cutoff, decimal } of cutoffs.filter(({ findsCliques }) => findsCliques)) {
    const least = real.int(real.multiply(real.fromDecimal(decimal), real.float(10_000)));
    const graph = graphAt(matrix, collection.keywords.length, least);
    let classes = 0;
    let largest = 0;
    visitMaximalCliques(graph, ({ length }) => {
      largest = Math.max(largest, length);
      return length < 2 || ++classes <= MACHINE_LIMITS.classes;
    });
    const advice = 'Raise the cutoff, or use "essaim thesaurus", which finds the same classes quickly';
    if (classes > MACHINE_LIMITS.classes) {
      throw new LimitError(
        `At cutoff ${cutoff} there are more than ${grouped(MACHINE_LIMITS.classes)} classes, which is all that CLIMAX can ` +
          `count. The largest so far has ${largest} keywords.\n${advice}.`,
      );
    }
    // No run outlasts this, so a lifted limit needs no closer count.
    const cap = Math.min(stepLimit, 2 ** 40) - steps;
    steps += 2 ** largest - 1 > cap ? 2 ** largest : stepsOf(graph, cap);
    if (steps > stepLimit) {
      throw new LimitError(
        `At cutoff ${cutoff} the largest class has ${largest} keywords, and CLIMAX visits every subset of every class: ` +
          `the job is past its limit of ${grouped(stepLimit)} steps.\n${advice}. --no-step-limit runs it all the same.`,
      );
    }
  }
  return steps;
}
