/** Folders of documents for the indexer's benchmarks: a title, two subtitles and paragraphs, drawn at random. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { seededRandom } from '../../workbench/core/random.ts';
import { readBlocks } from '../../workbench/indexer/read/read.node.ts';
import { escapeMarkup } from '../../workbench/report/markup.ts';
import { shared } from '../support/needs.ts';
import { inspec, sequoia, wikinews } from '../workbench/indexer/corpora.ts';
import { workFolder } from './measure.ts';

/** News, the treebank's sentences and the two sources, so that the vocabulary is not that of one sample. */
export async function frenchText() {
  const news = (await Promise.all(wikinews().map(({ path }) => readBlocks(readFileSync(path), 'html')))).flat();
  const sources = readdirSync(shared('sources'))
    .filter((name) => name.endsWith('.txt'))
    .flatMap((name) => readFileSync(shared(`sources/${name}`), 'utf8').split('\n'))
    .filter((line) => line.length > 150 && !/[$|\t]/.test(line));
  const texts = (blocks) => blocks.map(({ text }) => text);
  return {
    plan: 'h1 p p h2 p p h2 p p',
    titles: texts(news.filter(({ depth }) => depth !== undefined)),
    paragraphs: [...texts(news.filter(({ depth }) => depth === undefined)), ...texts(sequoia([])), ...sources],
  };
}

export function englishText() {
  const abstracts = inspec().map(({ text }) => text.split('\n\n'));
  return {
    plan: 'h1 p h2 p',
    titles: abstracts.map(([title]) => title),
    paragraphs: abstracts.map(([, text]) => `${text}.`),
  };
}

const markup = (text) => escapeMarkup(text).replaceAll('&#39;', "'");

function docx(blocks) {
  const paragraphs = blocks.map(([tag, text]) => {
    const style = tag === 'p' ? '' : `<w:pPr><w:pStyle w:val="Heading${tag[1]}"/></w:pPr>`;
    return `<w:p>${style}<w:r><w:t>${markup(text)}</w:t></w:r></w:p>`;
  });
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${namespace}><w:body>${paragraphs.join('')}</w:body></w:document>`),
  });
}

/** One tall page in Helvetica, with titles in larger type. */
function pdf(blocks) {
  const lines = blocks.flatMap(([tag, text]) => {
    const size = { h1: 18, h2: 14, p: 10 }[tag];
    const latin = text.replaceAll('’', "'").replace(/[^ -ÿ]/g, ' ');
    const shown = latin.match(/\S.{0,90}(?!\S)|\S+/g).map((line) => `(${line.replace(/[\\()]/g, '\\$&')}) '`);
    return [`/F ${size} Tf ${1.2 * size} TL 0 -12 Td`, ...shown];
  });
  const stream = `BT 40 2950 Td\n${lines.join('\n')}\nET`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 3000]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>',
    `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
  ];
  let file = '%PDF-1.4\n';
  let table = 'xref\n0 6\n0000000000 65535 f \n';
  for (const [i, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(`${file}${table}trailer<</Size 6/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`, 'latin1');
}

const WRITERS = {
  txt: (blocks) => blocks.map(([, text]) => text).join('\n\n'),
  html: (blocks) => `<!DOCTYPE html>\n${blocks.map(([tag, text]) => `<${tag}>${markup(text)}</${tag}>\n`).join('')}`,
  docx,
  pdf,
};

let made = 0;

/** Gives the folder, and the plain text of each file. */
export function makeFolder(count, kind, { plan, titles, paragraphs }) {
  const folder = join(workFolder, `documents-${made++}`);
  const random = seededRandom(count);
  mkdirSync(folder);
  const texts = Array.from({ length: count }, (_, i) => {
    const blocks = plan.split(' ').map((tag) => {
      const choices = tag === 'p' ? paragraphs : titles;
      return [tag, choices[Math.floor(random() * choices.length)]];
    });
    writeFileSync(join(folder, `${i}.${kind}`), WRITERS[kind](blocks));
    return WRITERS.txt(blocks);
  });
  return { folder, texts };
}
