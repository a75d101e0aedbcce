/** Jardine and van Rijsbergen's broad search (III.6, IV.7), down the single-link tree of the documents. */
import { type Collection, transpose } from '../../core/collection.ts';
import { selectObjects } from '../../thesaurus/graph/objects.ts';
import { type Dendrogram, dendrogramChildren } from '../../thesaurus/methods/tree.ts';
import { singleLinkTree } from '../../thesaurus/thesaurus.ts';
import { DEFAULTS, type SearchOptions } from '../options.ts';
import { firstFrom } from '../ranking/sparse.ts';
import { type Search, scorer } from './search.ts';

/** Lines up the leaves so that node n covers `sizes[n]` places from `firsts[n]`. */
function layOut({ leaves, parents }: Dendrogram, children: readonly number[][]) {
  const sizes = Int32Array.from(parents, (_, node) => Number(node < leaves));
  const root = parents.length - 1;
  for (let node = 0; node < root; node++) sizes[parents[node]] += sizes[node];
  const firsts = new Int32Array(parents.length);
  for (let node = root; node >= leaves; node--) {
    let place = firsts[node];
    for (const child of children[node]) {
      firsts[child] = place;
      place += sizes[child];
    }
  }
  const order = new Array<number>(leaves);
  for (let leaf = 0; leaf < leaves; leaf++) order[firsts[leaf]] = leaf;
  return { sizes, firsts, order };
}

export function broadSearch(space: Collection, options: SearchOptions): Search {
  const { severityX = DEFAULTS.severityX, severityY = DEFAULTS.severityY, onProgress } = options;
  const tree = singleLinkTree(space, { of: 'documents', onProgress });
  const children = dendrogramChildren(tree);
  const { sizes, firsts, order } = layOut(tree, children);
  // A node's profile is the sum of its documents. Stored, the profiles of a chain would take quadratic room,
  // so an entry is counted when needed, among the places of a keyword's documents.
  const { starts, postings: columns } = transpose(selectObjects(space, order));
  const places = { starts, columns };
  const score = scorer(space);
  const root = children.length - 1;

  return (query) => {
    const listed: number[] = [];
    const compared = { documents: 0, profiles: 0 };
    const pending = root < tree.leaves ? [root] : [...children[root]];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const [first, size] = [firsts[node], sizes[node]];
      const isLeaf = node < tree.leaves;
      compared[isLeaf ? 'documents' : 'profiles']++;
      let evidence = 0;
      for (const { column } of query.components) {
        evidence += firstFrom(places, column, first + size) - firstFrom(places, column, first);
      }
      if (evidence / query.components.length < severityX) continue;
      if (isLeaf || evidence / size >= severityY) {
        for (let place = first; place < first + size; place++) listed.push(order[place]);
        if (!isLeaf) compared.documents += size;
      } else for (const child of children[node]) pending.push(child);
    }
    // A node is listed whole, with those of its documents that match nothing themselves.
    const hits = score(query, listed);
    const matching = new Set(hits.map(({ document }) => document));
    const carried = listed.filter((document) => !matching.has(document)).sort((one, other) => one - other);
    return { hits: hits.concat(carried.map((document) => ({ document, score: 0 }))), compared };
  };
}
