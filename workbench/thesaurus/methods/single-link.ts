/**
 * II.3.1: the single-link tree. Sibson's algorithm reads all N² similarities. The same tree follows from a maximum
 * spanning forest, which is found here from the strongest links down, in memory proportional to N.
 */
import { frequencies } from '../../core/collection.ts';
import { ascending } from '../../core/numbers.ts';
import { LinkList } from '../graph/graph.ts';
import { visitSpanningLinks } from '../graph/hubs.ts';
import type { LinkSearch } from '../graph/links.ts';
import { groupByKey, type Objects } from '../graph/objects.ts';
import { rankObjects, SHORT_LIST } from '../graph/ranking.ts';
import { mergeTwins } from '../graph/twins.ts';
import { THESAURUS_LIMITS } from '../limits.ts';
import { Partition } from './partition.ts';
import { type Dendrogram, type Join, joinsOf, treeFromJoins } from './tree.ts';

/** Each search joins what it can, and the next skips the largest class: weak links are many, and few matter. */
const BANDS = [0.5, 0.4, 0.32, 0.2, 0.1, 0.05];

/** Where the lists are short, every search costs about the same, and so few are made. */
function bandsFor(objects: Objects): readonly number[] {
  const pairs = frequencies(objects).reduce((sum, holders) => sum + holders * holders, 0);
  return pairs > SHORT_LIST * objects.postings.length ? BANDS : BANDS.slice(-2);
}

/** The links that Kruskal's rule keeps, strongest first. */
function spanningForest({ length, ends, similarities }: LinkList, size: number): Join[] {
  const values = similarities.subarray(0, length);
  const levels = [...new Set(values)].sort(ascending).reverse();
  const ranks = new Map(levels.map((level, rank) => [level, rank]));
  const keys = new Int32Array(length);
  for (let link = 0; link < length; link++) keys[link] = ranks.get(values[link]) as number;
  const partition = new Partition(size);
  const forest: Join[] = [];
  for (const link of groupByKey(keys, levels.length).order) {
    if (partition.join(ends[2 * link], ends[2 * link + 1]))
      forest.push([ends[2 * link], ends[2 * link + 1], values[link]]);
  }
  return forest;
}

/** The tree of a graph's own links. */
export function treeOfLinks(links: LinkList, size: number): Dendrogram {
  return treeFromJoins(size, spanningForest(links, size));
}

/** The tree, exact down to `search.cutoff`. The first objects, if an `earlier` tree holds them, are not compared again. */
export function singleLink(objects: Objects, search: LinkSearch, earlier?: Dendrogram): Dendrogram {
  const { distinct, firsts, next } = mergeTwins(objects);
  const ranked = rankObjects(distinct);
  const size = firsts.length;
  const cutoffs = [...(earlier ? [] : bandsFor(distinct)).filter((band) => band > search.cutoff), search.cutoff];
  const links = new LinkList();
  const room = Math.min(THESAURUS_LIMITS.links, Math.max(4 * size, 2 ** 19));
  let forest: Join[] = [];
  const prune = (): void => {
    forest = spanningForest(links, size);
    links.length = 0;
    for (const join of forest) links.add(...join);
  };

  if (earlier) {
    const setOf = new Int32Array(next.length);
    firsts.forEach((first, set) => {
      for (let twin = first; twin >= 0; twin = next[twin]) setOf[twin] = set;
    });
    for (const [first, second, similarity] of joinsOf(earlier)) links.add(setOf[first], setOf[second], similarity);
    prune();
  }

  for (const [band, cutoff] of cutoffs.entries()) {
    // A new object may still make a shorter path between two old ones.
    const certain = earlier ? [] : forest;
    if (certain.length >= size - 1) break;
    const joined = new Partition(size);
    for (const [first, second] of certain) joined.join(first, second);
    const roots = Int32Array.from(firsts, (_, object) => joined.rootOf(object));
    const largest = roots.reduce((best, root) => (joined.sizeOf(root) > joined.sizeOf(best) ? root : best));
    const settled = Uint8Array.from(roots, (root, object) =>
      Number(earlier ? firsts[object] < earlier.leaves : root === largest),
    );
    const onProgress = (_: string, done: number, total: number): void =>
      search.onProgress?.('Growing the tree', band * total + done, cutoffs.length * total);
    visitSpanningLinks(
      ranked,
      { cutoff, measure: search.measure, settled, onProgress },
      (first, second, similarity) => {
        if (roots[first] === roots[second]) return;
        links.add(first, second, similarity);
        if (links.length === room) prune();
      },
    );
    prune();
  }

  const twinJoins = (first: number): Join[] => {
    const joins: Join[] = [];
    for (let twin = next[first]; twin >= 0; twin = next[twin]) joins.push([first, twin, 1]);
    return joins;
  };
  return treeFromJoins(objects.titles.length, [
    ...firsts.flatMap(twinJoins),
    ...forest.map(([first, second, similarity]): Join => [firsts[first], firsts[second], similarity]),
  ]);
}
