/** French text indexed by `essaim index`, beside retext-keywords, from 1,000 to 10,000 documents. */
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '../../workbench/core/random.ts';
import { htmlBlocks } from '../../workbench/indexer/read/html.ts';
import { escapeMarkup } from '../../workbench/report/markup.ts';
import { hasShared, shared } from '../support/needs.ts';
import { sequoia, wikinews } from '../workbench/indexer/corpora.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const WORDS_PER_PAGE = 500;
const PAGES_IN_PAPER = 250_000;

/** News, the treebank's sentences and the two sources, so that the vocabulary is not that of one sample. */
function frenchText() {
  const news = wikinews().flatMap(({ path }) => htmlBlocks(readFileSync(path, 'utf8')));
  const sources = readdirSync(shared('sources'))
    .filter((name) => name.endsWith('.txt'))
    .flatMap((name) => readFileSync(shared(`sources/${name}`), 'utf8').split('\n'))
    .filter((line) => line.length > 150 && !/[$|\t]/.test(line));
  const texts = (blocks) => blocks.map(({ text }) => text);
  return {
    titles: texts(news.filter(({ depth }) => depth !== undefined)),
    paragraphs: [...texts(news.filter(({ depth }) => depth === undefined)), ...texts(sequoia([])), ...sources],
  };
}

/** Writes HTML files of a title, two subtitles and six paragraphs drawn at random, and returns their plain text. */
function makeFolder(folder, count, { titles, paragraphs }) {
  const random = seededRandom(count);
  mkdirSync(folder);
  return Array.from({ length: count }, (_, i) => {
    const blocks = 'h1 p p h2 p p h2 p p'.split(' ').map((tag) => {
      const texts = tag === 'p' ? paragraphs : titles;
      return [tag, texts[Math.floor(random() * texts.length)]];
    });
    const html = blocks.map(([tag, text]) => `<${tag}>${escapeMarkup(text).replaceAll('&#39;', "'")}</${tag}>\n`);
    writeFileSync(join(folder, `${i}.html`), `<!DOCTYPE html>\n${html.join('')}`);
    return blocks.map(([, text]) => text).join('\n\n');
  });
}

const wordsIn = (texts) => texts.reduce((sum, text) => sum + text.split(/\s+/).length, 0);
const thousands = (value) => Math.round(value).toLocaleString('en');

const peerCommand = [process.execPath, fileURLToPath(new URL('indexer-peer.mjs', import.meta.url))];

function run() {
  const text = frenchText();
  const essaim = (...args) => measure([...essaimCommand, ...args]);
  console.log('Whole processes. essaim reads HTML files; retext-keywords, which uses one core, is given their text.\n');
  console.log('| Documents | Words | Job | Time and memory | ms a document | Words a second | × retext-keywords |');
  console.log('|---|---|---|---|---|---|---|');
  const afterwards = [];
  for (const [count, rounds] of [
    [1000, 3],
    [10_000, 1],
  ]) {
    const folder = join(workFolder, `documents-${count}`);
    const store = `${folder}.db`;
    const texts = makeFolder(folder, count, text);
    const words = wordsIn(texts);
    writeFileSync(`${folder}.json`, JSON.stringify(texts));
    const intoStore = () => {
      rmSync(store, { force: true });
      return essaim('index', folder, '--store', store);
    };
    const [peer, json, stored] = sideBySide(
      [() => measure([...peerCommand, `${folder}.json`]), () => essaim('index', folder, '--format', 'json'), intoStore],
      rounds,
    );
    for (const [job, timing] of Object.entries({
      'retext-keywords': peer,
      'index --format json': json,
      'index --store': stored,
    })) {
      const { seconds } = timing;
      const rates = [
        ((1000 * seconds) / count).toFixed(2),
        thousands(words / seconds),
        (peer.seconds / seconds).toFixed(1),
      ];
      console.log(`| ${[thousands(count), thousands(words), job, show(timing), ...rates].join(' | ')} |`);
    }
    const fixed = essaim('index', folder, '--format', 'json', '--threads', '2');
    const scale = (PAGES_IN_PAPER * WORDS_PER_PAGE) / words;
    afterwards.push(
      `${thousands(count)} documents: a store of ${(statSync(store).size / 2 ** 20).toFixed(0)} MB; ` +
        `JSON on exactly two threads ${show(fixed)}; ` +
        `a second run ${show(essaim('index', folder, '--store', store))}; ` +
        `find ${show(essaim('find', 'gouvernement ministre', '--store', store))}; ` +
        `map ${show(essaim('map', 'gouvernement', '--store', store))}. ` +
        `At this rate ${thousands(PAGES_IN_PAPER)} pages of ${WORDS_PER_PAGE} words take ` +
        `${((scale * stored.seconds) / 60).toFixed(1)} min and ${((scale * statSync(store).size) / 2 ** 30).toFixed(1)} GB.`,
    );
  }
  console.log(`\n${afterwards.join('\n\n')}\n\nOne small file: ${show(essaim('index', wikinews()[0].path))}.`);
}

if (hasShared) run();
else console.log('Skipped: the French texts are in ../shared.');
