/** How much work CLIMAX has before it, found by a faster method. */

import { ARITHMETICS, type Arithmetic, type ArithmeticName } from '../../emulator/arithmetic.ts';
import { leastLinked, storedSimilarity } from '../../fortran-port/aster/cutoff-rule.ts';
import type { AsterDeck } from '../catalogue/deck/aster-deck.ts';
import { type Collection, frequencies, keywordsOf } from '../core/collection.ts';
import { LimitError } from '../core/errors.ts';
import { upTo } from '../core/numbers.ts';
import { JOBS } from '../report/wording/jobs.ts';
import { areLinked, graphFromEdges, neighboursOf, type SimilarityGraph } from '../thesaurus/graph/graph.ts';
import { visitMaximalCliques } from '../thesaurus/methods/bron-kerbosch.ts';
import { MACHINE_LIMITS } from './limits.ts';

type Pair = readonly [first: number, second: number];

/** The pairs of keywords that share a document, with their similarities as COSINE will store them. */
function storedSimilarities(collection: Collection, real: Arithmetic): { pair: Pair; similarity: number }[] {
  const size = collection.keywords.length;
  const shared = new Int16Array(size * size);
  const pairs: Pair[] = [];
  for (let document = 0; document < collection.titles.length; document++) {
    const row = keywordsOf(collection, document);
    for (let i = 1; i < row.length; i++)
      for (let j = 0; j < i; j++) if (shared[row[i] * size + row[j]]++ === 0) pairs.push([row[i], row[j]]);
  }
  const counts = frequencies(collection);
  return pairs.map((pair) => ({
    pair,
    similarity: storedSimilarity(shared[pair[0] * size + pair[1]], counts[pair[0]], counts[pair[1]], real),
  }));
}

const everyPair = (size: number): Pair[] =>
  upTo(size).flatMap((first) => upTo(first).map((second): Pair => [first, second]));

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
  const size = collection.keywords.length;
  const stored = storedSimilarities(collection, real);
  let steps = 0;
  for (const { cutoff, decimal } of cutoffs.filter(({ findsCliques }) => findsCliques)) {
    const least = leastLinked(decimal, real);
    const linked =
      least > 0 ? stored.filter(({ similarity }) => similarity >= least).map(({ pair }) => pair) : everyPair(size);
    const graph = graphFromEdges(size, linked);
    let classes = 0;
    let largest = 0;
    visitMaximalCliques(graph, ({ length }) => {
      largest = Math.max(largest, length);
      return length < 2 || ++classes <= MACHINE_LIMITS.classes;
    });
    if (classes > MACHINE_LIMITS.classes)
      throw new LimitError(JOBS.tooManyClasses({ cutoff, largest, limit: MACHINE_LIMITS.classes }));
    // No run outlasts this, so a lifted limit needs no closer count.
    const cap = Math.min(stepLimit, 2 ** 40) - steps;
    steps += 2 ** largest - 1 > cap ? 2 ** largest : stepsOf(graph, cap);
    if (steps > stepLimit) throw new LimitError(JOBS.tooManySteps({ cutoff, largest, limit: stepLimit }));
  }
  return steps;
}
