import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../../workbench/core/words.ts';
import { indexText, readOntology } from '../../../../workbench/indexer/index.ts';
import { indexedDocument } from '../../../../workbench/indexer/indexed.ts';
import { analyse } from '../../../../workbench/indexer/text-index.node.ts';
import { paperExample } from '../../../../workbench/study/replay/paper/example.node.ts';
import { paperLedger } from '../../../../workbench/study/replay/paper/observations.ts';
import { replayPaper } from '../../../../workbench/study/replay/paper/replay.node.ts';
import { essaim } from '../../../support/cli.ts';
import { hasShared, shared } from '../../../support/needs.ts';

const rows = ({ paragraphs }) =>
  paragraphs.map(({ pairs }) =>
    pairs.map(({ terms, context, score }) => `${terms.join(' – ')} | ${context} ${score.toFixed(4)}`),
  );

const KEPT = [
  [
    'champignon – symptôme | toxicité 0.4659',
    'champignon – toxicité | toxicité 0.4659',
    'symptôme – toxicité | toxicité 0.4659',
  ],
  ['champignon – lamelle | toxicité 0.4659', 'amanite – anneau | amanite 0.1463', 'anneau – volve | amanite 0.1463'],
  [
    'champignon – lamelle | toxicité 0.4659',
    'cortinaire – cortine | cortinaire 0.0703',
    'cortinaire – présence fréquente | cortinaire 0.0281',
  ],
];

test('359 of the 383 checkable values reproduce, and each other one has its reason', async () => {
  const { summary, claims } = await replayPaper();
  expect(summary.printed).toEqual({
    reproduced: 359,
    differs: 24,
    fitted: 13,
    uncheckable: 5,
    predicted: 0,
    compatible: 0,
  });
  expect(claims.filter(({ note }) => note)).toHaveLength(41);
  expect(claims.filter(({ reason }) => reason)).toHaveLength(29);
});

test('the realigned cells are marked, and each claim has one id in both languages', async () => {
  const [english, french] = await Promise.all([replayPaper(), replayPaper({ language: 'fr' })]);
  const ids = english.claims.map(({ id }) => id);
  expect(new Set(ids).size).toBe(401);
  expect(french.claims.map(({ id }) => id)).toEqual(ids);
  expect(
    french.claims.filter(({ where, reason }) => /\b(at|by|of|in|the|given|is)\b/.test(`${where} ${reason}`)),
  ).toEqual([]);
  expect(english.claims.filter(({ inferred }) => inferred)).toHaveLength(7);
  expect(english.claims.find(({ id }) => id === '2008-4.2-espece-P-at-level-0')).toMatchObject({
    section: '4.2',
    printed: 0.25,
    inferred: expect.stringContaining('"0,354"'),
  });
});

test('a changed value no longer reproduces', async () => {
  const example = await paperExample();
  const printed = example.printed.map((value) => (value.digits === '0.422' ? { ...value, digits: '0.423' } : value));
  expect(paperLedger({ ...example, printed }, ENGLISH).summary.printed.reproduced).toBe(358);
});

test('the queries make one super-node and one pair of synonyms, and each paragraph keeps its three pairs', async () => {
  const { scoring } = await paperExample();
  const { names, superNodes, synonyms } = scoring.usage;
  expect(superNodes.map((terms) => terms.map((term) => names[term]).sort())).toEqual([
    ['champignon', 'empoisonnement', 'lamelle', 'symptôme', 'toxicité'],
  ]);
  expect([...synonyms].flat().map((term) => names[term])).toEqual(['identification', 'reconnaissance']);
  expect(rows(indexedDocument('', scoring))).toEqual(KEPT);
});

test('the command gives the ledger', () => {
  const { stdout, status } = essaim(['replay', '2008']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('359')]);
});

test.skipIf(!hasShared)("the paper's raw text gives the same 22 terms, tree and pairs", async () => {
  const [text] = readFileSync(shared('sources/pompidor-2008.txt'), 'utf8').match(
    /^La toxicité des champignons\n.*?\n\n/ms,
  );
  const { terms, titles, paragraphs } = await analyse(text, {});
  const bare = (passages) => passages.map((passage) => ({ ...passage, text: '' }));
  expect(terms).toHaveLength(22);
  expect({ language: 'fr', terms, titles: bare(titles), paragraphs: bare(paragraphs) }).toEqual(
    (await paperExample()).scoring.tree,
  );

  const ontology = await readOntology(readFileSync('data/paper-2008/ontology.ttl', 'utf8'));
  const queries = readFileSync('data/paper-2008/queries.txt', 'utf8').replaceAll(',', '').trim().split('\n');
  const document = await indexText(text, { ontology, queries });
  expect(document.salient).toEqual(['champignon', 'symptôme', 'amanite', 'cortinaire']);
  expect(rows(document)).toEqual(KEPT);
  expect(rows(await indexText(text, { ontology, queries, strict: true }))[1][2]).toBe(
    'amanite – reconnaissance | amanite 0.0731',
  );
});
