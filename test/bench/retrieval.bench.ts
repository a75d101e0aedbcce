/** `essaim ask` beside a MiniSearch script and under each search, and `essaim evaluate` on the three collections. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SEARCHES } from '../../workbench/retrieval/options.ts';
import { findProgram, hasShared, shared } from '../support/needs.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const QUESTION = 'keyword 700; keyword 31';

// The same question as a Node user would ask it today. It builds no thesaurus.
const MINISEARCH = `
  import { readFileSync } from 'node:fs';
  import MiniSearch from 'minisearch';
  import Papa from 'papaparse';
  const { data } = Papa.parse(readFileSync(process.argv[1], 'utf8'), { header: true, skipEmptyLines: true });
  const index = new MiniSearch({ fields: ['keywords'], tokenize: (list) => list.split(/; */) });
  index.addAll(data.map(({ keywords }, id) => ({ id, keywords })));
  for (const { id } of index.search(process.argv[2]).slice(0, 10)) console.log(data[id].title);`;

function timeAsking(python, documents) {
  const catalogue = join(workFolder, `ask-${documents}.csv`);
  measure([python, shared('peers/make-collection.py'), `${documents}`, `${0.3 * documents}`, '2'], {
    stdout: catalogue,
  });
  const ask = (...options) => measure([...essaimCommand, 'ask', catalogue, QUESTION, ...options]);
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const [ours, theirs] = sideBySide([
    () => ask(),
    () => measure([process.execPath, '--input-type=module', '-e', MINISEARCH, catalogue, QUESTION], { cwd }),
  ]);
  console.log(`ask, ${documents} documents: ${show(ours)}; MiniSearch, with no thesaurus: ${show(theirs)}`);
  if (documents > 50_000) return;
  for (const search of SEARCHES.slice(1)) console.log(`  --search ${search}: ${show(ask('--search', search))}`);
}

const python = findProgram('python3');
if (hasShared && python) {
  for (const documents of [5000, 50_000, 200_000]) timeAsking(python, documents);
  for (const [folder, ...names] of [
    ['adi', 'ADI.ALL', 'ADI.QRY', 'ADI.REL'],
    ['cranfield', 'cran.all.1400', 'cran.qry', 'cranqrel'],
    ['cacm', 'cacm.all', 'query.text', 'qrels.text'],
  ]) {
    const [catalogue, queries, judgements] = names.map((name) => shared(`collections/${folder}/${name}`));
    const command = [...essaimCommand, 'evaluate', catalogue, '--queries', queries, '--judgements', judgements];
    console.log(`evaluate, ${folder}, twelve systems: ${show(measure(command))}`);
  }
} else console.log('Skipped: it needs ../shared and python3.');
