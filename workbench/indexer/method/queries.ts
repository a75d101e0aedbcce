/** Steps 5 and 6 (4.4.2 and 4.5): what the queries that chose a document say of its terms. */
import type { TermTree } from '../document.ts';
import { connectedParts, graphOf } from './graph.ts';
import { scale, TOLERANCE, type Weights } from './weights.ts';

export interface Queries {
  /** The document's terms, and after them the terms that only queries hold. */
  readonly names: readonly string[];
  readonly queries: readonly (readonly number[])[];
  /** They have counted before, so they all count even where the salient terms have changed. */
  readonly counted?: boolean;
  areSiblings(one: number, other: number): boolean;
}

export interface TitleDemand {
  /** c(t): occurrences in the queries. */
  readonly count: number;
  /** R(t): its share of the queries over its share of the document. */
  readonly ratio: number;
  /** Q(t). */
  readonly weight: number;
}

export interface Usage {
  readonly names: readonly string[];
  /** The queries that hold a salient term. */
  readonly kept: readonly (readonly number[])[];
  /** M. */
  readonly occurrences: number;
  readonly arities: ReadonlyMap<number, number>;
  readonly meanArity: number;
  readonly superNodes: readonly (readonly number[])[];
  /** Each contextual synonym, and the term met first, which stands for it. */
  readonly synonyms: ReadonlyMap<number, number>;
  /** The title terms that were queried. */
  readonly demand: ReadonlyMap<number, TitleDemand>;
}

function add(counts: Map<number, number>, term: number, amount: number): void {
  counts.set(term, (counts.get(term) ?? 0) + amount);
}

function neighboursIn(groups: Iterable<readonly number[]>): (term: number) => Iterable<number> {
  const neighbours = new Map<number, Set<number>>();
  for (const group of groups)
    for (const term of group) {
      if (!neighbours.has(term)) neighbours.set(term, new Set());
      for (const other of group) neighbours.get(term)?.add(other);
    }
  return (term) => neighbours.get(term) ?? [];
}

/** Siblings that two queries exchange, all else being equal. */
function contextualSynonyms(kept: Usage['kept'], { areSiblings }: Queries): Map<number, number> {
  const fillers = new Map<string, Set<number>>();
  for (const query of kept.filter(({ length }) => length > 1))
    for (const term of query) {
      const rest = String(query.filter((other) => other !== term).sort());
      fillers.set(rest, (fillers.get(rest) ?? new Set<number>()).add(term));
    }
  const pairs = [...fillers.values()].flatMap(([...terms]) =>
    terms.flatMap((one) =>
      terms.filter((other) => one < other && areSiblings(one, other)).map((other) => [one, other]),
    ),
  );
  return new Map(
    connectedParts(graphOf(pairs.flat(), neighboursIn(pairs))).flatMap((part) => {
      const [first, ...others] = part.sort((a, b) => a - b);
      return others.map((term) => [term, first] as const);
    }),
  );
}

function titleDemand(tree: TermTree, weights: Weights, names: Usage['names'], asked: number[]): Usage['demand'] {
  const { counts, total } = weights.levels[weights.levels.length - 1];
  // A head that is no term itself is credited to its most frequent compound.
  const compounds = new Map<string, number>();
  tree.terms.forEach(({ head }, term) => {
    if (counts[term] > (counts[compounds.get(head) ?? -1] ?? 0)) compounds.set(head, term);
  });
  const queried = new Map<number, number>();
  for (const term of asked) add(queried, term < tree.terms.length ? term : (compounds.get(names[term]) ?? term), 1);
  const inTitles = new Set(tree.titles.flatMap(({ sentences }) => sentences.flat()));
  const rows = [...queried]
    .filter(([term]) => inTitles.has(term))
    .map(([term, count]) => ({ term, count, ratio: count / asked.length / (counts[term] / total) }));
  const ratios = rows.map(({ ratio }) => ratio);
  const [low, high] = [Math.min(...ratios), Math.max(...ratios)];
  return new Map(rows.map(({ term, count, ratio }) => [term, { count, ratio, weight: scale(ratio, low, high) }]));
}

/** Undefined until every salient term is in some query. */
export function analyseUsage(tree: TermTree, weights: Weights, given: Queries): Usage | undefined {
  const onSalient = given.queries.filter((query) => query.some((term) => weights.isSalient[term]));
  const covered = new Set(onSalient.flat());
  const isCovered = weights.isSalient.every((isSalient, term) => !isSalient || covered.has(term));
  const kept = isCovered ? onSalient : given.queries.filter(({ length }) => given.counted && length > 0);
  if (kept.length === 0) return undefined;
  const asked = kept.flat();

  const arities = new Map<number, number>();
  for (const query of kept) if (query.length > 1) for (const term of query) add(arities, term, query.length - 1);
  const meanArity = [...arities.values()].reduce((a, b) => a + b, 0) / Math.max(1, arities.size);
  const busy = [...arities].filter(([, arity]) => arity > meanArity - TOLERANCE).map(([term]) => term);
  return {
    names: given.names,
    kept,
    occurrences: asked.length,
    arities,
    meanArity,
    superNodes: connectedParts(graphOf(busy, neighboursIn(kept))),
    synonyms: contextualSynonyms(kept, given),
    demand: titleDemand(tree, weights, given.names, asked),
  };
}

/** Q(t), for a term of a title. */
export function queryWeight(usage: Usage | undefined, term: number): number {
  if (!usage || usage.demand.size === 0) return 0.5;
  return usage.demand.get(term)?.weight ?? 0.25;
}
