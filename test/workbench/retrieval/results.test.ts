/** Measures again the figures that docs/results/retrieval.md gives for the default ranking and its baselines. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../../workbench/catalogue/load.node.ts';
import { keywordsOf } from '../../../workbench/core/collection.ts';
import { mean } from '../../../workbench/core/numbers.ts';
import { defaultRanker, standardRankers } from '../../../workbench/retrieval/evaluation/baselines.ts';
import { evaluateRetrieval } from '../../../workbench/retrieval/evaluation/evaluate.ts';
import { loadTestCollection } from '../../../workbench/retrieval/evaluation/load.node.ts';
import { trialOn } from '../../../workbench/retrieval/evaluation/trial.ts';
import { corpusOf } from '../../../workbench/retrieval/ranking/corpus.ts';
import { AIDS } from '../../../workbench/retrieval/ranking/rank.ts';
import { conceptKey } from '../../../workbench/thesaurus/concepts/forms.ts';
import { hasShared, shared } from '../../support/needs.ts';

const page = readFileSync('docs/results/retrieval.md', 'utf8').split('\n');

function expectInPage(row, column, map) {
  const cell = page.find((line) => line.startsWith(`| ${row} |`))?.split('|')[column + 2];
  expect.soft(`${row}: ${cell?.trim().slice(0, 5)}`).toBe(`${row}: ${map.toFixed(3)}`);
}

const mapOf = (judged, ranker) =>
  mean(
    trialOn(judged, {})
      .ofText(ranker)
      .map(({ measures }) => measures.averagePrecision),
  );

const off = (...names) => Object.fromEntries(names.map((name) => [name, { ...AIDS[name], share: 0 }]));
const ABLATIONS = {
  'Titles and phrases': off('thesaurus', 'neighbours', 'feedback'),
  'Those and the thesaurus': off('neighbours', 'feedback'),
  'Those and the neighbours': off('feedback'),
  'Thesaurus, neighbours and feedback alone': { titleCount: 1, pairWeight: 0 },
};

describe.skipIf(!hasShared).each([
  [0, 'adi', 'ADI.ALL', 'ADI.QRY', 'ADI.REL', [82, 35, 170]],
  [1, 'cranfield', 'cran.all.1400', 'cran.qry', 'cranqrel', [1400, 225, 1612]],
  [2, 'cacm', 'cacm.all', 'query.text', 'qrels.text', [3204, 52, 796]],
])('column %i, %s', (column, folder, catalogue, queries, judgements, size) => {
  test('has its known size, and the MAP that the page gives', async () => {
    const path = (name) => shared(`collections/${folder}/${name}`);
    const judged = loadTestCollection({
      catalogue: path(catalogue),
      queries: path(queries),
      judgements: path(judgements),
    });
    const pairs = judged.questions.reduce((sum, { relevant, absent }) => sum + relevant.size + absent, 0);
    expect([judged.collection.titles.length, judged.questions.length, pairs]).toEqual(size);

    const { systems } = await evaluateRetrieval(judged, { method: 'cliques' });
    for (const { name, map } of systems) expectInPage(`\`${name}\``, column, map);
    const corpus = corpusOf(judged.collection);
    for (const [row, changes] of Object.entries(ABLATIONS)) {
      expectInPage(row, column, mapOf(judged, defaultRanker(corpus, { ...AIDS, ...changes })));
    }
  });
});

test.skipIf(!hasShared).each([
  [
    'Inspec, titles and abstracts',
    'english/inspec-validation.tsv',
    3,
    { keywordsColumn: 'keyphrases', keywordSeparator: 'semicolon' },
  ],
  ['CACM, titles and abstracts', 'collections/cacm/cacm.all', 8, {}],
  ['Data science education, titles', 'exports/data-science-education.csv', 8, {}],
])('keywords as questions: %s', (name, path, fewest, reading) => {
  const indexed = loadCatalogue(shared(path), { ...reading, keepEmpty: true });
  const kept = [...indexed.titles.keys()].filter((document) => keywordsOf(indexed, document).length > 0);
  const questions = new Map();
  kept.forEach((document, place) => {
    for (const keyword of keywordsOf(indexed, document)) {
      const text = indexed.keywords[keyword];
      const form = conceptKey(text);
      if (!questions.has(form)) questions.set(form, { text, relevant: new Set(), absent: 0 });
      questions.get(form).relevant.add(place);
    }
  });
  const collection = {
    titles: kept.map((document) => indexed.titles[document]),
    texts: kept.map((document) => `${indexed.titles[document]}\n${indexed.abstracts?.[document] ?? ''}`),
    keywords: [],
    starts: new Int32Array(kept.length + 1),
    postings: new Int32Array(),
  };
  const judged = { collection, questions: [...questions.values()].filter(({ relevant }) => relevant.size >= fewest) };
  const corpus = corpusOf(collection);
  const { bm25, rm3 } = standardRankers(corpus);
  [bm25, rm3, defaultRanker(corpus)].forEach((ranker, column) => {
    expectInPage(`${name} | ${judged.questions.length}`, column + 1, mapOf(judged, ranker));
  });
});
