/** Dendrograms (II.2.1). */
import { checkOptions, checkValue } from '../../core/options/check.ts';
import { objectKind, required } from '../../core/options/option.ts';
import { WANTED_HERE } from '../../report/wording/thesaurus.ts';
import { threshold } from '../graph/similarity.ts';
import { METHOD_OPTIONS, type SimilarityMeasure } from '../options.ts';
import { Partition } from './partition.ts';

/**
 * The nodes below `leaves` are the objects. Every other node comes after its children, so the root is last.
 * Classes that join at one level are children of one node, as in the thesis's SON and BRO.
 */
export interface Dendrogram {
  readonly leaves: number;
  /** -1 for the root. */
  readonly parents: Int32Array;
  /** The similarity at which a node's children join; 1 for a leaf. The thesis's level is 1 minus this. */
  readonly similarities: Float64Array;
}

const TREE = objectKind<Dendrogram>(
  ({ parents, similarities }) => parents instanceof Int32Array && similarities instanceof Float64Array,
  WANTED_HERE.tree(),
);

export type Join = readonly [first: number, second: number, similarity: number];

/** The tree of joins given from the most similar down. What they leave apart meets at similarity 0. */
export function treeFromJoins(leaves: number, joins: Iterable<Join>): Dendrogram {
  const partition = new Partition(leaves);
  const nodeOfRoot = Int32Array.from({ length: leaves }, (_, leaf) => leaf);
  const parents = new Int32Array(2 * leaves).fill(-1);
  const similarities = new Float64Array(2 * leaves).fill(1);
  let nodes = leaves;
  const join = (first: number, second: number, similarity: number): void => {
    const one = nodeOfRoot[partition.rootOf(first)];
    const other = nodeOfRoot[partition.rootOf(second)];
    if (!partition.join(first, second)) return;
    parents[one] = parents[other] = nodeOfRoot[partition.rootOf(first)] = nodes;
    similarities[nodes++] = similarity;
  };
  for (const [first, second, similarity] of joins) join(first, second, similarity);
  for (let leaf = 1; leaf < leaves; leaf++) join(0, leaf, 0);

  // A node at its parent's level dissolves into it.
  const dissolves = (node: number): boolean =>
    node >= leaves && parents[node] >= 0 && similarities[parents[node]] === similarities[node];
  const kept: number[] = [];
  const renumbered = new Int32Array(nodes);
  for (let node = 0; node < nodes; node++) if (!dissolves(node)) renumbered[node] = kept.push(node) - 1;
  for (let node = nodes - 1; node >= 0; node--) if (dissolves(node)) renumbered[node] = renumbered[parents[node]];
  return {
    leaves,
    parents: Int32Array.from(kept, (node) => (parents[node] < 0 ? -1 : renumbered[parents[node]])),
    similarities: Float64Array.from(kept, (node) => similarities[node]),
  };
}

/** Joins from which `treeFromJoins` makes this tree again. */
export function joinsOf({ leaves, parents, similarities }: Dendrogram): Join[] {
  const leafUnder = Int32Array.from(parents, (_, node) => (node < leaves ? node : -1));
  const joins: Join[] = [];
  parents.forEach((parent, node) => {
    if (parent < 0) return;
    if (leafUnder[parent] < 0) leafUnder[parent] = leafUnder[node];
    else joins.push([leafUnder[parent], leafUnder[node], similarities[parent]]);
  });
  return joins.sort((first, second) => second[2] - first[2]);
}

/** For each node, its children. */
export function dendrogramChildren(tree: Dendrogram): number[][] {
  const { parents } = checkValue('tree', TREE, tree);
  const children = Array.from(parents, (): number[] => []);
  parents.forEach((parent, node) => {
    if (parent >= 0) children[parent].push(node);
  });
  return children;
}

/** The classes of two or more that are joined at the cutoff. */
export function cutDendrogram(tree: Dendrogram, cutoff: number, measure: SimilarityMeasure = 'cosine'): number[][] {
  checkValue('tree', TREE, tree);
  checkOptions({ ...METHOD_OPTIONS, cutoff: required(METHOD_OPTIONS.cutoff) }, { cutoff, measure });
  const least = threshold(measure, cutoff);
  const partition = new Partition(tree.leaves);
  for (const [first, second, similarity] of joinsOf(tree)) if (similarity >= least) partition.join(first, second);
  return partition.classes();
}
