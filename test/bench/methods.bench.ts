/** How each method grows, from 5,000 documents to 50,000: library calls on a collection already read. */
import { join } from 'node:path';
import { loadCatalogue } from '../../workbench/catalogue/load.node.ts';
import { upTo } from '../../workbench/core/numbers.ts';
import { selectObjects } from '../../workbench/thesaurus/graph/objects.ts';
import { buildThesaurus, singleLinkTree, updateThesaurus } from '../../workbench/thesaurus/index.ts';
import { THESAURUS_METHODS } from '../../workbench/thesaurus/options.ts';
import { hasShared } from '../support/needs.ts';
import { generatorCommand } from '../support/scipy-peer.ts';
import { measure, sideBySide, workFolder } from './measure.ts';

function generated(documents) {
  const path = join(workFolder, `methods-${documents}.csv`);
  measure(generatorCommand(documents, 0.3 * documents, 3), { stdout: path });
  return loadCatalogue(path);
}

const timed = (work) => () => {
  const start = performance.now();
  work();
  return { seconds: (performance.now() - start) / 1000 };
};

/** The last ten documents are added to the thesaurus and the tree of the others. */
function addingTen(collection, of) {
  const all = upTo(collection.titles.length);
  const [old, add] = [all.slice(0, -10), all.slice(-10)].map((documents) => selectObjects(collection, documents));
  const thesaurus = { ...buildThesaurus(old, { of, method: 'single-link' }), tree: singleLinkTree(old, { of }) };
  return () => updateThesaurus(old, thesaurus, { add });
}

const jobs = [
  ...THESAURUS_METHODS.map((method) => [method, (collection, of) => () => buildThesaurus(collection, { method, of })]),
  ['the whole single-link tree', (collection, of) => () => singleLinkTree(collection, { of })],
  ['ten documents added to it', addingTen],
];

if (hasShared) {
  const collections = [5000, 50_000].map(generated);
  console.log('Milliseconds at 0.65, the median of three. Linear growth is 10, and quadratic growth 100.\n');
  console.log(
    '| Method | Keywords: 5,000 | 50,000 | Growth | Documents: 5,000 | 50,000 | Growth |\n|---|---|---|---|---|---|---|',
  );
  for (const [name, prepare] of jobs) {
    const cells = ['keywords', 'documents'].flatMap((of) => {
      const [small, large] = sideBySide(collections.map((collection) => timed(prepare(collection, of))));
      return [1000 * small.seconds, 1000 * large.seconds, large.seconds / small.seconds].map(Math.round);
    });
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
} else console.log('Skipped: it needs ../shared.');
