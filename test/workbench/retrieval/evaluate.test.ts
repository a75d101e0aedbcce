import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCatalogue } from '../../../workbench/catalogue/read.ts';
import { bm25Ranker } from '../../../workbench/retrieval/evaluation/baselines.ts';
import { pairedBootstrap } from '../../../workbench/retrieval/evaluation/bootstrap.ts';
import { evaluateRetrieval } from '../../../workbench/retrieval/evaluation/evaluate.ts';
import { parseJudgements, readJudgements } from '../../../workbench/retrieval/evaluation/judgements.ts';
import { loadTestCollection } from '../../../workbench/retrieval/evaluation/load.node.ts';
import { measureRanking } from '../../../workbench/retrieval/evaluation/measures.ts';
import { parseQueries, readQueries } from '../../../workbench/retrieval/evaluation/queries.ts';
import { buildTestCollection } from '../../../workbench/retrieval/evaluation/test-collection.ts';
import { parseTunedSettings } from '../../../workbench/retrieval/evaluation/tuning.ts';
import { essaim, scratch } from '../../support/cli.ts';
import { hasShared, shared } from '../../support/needs.ts';

test('the measures of a ranking worked by hand', () => {
  expect(measureRanking([true, false, false, true, true], 4, 3)).toEqual({
    recall: 1 / 4,
    precision: 1 / 3,
    noise: 1 - 1 / 3,
    silence: 3 / 4,
    fullRecall: 3 / 4,
    averagePrecision: (1 + 2 / 4 + 3 / 5) / 4,
    curve: [1, 1, 1, 0.6, 0.6, 0.6, 0.6, 0.6, 0, 0, 0],
  });
  expect(measureRanking([true], 2, 10).precision).toBe(1);
});

test('the bootstrap is paired, and as wide as the normal interval', () => {
  const uneven = Array.from({ length: 400 }, (_, at) => at % 7);
  const gain = pairedBootstrap(
    [
      uneven,
      uneven.map((score) => 1.5 * score),
      uneven.map(() => 1),
      uneven.map((_, at) => 2 * (at % 2)),
      uneven.map(() => 0),
    ],
    1,
  );
  expect(gain(1, 0)).toEqual({ gain: 0.5, low: 0.5, high: 0.5 });
  expect(gain(3, 2)).toEqual({ gain: 0, low: expect.closeTo(-1.96 / 20, 2), high: expect.closeTo(1.96 / 20, 2) });
  expect(gain(0, 4)).toBeUndefined();
});

test("BM25 is the textbook's formula, on MiniSearch's lengths", async () => {
  const collection = readCatalogue(
    Buffer.from('.I 1\n.T\ncats cat dog\n.I 2\n.T\ndog fox owl hen\n.I 3\n.T\nowl fox hen'),
  );
  const part = (times, holders) =>
    (Math.log(1 + (3.5 - holders) / (holders + 0.5)) * times * 2.2) / (times + 1.2 * (0.25 + (0.75 * 2) / 3));
  expect((await bm25Ranker(collection))([0, 1]).hits[0]).toEqual({
    document: 0,
    score: expect.closeTo(part(2, 1) + part(1, 2), 10),
  });
});

describe('queries and judgements as people save them', () => {
  test.each([
    '.I 001\n.W\na,\nb\n.I 2\n.W\nc\n.I 0\n',
    'id,query\n1,"a, b"\n2,c',
    'id,query\n1,a, b\n\n2,c',
    'My tests\nN°;Requête;Notes\n01;a, b;\n2;c;hard',
    'query\ttext\n1\ta, b\n2\tc',
    'query\na, b\nc',
    '1\ta, b\n2\tc\n',
  ])('%j', (text) => {
    expect(readQueries(Buffer.from(text)).queries).toEqual([
      { id: '1', text: 'a, b' },
      { id: '2', text: 'c' },
    ]);
  });

  test.each([
    '1 7\n1 8\n2 9',
    '1,7\n1,8\n\n2,9\n',
    '01 0007 0 0\n01 0008 0 0.000000 \n02 0009 0 0',
    '1 7 2 \n1 8 4\n1 5 -1\n2 9 1',
    '# TREC\n1 0 7 1\n1 0 8 2\n1 0 5 0\n2 0 9 1',
    'query,document\n1,7\n1,8\n2,9',
    '```csv\nquery,document,Remarks\n1.0,7.0,good\n1E+00,８,\n2,9,\n```',
    'query-id\tcorpus-id\tscore\n1\t7\t1\n1\t8\t1\n2\t9\t1\n2\t7\t0',
    'Jugements\nDocument;Question;Pertinent\n7;1;oui\n8;1;VRAI\n5;1;non\n9;2;x\n7;2;',
  ])('%j', (text) => {
    expect(readJudgements(Buffer.from(text))).toEqual(
      new Map([
        ['1', new Set(['7', '8'])],
        ['2', new Set(['9'])],
      ]),
    );
  });

  test.each([
    [parseQueries, 'a; b\nc', 'Line 1: "a; b" is not a query'],
    [parseQueries, 'id,query\n1,a\n01,b', 'Query "1" is given twice'],
    [parseQueries, 'id,query\n', 'holds no query'],
    [parseJudgements, '1 7\n1 8\n2 9 1 1 1', 'Line 3'],
    [parseJudgements, '1 7 1 0\n1 8 2 0', 'Line 2: "1 8 2 0" is neither'],
    [parseJudgements, 'query,document,mark\n1,7,0', '"mark" may hold grades'],
    [parseJudgements, 'query,document,relevance\n1,7,maybe', 'Row 2: the relevance "maybe"'],
    [parseJudgements, '1 0 7 0', 'No document is judged relevant'],
    [parseTunedSettings, '{"version":1,"methods":{"stars":{"cutoff":7}}}', 'cutoff must be'],
    [parseTunedSettings, '{"version":2,"methods":{}}', 'later release'],
  ])('case %# is refused with its cause', (parse, text, cause) => {
    expect(() => parse(text)).toThrow(cause);
  });
});

describe('pairing', () => {
  const collection = readCatalogue(Buffer.from('title,keywords\nA,a\nB,\nC,a;c'));
  const pair = (queries, judgements, options?) =>
    buildTestCollection(collection, parseQueries(queries).queries, parseJudgements(judgements), options);

  test('documents keep their numbers when one is left out, and that one counts as missed', async () => {
    const paired = pair('1\tc', '1 3\n1 2');
    expect(paired.questions).toEqual([{ id: '1', keywords: [1], relevant: new Set([1]), absent: 1 }]);
    expect((await evaluateRetrieval(paired, { methods: [] })).systems.map(({ map }) => map)).toEqual([0.5, 0.5, 0.5]);
  });

  test('queries are paired by position only where nothing else fits', () => {
    expect(pair('1\ta\n4\tc', '1 1\n2 3').questions.map(({ keywords }) => keywords)).toEqual([[0], [1]]);
    expect(() => pair('q2\tc\nq1\ta', '1 1\n2 3')).toThrow('--query-numbers');
    expect(() => pair('1\ta\n4\tc', '1 1\n2 3\n3 3\n4 1')).toThrow('--query-numbers');
    expect(pair('1\ta\n4\tc', '1 1\n2 3\n3 3\n4 1', { queryNumbers: 'id' }).questions[1].relevant).toEqual(
      new Set([0]),
    );
  });

  test('files that do not belong together are refused', () => {
    expect(() => pair('1\ta', '1 99')).toThrow('No judged document');
    expect(() => pair('1\tWhat is known of a?', '1 1')).toThrow('--terms text');
  });

  test.skipIf(!hasShared).each([
    ['adi', 'ADI.ALL', 'ADI.QRY', 'ADI.REL', [82, 35, 170]],
    ['cranfield', 'cran.all.1400', 'cran.qry', 'cranqrel', [1398, 225, 1612]],
    ['cacm', 'cacm.all', 'query.text', 'qrels.text', [3204, 52, 796]],
  ])(
    '%s has its known size, and the MAP that the manual gives',
    async (folder, catalogue, queries, judgements, size) => {
      const path = (name) => shared(`collections/${folder}/${name}`);
      const loaded = loadTestCollection({
        catalogue: path(catalogue),
        queries: path(queries),
        judgements: path(judgements),
      });
      const judged = loaded.questions.reduce((sum, { relevant, absent }) => sum + relevant.size + absent, 0);
      expect([loaded.collection.titles.length, loaded.questions.length, judged]).toEqual(size);

      const manual = readFileSync('docs/evaluation.md', 'utf8').split("## With the thesis's settings")[1].split('\n');
      const column = 2 + ['adi', 'cranfield', 'cacm'].indexOf(folder);
      for (const { name, map } of (await evaluateRetrieval(loaded, { methods: ['cliques'] })).systems) {
        expect(manual.find((line) => line.startsWith(`| \`${name}\``)).split('|')[column]).toContain(map.toFixed(3));
      }
    },
  );
});

describe('essaim evaluate', () => {
  const files = [
    'data/examples/catalogue.csv',
    '--queries',
    'data/examples/queries.csv',
    '--judgements',
    'data/examples/judgements.csv',
  ];
  const evaluate = (...args) => essaim(['evaluate', ...files, '--format', 'json', ...args]);

  test('tuned settings can be used again, and the run files give the MAP that is printed', () => {
    const out = scratch();
    const tuned = JSON.parse(evaluate('--tune', '--method', 'cliques', '--method', 'stars', '--out', out).stdout);
    expect(tuned.systems.map(({ name }) => name)).toEqual(['lists', 'none', 'cliques', 'stars', 'bm25']);
    expect(JSON.parse(evaluate('--settings', join(out, 'settings.json')).stdout)).toEqual(tuned);
    expect(readFileSync(join(out, 'curves.svg'), 'utf8')).toContain(`stars, MAP ${tuned.systems[3].map.toFixed(3)}`);

    const judgements = parseJudgements(readFileSync(files[4], 'utf8'));
    for (const { name, map } of tuned.systems) {
      const lines = readFileSync(join(out, `${name}.run`), 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split(' '));
      let total = 0;
      for (const [query, relevant] of judgements) {
        const hits = lines.filter(([id, , document]) => id === query && relevant.has(document));
        for (const [found, line] of hits.entries()) total += (found + 1) / Number(line[3]) / relevant.size;
      }
      expect(total / judgements.size).toBeCloseTo(map, 12);
    }

    evaluate('--method', 'cliques', '--out', out);
    expect(existsSync(join(out, 'stars.run'))).toBe(false);
  });

  test("a file of the user's is not overwritten", () => {
    const out = scratch();
    writeFileSync(join(out, 'settings.json'), 'mine');
    expect(evaluate('--tune', '--out', out).stderr).toContain('is in the way');
    expect(readFileSync(join(out, 'settings.json'), 'utf8')).toBe('mine');
  });
});
