/** The paper's worked example, from the term lists in data/paper-2008. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../../../files/package-file.node.ts';
import type { Passage, TermTree } from '../../../indexer/document.ts';
import { readOntology } from '../../../indexer/read/skos.ts';
import { score } from '../../../indexer/text-index.node.ts';
import { checksum } from '../run.ts';
import type { PaperExample, PrintedValue } from './figures.ts';

interface Listed {
  readonly parent: number;
  readonly sentences: string[][];
}

interface Lists {
  readonly titles: Listed[];
  readonly paragraphs: Listed[];
  readonly heads: Record<string, string>;
  readonly expertPairs: string[][];
}

const FILES = ['example.json', 'queries.txt', 'ontology.ttl', 'printed.tsv'];

const read = (name: string): string => readFileSync(packageFile('data', 'paper-2008', name), 'utf8');
const lines = (name: string): string[] => read(name).trim().split(/\r?\n/);

function treeOf({ titles, paragraphs, heads }: Lists): TermTree {
  const inReadingOrder = paragraphs.flatMap((paragraph) => [...titles.slice(0, paragraph.parent + 1), paragraph]);
  const lemmas = [...new Set(inReadingOrder.flatMap(({ sentences }) => sentences.flat()))];
  const passage = ({ parent, sentences }: Listed): Passage => ({
    text: '',
    parent,
    sentences: sentences.map((terms) => terms.map((lemma) => lemmas.indexOf(lemma))),
  });
  return {
    language: 'fr',
    terms: lemmas.map((lemma) => ({ lemma, head: heads[lemma] ?? lemma })),
    titles: titles.map(passage),
    paragraphs: paragraphs.map(passage),
  };
}

export async function paperExample(): Promise<PaperExample> {
  const lists: Lists = JSON.parse(read('example.json'));
  const controls = { ontology: await readOntology(read('ontology.ttl')), queries: lines('queries.txt') };
  const printed = lines('printed.tsv')
    .slice(1)
    .map((line): PrintedValue => {
      const [section, row, column, digits, reason, inFrench] = line.split('\t');
      return { section, row, column, digits, reason: reason ? [reason, inFrench] : undefined };
    });
  const checksums = Object.fromEntries(FILES.map((name) => [name, checksum(read(name))]));
  return { scoring: await score(treeOf(lists), controls), expertPairs: lists.expertPairs, printed, checksums };
}
