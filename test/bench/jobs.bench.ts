/** The commands of the 1975 programs and their library entries, and what keeping the defects costs. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../workbench/core/random.ts';
import * as essaim from '../../workbench/index.ts';
import { type Cell, tableCsv, tableText } from '../../workbench/report/table.ts';
import { randomCollection } from '../support/random-collection.ts';
import { essaimCommand, measure, sideBySide, workFolder } from './measure.ts';

const questions = ['KEYWORD 3; KEYWORD 9', 'KEYWORD 20; KEYWORD 21; KEYWORD 22'];
const asking = [...questions.flatMap((question) => ['--ask', question]), '-x', '0.3'];
const command = (args) => () => measure([...essaimCommand, ...args]);

function secondsOf(call) {
  const start = performance.now();
  call();
  return (performance.now() - start) / 1000;
}

// The printed arrays hold only the first size, so the second keeps the defects alone.
for (const [documents, keywords, printed] of [
  [240, 240, ['--as-printed']],
  [1000, 999, ['--defects', 'all']],
]) {
  const [file, folder, pack] = ['books.csv', 'decks', 'pack'].map((name) => join(workFolder, `${documents}-${name}`));
  const made = randomCollection(seededRandom(documents), documents, keywords, { longest: 3 });
  const listOf = (document) => Array.from(essaim.keywordsOf(made, document), (k) => made.keywords[k]).join('; ');
  writeFileSync(
    file,
    tableCsv({ columns: ['title', 'keywords'], rows: made.titles.map((title, d) => [title, listOf(d)]) }),
  );
  const books = essaim.loadCatalogue(file);
  const options = { questions, severityX: 0.3 };
  const decks = essaim.punchDecks(books, options);
  const rows: Cell[][] = [
    [['run', file, ...asking], () => essaim.runCatalogue(books, options)],
    [['punch', file, ...asking, '--out', folder], () => essaim.punchDecks(books, options)],
    [['aster', join(folder, 'aster.deck'), '--pack', pack], () => essaim.runAsterOnFolder(decks.aster, pack)],
    [['search', join(folder, 'search.deck'), '--pack', pack], () => essaim.runSearchOnFolder(decks.search, pack)],
    [['dump', '--pack', pack, 'NFICH5'], () => essaim.decodePackFile(essaim.openPack(pack), 'NFICH5')],
  ].map(([args, call]) => [args[0], command(args)().seconds, secondsOf(call)]);
  const timed = (heading) => ({ heading, show: (seconds) => `${seconds.toFixed(2)} s` });
  const title = `${documents} documents by ${books.keywords.length} keywords`;
  const [plain, kept] = sideBySide(
    [[], printed].map((more) => command(['run', file, ...asking, ...more])),
    5,
  );
  const note = `run ${printed.join(' ')}: ${(kept.seconds / plain.seconds).toFixed(2)} times a plain run`;
  console.log(tableText({ title, columns: ['', timed('Command'), timed('Library')], rows, note }));
}
