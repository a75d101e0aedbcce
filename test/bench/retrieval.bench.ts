/** `essaim ask` beside MiniSearch and under each search, `essaim evaluate`, and their entries in the library. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram, hasShared, shared } from '../support/needs.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const QUESTION = 'keyword 700; keyword 31';

/** The same question as a Node user would ask it today. It builds no thesaurus. */
const miniSearch = (settings) => `
  import { readFileSync } from 'node:fs';
  import MiniSearch from 'minisearch';
  import Papa from 'papaparse';
  const { data } = Papa.parse(readFileSync(process.argv[1], 'utf8'), { header: true, skipEmptyLines: true });
  const index = new MiniSearch(${settings});
  index.addAll(data.map(({ title, keywords }, id) => ({ id, title, keywords })));
  for (const { id } of index.search(process.argv[2]).slice(0, 10)) console.log(data[id].title);`;

const PEERS = {
  'whole keywords only': miniSearch("{ fields: ['keywords'], tokenize: (list) => list.split(/; */) }"),
  'the words of titles and keywords, as ask': miniSearch("{ fields: ['title', 'keywords'] }"),
};

const ask = (catalogue, ...options) => measure([...essaimCommand, 'ask', catalogue, QUESTION, ...options]);

async function seconds(work) {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(3)} s`;
}

async function timeAsking(library, catalogue, documents) {
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const peer = (script) => () =>
    measure([process.execPath, '--input-type=module', '-e', script, catalogue, QUESTION], { cwd });
  const [ours, ...theirs] = sideBySide([() => ask(catalogue), ...Object.values(PEERS).map(peer)], 5);
  console.log(`ask, ${documents} documents: ${show(ours)}`);
  for (const [at, name] of Object.keys(PEERS).entries()) {
    console.log(
      `  MiniSearch on ${name}: ${show(theirs[at])}; ask takes ${(ours.seconds / theirs[at].seconds).toFixed(2)} of it`,
    );
  }
  console.log(`  --method cliques: ${show(ask(catalogue, '--method', 'cliques'))}`);
  const asker = library.catalogueAsker(library.loadCatalogue(catalogue));
  console.log(
    `  catalogueAsker: ${await seconds(() => asker(QUESTION))}, then ${await seconds(() => asker('keyword 9'))}`,
  );
}

function timeOneKeywordEverywhere(catalogue) {
  const [header, ...rows] = readFileSync(catalogue, 'utf8').trim().split('\n');
  const sizes = [12_500, 25_000, 50_000];
  const paths = sizes.map((size) => join(workFolder, `everywhere-${size}.csv`));
  for (const [at, path] of paths.entries()) {
    writeFileSync(path, [header, ...rows.slice(0, sizes[at]).map((row) => `${row};everywhere`)].join('\n'));
  }
  console.log(`One keyword on each of ${sizes.join(', ')} documents:`);
  for (const search of ['broad', 'centroids', 'two-level']) {
    console.log(`  --search ${search}: ${paths.map((path) => show(ask(path, '--search', search))).join('; ')}`);
  }
}

async function timeEvaluating(library, folder, ...names) {
  const [catalogue, queries, judgements] = names.map((name) => shared(`collections/${folder}/${name}`));
  const command = measure([...essaimCommand, 'evaluate', catalogue, '--queries', queries, '--judgements', judgements]);
  const test = library.loadTestCollection({ catalogue, queries, judgements });
  const entry = await seconds(() => library.evaluateRetrieval(test));
  console.log(`evaluate, ${folder}, fourteen systems: ${show(command)}; evaluateRetrieval: ${entry}`);
}

const python = findProgram('python3');
if (hasShared && python) {
  const library = await import(new URL('../../dist/index.js', import.meta.url).href);
  const catalogueOf = (documents) => join(workFolder, `ask-${documents}.csv`);
  for (const documents of [5000, 50_000]) {
    const stdout = catalogueOf(documents);
    measure([python, shared('peers/make-collection.py'), `${documents}`, `${0.3 * documents}`, '2'], { stdout });
    await timeAsking(library, stdout, documents);
  }
  timeOneKeywordEverywhere(catalogueOf(50_000));
  const cacm = [...essaimCommand, 'ask', shared('collections/cacm/cacm.all'), 'garbage collection in LISP'];
  console.log(`ask, CACM with its abstracts: ${show(measure(cacm))}`);
  await timeEvaluating(library, 'adi', 'ADI.ALL', 'ADI.QRY', 'ADI.REL');
  await timeEvaluating(library, 'cranfield', 'cran.all.1400', 'cran.qry', 'cranqrel');
  await timeEvaluating(library, 'cacm', 'cacm.all', 'query.text', 'qrels.text');
} else console.log('Skipped: it needs ../shared and python3.');
