/** Each command that takes a catalogue, and its library entry, at a usual size and at ten and a hundred times that. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../workbench/core/random.ts';
import * as essaim from '../../workbench/index.ts';
import { toCsv } from '../../workbench/report/csv.ts';
import { randomCollection } from '../support/random-collection.ts';
import { essaimCommand, measure, sideBySide, workFolder } from './measure.ts';

const [file, saved, decks, pack] = ['books.csv', 'saved.json', 'decks', 'pack'].map((name) => join(workFolder, name));
const QUESTION = 'KEYWORD 3; KEYWORD 9';

function writeCatalogue(documents, keywords) {
  const made = randomCollection(seededRandom(documents), documents, keywords, { longest: 3 });
  const listOf = (document) =>
    Array.from(essaim.keywordsOf(made, document), (keyword) => made.keywords[keyword]).join('; ');
  writeFileSync(
    file,
    toCsv([['title', 'keywords'], ...made.titles.map((title, document) => [title, listOf(document)])]),
  );
  for (const path of [saved, decks]) rmSync(path, { recursive: true, force: true });
  return essaim.loadCatalogue(file);
}

function table(sizes, jobs) {
  const columns = sizes.map(([documents, keywords]) => {
    const collection = writeCatalogue(documents, keywords);
    return jobs.map(([, args, call]) => {
      const { seconds } = measure([...essaimCommand, ...args]);
      const start = performance.now();
      call(collection);
      return `${seconds.toFixed(2)} (${((performance.now() - start) / 1000).toFixed(2)})`;
    });
  });
  console.log(
    `\n| Command | ${sizes.map((size) => size.join(' by ')).join(' | ')} |\n|${'---|'.repeat(sizes.length + 1)}`,
  );
  for (const [row, [name]] of jobs.entries())
    console.log(`| \`${name}\` | ${columns.map((cells) => cells[row]).join(' | ')} |`);
}

const [help, node] = sideBySide(
  [
    [...essaimCommand, '--help'],
    [process.execPath, '-e', ''],
  ].map((command) => () => measure(command)),
  9,
);
console.log(`essaim --help: ${help.seconds.toFixed(3)} s, of which Node's own start is ${node.seconds.toFixed(3)} s.`);
console.log('Seconds for one run of the command, and in brackets of its library entry on a collection already read.');

table(
  [
    [129, 213],
    [1000, 999],
  ],
  [
    ['run', ['run', file, '--ask', QUESTION], (books) => essaim.runCatalogue(books, { questions: [QUESTION] })],
    ['run --as-printed', ['run', file, '--as-printed'], (books) => essaim.runCatalogue(books, { asPrinted: true })],
    ['punch', ['punch', file, '--out', decks], (books) => essaim.punchDecks(books)],
    [
      'aster',
      ['aster', join(decks, 'aster.deck'), '--pack', pack],
      (books) => essaim.runAsterOnFolder(essaim.punchAster(books), pack),
    ],
    [
      'search',
      ['search', join(decks, 'search.deck'), '--pack', pack],
      (books) => essaim.runSearchOnFolder(essaim.punchSearch(books), pack),
    ],
    ['dump', ['dump', '--pack', pack], () => essaim.openPack(pack)],
  ],
);

const exported = (format) => (books) => essaim.exportThesaurus(books, essaim.buildThesaurus(books), format);
table(
  [
    [500, 400],
    [5000, 4000],
    [50_000, 40_000],
  ],
  [
    ['thesaurus --save', ['thesaurus', file, '--save', saved], exported('text')],
    ['thesaurus --format skos', ['thesaurus', file, '--format', 'skos'], exported('skos')],
    ['thesaurus --sweep', ['thesaurus', file, '--sweep'], (books) => essaim.sweepCutoffs(books)],
    [
      'update --recluster',
      ['update', saved, '--recluster'],
      (books) => essaim.reclusterThesaurus(books, essaim.loadThesaurus(saved).thesaurus),
    ],
    ['stability', ['stability', file], (books) => essaim.measureStability(books)],
    ['ask', ['ask', file, QUESTION], (books) => essaim.askCatalogue(books, QUESTION)],
    ['replay --on', ['replay', '--on', file], (books) => essaim.studyCatalogue(books, { name: 'books' })],
  ],
);
