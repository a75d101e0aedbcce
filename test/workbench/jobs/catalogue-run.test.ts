import { describe, expect, test } from 'vitest';
import { ALL_DEFECTS } from '../../../fortran-port/defects.ts';
import { readAsterDeck } from '../../../workbench/catalogue/deck/aster-deck.ts';
import { transpose } from '../../../workbench/core/collection.ts';
import { seededRandom } from '../../../workbench/core/random.ts';
import {
  buildThesaurus,
  collectionFromRows,
  completeDocuments,
  keywordsOf,
  runAster,
  runCatalogue,
  runKeywordTree,
  runSearch,
} from '../../../workbench/index.ts';
import { keywordLabels } from '../../../workbench/jobs/deck/labels.ts';
import { punchAster, punchSearch } from '../../../workbench/jobs/deck/punch.ts';
import { fixture } from '../../support/fixtures.ts';
import { randomCollection } from '../../support/random-collection.ts';

const collection = randomCollection(seededRandom(3), 60, 70, { longest: 2 });
const rows = collection.titles.map((_, document) => [...keywordsOf(collection, document)]);

describe('a catalogue through both programs', () => {
  const questions = collection.keywords.slice(0, 30).map((keyword) => `${keyword.toLowerCase()}; KEYWORD 40`);
  const { report } = runCatalogue(collection, { questions, cutoffs: [0.6, 0.8] });

  test('gives the cliques at each cutoff', () => {
    const spelled = (cutoff) =>
      buildThesaurus(collection, { cutoff }).classes.map((members) => members.map((k) => collection.keywords[k]));
    expect(report.classes.length).toBeGreaterThan(10);
    expect([report.classes, report.cutoffs[1].cliques]).toEqual([spelled(0.6), spelled(0.8)]);
  });

  test('answers any number of questions with every document that has one of their keywords', () => {
    const carrying = (names) =>
      rows.flatMap((row, index) => (row.some((k) => names.includes(collection.keywords[k])) ? [index + 1] : []));
    const numbers = (documents) => documents.map(({ number }) => number).sort((a, b) => a - b);
    expect(report.answers).toHaveLength(30);
    for (const { question, added, documents, withoutThesaurus } of report.answers) {
      const related = report.classes.filter((members) => members.some((keyword) => question.includes(keyword))).flat();
      expect(new Set([...question, ...added])).toEqual(new Set([...question, ...related]));
      expect(numbers(withoutThesaurus)).toEqual(carrying(question));
      expect(numbers(documents)).toEqual(carrying([...question, ...added]));
    }
  });

  test("searches with another method's classes", () => {
    const other = runCatalogue(collection, { questions, cutoffs: [0.4], method: 'components' }).report;
    const component = other.classes.find((members) => members.includes('KEYWORD 40'));
    expect(component.length).toBeGreaterThan(10);
    expect([...other.answers[0].question, ...other.answers[0].added]).toEqual(expect.arrayContaining(component));
  });
});

test('keywords that would print alike are told apart', () => {
  const keywords = [
    'résumé',
    'resume',
    'partial differential equations',
    'partial differential operators',
    'граф',
    'graf',
    'graf#5',
    '图',
    'cœur',
  ];
  expect(keywordLabels(keywords).map(({ label }) => label)).toEqual([
    'résumé',
    'resume',
    'partial differenti#3',
    'partial differenti#4',
    'graf#5',
    'graf#6',
    'graf#5#7',
    'Tu',
    'coeur',
  ]);
  const { report, decks } = runCatalogue(
    collectionFromRows(['Ένα\ttitle', ''], keywords, [
      [0, 2, 4],
      [1, 3, 5, 7],
    ]),
  );
  expect(report.classes).toEqual(
    [
      [0, 2, 4],
      [1, 3, 5, 7],
    ].map((members) => members.map((k) => keywords[k])),
  );
  expect(decks.key).toContainEqual({ label: 'Tu', keyword: '图' });
});

test('a document of more than 25 keywords takes several cards, and a number must fit its field', () => {
  const wide = collectionFromRows(['A'], collection.keywords, [collection.keywords.keys()]);
  expect(readAsterDeck(punchAster(wide, { cutoffs: [0.6125] }))).toMatchObject({
    collection: wide,
    cutoffs: [{ cutoff: 0.6125 }],
  });
  expect(() => punchAster(wide, { cutoffs: [0.61251] })).toThrow(/^cutoff is 0.61251, .* five columns/);
  expect(() => punchSearch(wide)).toThrow('two documents');
});

describe('the drivers', () => {
  const { pack, passes } = runAster(punchAster(collection));

  test('the tree of keywords is the tree of the transposed matrix, with names', () => {
    const { tree, listing } = runKeywordTree(punchSearch(collection), pack);
    const turned = transpose(collection);
    expect(tree).toEqual(runSearch(punchSearch(turned), runAster(punchAster(turned, { cutoffs: [1.1] })).pack).tree);
    expect(listing.filter((line) => /^ {2}KEYWORD \d+ +--\*/.test(line))).toHaveLength(70);
  });

  test('a completed document has every class that holds one of its keywords, by rows and by columns', () => {
    const completed = completeDocuments(punchSearch(collection), pack);
    const full = rows.map((row) => [
      ...row,
      ...passes[0].cliques.filter((members) => members.some((k) => row.includes(k))).flat(),
    ]);
    const expected = collectionFromRows(collection.titles, collection.keywords, full);
    expect(completed.descriptions.flat()).toEqual([...expected.postings]);
    expect(expected.postings.length).toBeGreaterThan(collection.postings.length);
    const treeOn = (on) => runKeywordTree(punchSearch(collection), on).tree;
    expect(treeOn(completed.pack)).toEqual(treeOn(runAster(punchAster(expected, { cutoffs: [1.1] })).pack));
  });
});

test.each(ALL_DEFECTS)('%s has a switch of its own, and is reported when it changes a run', (defect) => {
  const { collection: sparse } = readAsterDeck(fixture(`listings/${defect === 'D2' ? 'long' : 'sparse'}.aster.deck`));
  const options = { cutoffs: [0.5, 0.75], questions: sparse.keywords.slice(0, 20), severityX: 0.6 };
  const mended = runCatalogue(sparse, options);
  const kept = runCatalogue(sparse, { ...options, defects: [defect] });
  expect(kept.listing).not.toEqual(mended.listing);
  expect([mended.report.defects, kept.report.defects]).toEqual([[], [defect]]);
});
