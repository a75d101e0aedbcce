import fc from 'fast-check';
import { loadCatalogue } from '../../../workbench/catalogue/load.node.ts';
import { readCatalogue } from '../../../workbench/catalogue/read.ts';
import { collectionFromRows } from '../../../workbench/core/collection.ts';
import { upTo } from '../../../workbench/core/numbers.ts';
import { seededRandom } from '../../../workbench/core/random.ts';
import { tidyClasses } from '../../../workbench/thesaurus/classes.ts';
import { dendrogramChildren } from '../../../workbench/thesaurus/methods/tree.ts';
import { fixturePath } from '../../support/fixtures.ts';

export const collectionOf = (rows, keywords = Math.max(-1, ...rows.flat()) + 1) =>
  collectionFromRows(
    rows.map((_, document) => `d${document}`),
    upTo(keywords).map((keyword) => `k${keyword}`),
    rows,
  );

/** A collection whose keywords are linked, at a cutoff of 0.01, by exactly these edges. */
export const linkedBy = (edges) => collectionOf(edges);

export const smallRows = fc.array(fc.uniqueArray(fc.nat(11), { maxLength: 6 }), { minLength: 1, maxLength: 12 });
export const hundredths = fc.oneof(fc.constantFrom(0, 20, 25, 40, 50, 60, 75, 100), fc.nat(100));
export const measures = fc.constantFrom('cosine', 'tanimoto');

/** Rows with Zipf frequencies, long enough lists for the filters to act, and some twins. */
export function zipfRows(documents, keywords, seed) {
  const random = seededRandom(seed);
  return upTo(documents).map(() => [
    ...new Set(upTo(Math.floor(random() * 9)).map(() => Math.floor(keywords ** random()) - 1)),
  ]);
}

export const columnsOf = (rows, keywords) =>
  upTo(keywords).map((keyword) => upTo(rows.length).filter((document) => rows[document].includes(keyword)));

/** The definition of a link, in whole numbers. */
export function isLink(first, second, measure, cutoff) {
  const shared = first.filter((item) => second.includes(item)).length;
  if (shared === 0) return cutoff === 0;
  return measure === 'cosine'
    ? 10000 * shared * shared >= cutoff * cutoff * first.length * second.length
    : 100 * shared >= cutoff * (first.length + second.length - shared);
}

/** Maximal cliques by trying every subset. */
export function cliquesByDefinition(size, linked) {
  const vertices = upTo(size);
  const fits = (members, vertex) => members.every((member) => member === vertex || linked(member, vertex));
  return tidyClasses(
    upTo(2 ** size)
      .map((bits) => vertices.filter((vertex) => (bits >> vertex) & 1))
      .filter((members) => vertices.every((vertex) => fits(members, vertex) === members.includes(vertex))),
  );
}

export const named = (names, classes) =>
  classes
    .map((members) =>
      members
        .map((member) => names[member])
        .sort()
        .join(),
    )
    .sort();

/** A tree as text that does not depend on how its inner nodes are numbered. */
export function shapeOf(tree) {
  const shapes = [];
  for (const [node, children] of dendrogramChildren(tree).entries()) {
    shapes.push(
      node < tree.leaves
        ? String(node)
        : `(${children.map((child) => shapes[child]).sort()})${tree.similarities[node]}`,
    );
  }
  return shapes.at(-1);
}

export const fewBranches = (method) => (method === 'stars' ? { branches: 2 } : {});

export const catalogue = (text, header = 'title,keywords') => readCatalogue(Buffer.from(`${header}\n${text}`));

export const sample = (name, options) => loadCatalogue(fixturePath(`thesaurus/${name}`), options);

/** The codes of the notes that some work gives, when it passes these listeners on. */
export function notesOf(work) {
  const codes = [];
  work({ onMessage: ({ code }) => codes.push(code) });
  return codes;
}
