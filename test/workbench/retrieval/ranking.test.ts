import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../../workbench/catalogue/load.node.ts';
import { readCatalogue } from '../../../workbench/catalogue/read.ts';
import { languageOf } from '../../../workbench/core/guess-language.ts';
import { wordsIn } from '../../../workbench/core/words.ts';
import { answerText } from '../../../workbench/retrieval/answer-report.ts';
import { askCatalogue, catalogueAsker } from '../../../workbench/retrieval/ask.ts';
import { withNeighbours } from '../../../workbench/retrieval/ranking/neighbours.ts';
import { highest } from '../../../workbench/retrieval/ranking/sparse.ts';
import { hasShared, shared } from '../../support/needs.ts';

const example = loadCatalogue('data/examples/catalogue.csv');
const catalogue = (rows, options = {}) =>
  readCatalogue(Buffer.from(['title,keywords,abstract', ...rows].join('\n')), { keepEmpty: true, ...options });
const titles = ({ documents }) => documents.map(({ title }) => title);

/** The documents that have the question itself, in the catalogue's order. */
function verbatim(collection, question) {
  const answer = askCatalogue(collection, question, { top: 0 });
  return collection.titles.filter((title) => titles(answer).slice(0, answer.verbatim).includes(title));
}

test('the documents with the keyword come first, then those that the thesaurus finds, and the answer says why', () => {
  const answer = askCatalogue(example, 'clustering');
  expect(answer.documents.slice(0, 6).map(({ id }) => id)).toEqual(['12', '13', '11', '15', '14', '16']);
  expect(answer.terms.slice(0, 2)).toMatchObject([
    { term: 'clustering', source: 'question', because: [] },
    { term: 'automatic classification', source: 'thesaurus', because: ['clustering'] },
  ]);
  expect(answer).toMatchObject({ asked: ['clustering'], verbatim: 4, indirect: answer.found - 4 });
  expect(answer.documents[4].matches).toEqual(['automatic classification', 'similarity']);
  expect(answerText(answer, wordsIn('en'))).toMatch(/automatic classification +goes with clustering/);
  expect(answerText(answer, wordsIn('fr'))).toMatch(/automatic classification +va avec clustering/);
});

test('an added term names the part of the question that brought it in', () => {
  const { terms } = askCatalogue(example, 'paging; graph theory');
  expect(terms.find(({ term }) => term === 'cliques').because).toEqual(['graph theory']);
  expect(terms.find(({ term }) => term === 'mémoire virtuelle').because).toEqual(['paging']);
});

test.each([['neural network'], ['Neural-Networks'], [['neural', 'network']]])(
  '%j finds every form of the keyword',
  (question) => {
    const plurals = catalogue([
      'A,neural network; vision',
      'B,neural networks; speech',
      'C,neural-networks; text',
      'D,neural networks; robots',
      'E,ants; bees',
    ]);
    expect(askCatalogue(plurals, question)).toMatchObject({ found: 4, verbatim: 4 });
  },
);

test('a question finds the keywords that contain it, before documents that have its words apart', () => {
  const collection = catalogue([
    'A,decision; support',
    'B,decision support systems; trees',
    'C,clinical decision support; care',
    'D,decision support; x',
    'E,decision support systems; y',
  ]);
  expect(verbatim(collection, 'decision support')).toEqual(['B', 'C', 'D', 'E']);
  const answer = askCatalogue(collection, 'decision support');
  expect(answer.containing).toEqual(['decision support systems', 'clinical decision support']);
  expect(titles(answer)[4]).toBe('A');
});

describe('words that a catalogue really holds', () => {
  const collection = catalogue([
    'Learning C++,programming; x1',
    'Learning C,programming; x2',
    'Statistics with R,programming; x3',
    'Careers in IT,work; x4',
    'It,horror; x5',
    'Is it safe,DES; ciphers',
    'Letters of J. R. Smith,"Kent, Duke of; letters"',
    'Forty desks,time-sharing; x6',
    ',untitled; x7',
    'Open websites,x8; x9',
    'Tables,web site; x10',
  ]);

  test.each([
    ['C++', ['Learning C++']],
    ['c', ['Learning C']],
    ['R', ['Statistics with R']],
    ['IT', ['Careers in IT', 'It']],
    ['des', ['Is it safe']],
    ['Kent, Duke of', ['Letters of J. R. Smith']],
    ['timesharing', ['Forty desks']],
    ['statistics AND R', ['Statistics with R']],
    ['work; IT', ['Careers in IT']],
    ['websites', ['Open websites', 'Tables']],
    ['programming, statistics', ['Statistics with R']],
    ["Smith's", ['Letters of J. R. Smith']],
  ])('%s', (question, expected) => {
    expect(verbatim(collection, question)).toEqual(expected);
  });

  test('a compound written as one word is read in a sentence too', () => {
    expect(askCatalogue(collection, 'desks for timesharing')).toMatchObject({
      asked: ['desks', 'time-sharing'],
      ignored: [],
    });
  });

  test('the title that the reader makes up is not searched', () => {
    expect(() => askCatalogue(collection, 'document')).toThrow('No document holds "document"');
  });
});

test.each([
  ['Quels sont les journaux régionaux ?', 'Un journal régional'],
  ['toxicite des champignons', 'Les champignons toxiques'],
  ['FORETS', 'L’âge de la forêt'],
  ['forêt'.normalize('NFD'), 'L’âge de la forêt'],
  ['notices indexees', 'Indexer une notice'],
  ["l'oeuvre", 'Les œuvres de jeunesse'],
])('in a French catalogue, %s', (question, title) => {
  const rows = [
    'Un journal régional',
    'Les champignons toxiques',
    'L’âge de la forêt',
    'Indexer une notice',
    'Les œuvres de jeunesse',
  ];
  const answer = askCatalogue(catalogue(rows.map((row, at) => `${row},k${at}; m${at}`)), question);
  expect([titles(answer), answer.ignored]).toEqual([[title], []]);
});

test('keywords that differ by an accent stay apart, and one typed without it is found', () => {
  const collection = catalogue(['A,pâte; x', 'B,pâté; y', 'C,forêt; z']);
  expect(askCatalogue(collection, 'pâté').documents).toMatchObject([{ matches: ['pâté'] }, { matches: ['pâte'] }]);
  expect(askCatalogue(collection, 'foret').asked).toEqual(['forêt']);
});

test('an unknown word is named, with the nearest known one, and the others are searched', () => {
  const answer = askCatalogue(example, 'how are eigenvlaues of matrices computed?');
  expect(answer).toMatchObject({ ignored: ['eigenvlaues'], nearest: ['eigenvalues'], verbatim: 0 });
  expect(titles(answer).slice(0, 4)).toContain('Calcul des valeurs propres');
  expect(() => askCatalogue(example, 'qqqq')).toThrow(/^No document holds "qqqq"\.$/);
  for (const empty of ['', ' ; ', 'what is the']) expect(() => askCatalogue(example, empty)).toThrow('holds no word');
});

test('every title finds its own document first', () => {
  const ask = catalogueAsker(example, { top: 1 });
  expect(example.titles.flatMap((title) => titles(ask(title)))).toEqual(example.titles);
});

test('the way in which the catalogue was read bears on what is searched', () => {
  const rows = ['Wasps,nests; paper,No honey.', 'Bees,honey; wax,No wasps.', 'Honey,paper; wax,'];
  const direct = (options, question) => {
    const { found, indirect } = askCatalogue(catalogue(rows, options), question);
    return found - indirect;
  };
  expect([{}, { terms: 'keywords' }, { terms: 'text' }].map((options) => direct(options, 'honey'))).toEqual([3, 1, 2]);
  expect(() => direct({ terms: 'text', minFrequency: 2 }, 'bees')).toThrow('No document holds');
});

test('a document takes a share of its score from those that resemble it', () => {
  const rows = {
    width: 2,
    starts: Int32Array.of(0, 1, 2, 3),
    columns: Int32Array.of(0, 0, 1),
    values: Float32Array.of(1, 3, 1),
  };
  const helped = withNeighbours(rows, Float64Array.of(10, 2, 3), { among: 3, nearest: 2, share: 0.4 });
  expect([...helped]).toEqual(
    [6 + (0.4 * 2.1) / 1.01, 1.2 + (0.4 * 10.02) / 1.01, 3].map((score) => expect.closeTo(score, 6)),
  );
});

test('the highest values are those that a full sort gives', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { size: 'max', maxLength: 80 }),
      fc.integer({ min: 1, max: 12 }),
      (values, count) => {
        const sorted = [...values.keys()].filter((at) => values[at] > 0).sort((a, b) => values[b] - values[a]);
        expect(highest(Float64Array.from(values), count)).toEqual(sorted.slice(0, count));
      },
    ),
  );
});

test('any question gets finite scores from the best down, or a clear refusal', () => {
  const ask = catalogueAsker(example, { top: 0 });
  const piece = fc.oneof(fc.constantFrom(...example.keywords, ';', ',', 'the'), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { documents, found, terms } = ask(`paging; ${pieces.join(' ')}`);
      const scores = documents.map(({ score }) => score);
      expect(scores).toEqual(scores.filter((score) => score > 0 && score <= 2).sort((a, b) => b - a));
      expect(scores).toHaveLength(found);
      expect(terms.every(({ weight }) => weight > 0 && Number.isFinite(weight))).toBe(true);
    }),
  );
});

test('a catalogue is French by its articles or its accents, and a few French titles do not make it so', () => {
  expect(languageOf(['Les arbres', 'Oak'])).toBe('fr');
  expect(languageOf([], ['forêt', 'chêne'])).toBe('fr');
  expect(languageOf(example.titles, example.keywords)).toBe('en');
  expect(languageOf([])).toBe('en');
});

test.skipIf(!hasShared)('a sentence on a real export finds the documents that a reader would pick', () => {
  const collection = loadCatalogue(shared('exports/data-science-education.csv'), { keepEmpty: true });
  const best = titles(askCatalogue(collection, 'How should we teach ethics to undergraduates?', { top: 5 }));
  expect(best.filter((title) => /ethic/i.test(title))).toHaveLength(5);
});
