/** The page translates the library's messages by their wording, so these fail when one is reworded. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectionFromRows } from '../../../workbench/core/collection.ts';
import { describeFault } from '../../../workbench/jobs/deck/cards.ts';
import { punchAster, punchSearch } from '../../../workbench/jobs/index.ts';
import { createOperations } from '../../../workbench/web/engine/operations.ts';
import { inFrench } from '../../../workbench/web/page/french/messages.ts';

const operations = createOperations(() => {});
const ENGLISH = /\b(the|is|and|which|holds?|cards?|keywords?|must|with|out)\b(?!-column|-separator)/;

function expectFrench(message) {
  for (const line of message.split('\n'))
    expect((inFrench(line) ?? `the ${line}`).replace(/«.*?»|".*?"/g, '')).not.toMatch(ENGLISH);
}

test('a fault keeps its card, its columns and its values', () => {
  expect(inFrench('card 12, columns 6-8: keyword 1,200 is out of range: NBTERM is 120')).toBe(
    'carte 12, colonnes 6-8 : le mot-clé 1\u00a0200 est hors limites : NBTERM vaut 120',
  );
  expect(inFrench('Something new.')).toBeUndefined();
});

test('every fault of a damaged deck is told in French', () => {
  const collection = collectionFromRows(['UN', 'DEUX', 'TROIS'], ['A', 'B', 'C', 'D'], [[0, 1], [1, 2], [3]]);
  const decks = {
    aster: punchAster(collection, { cutoffs: [0.65, 0.7] }),
    search: punchSearch(collection, { questions: [[0, 1], [2]] }),
  };
  const damage = fc.tuple(
    fc.constantFrom('aster', 'search'),
    fc.nat(220),
    fc.constantFrom(0, 1, 3, 12, 500),
    fc.constantFrom('', ' ', '\t', '\n', '\n\n', '0', '2', '9', '-', ',', 'Z', 'œ', 'Z'.repeat(81)),
  );
  const causes = new Set();
  fc.assert(
    fc.property(damage, ([name, at, cut, put]) => {
      const text = decks[name].slice(0, at) + put + decks[name].slice(at + cut);
      for (const fault of Object.values(operations.checkDecks({ ...decks, [name]: text }, 0)).flatMap(
        ({ faults }) => faults,
      )) {
        causes.add(fault.cause.replace(/".*"|\d+|[A-Z]+/g, ''));
        expectFrench(describeFault(fault));
      }
    }),
    { numRuns: 1500 },
  );
  expect(causes.size).toBeGreaterThan(20);
});

const rows = (count, keywordsOf) =>
  `titre,mots-clés\n${Array.from({ length: count }, (_, row) => `T${row},${keywordsOf(row)}`).join('\n')}`;

test.each([
  ['an empty file', '', {}],
  ['a file that is not text', '%PDF-1.4', {}],
  ['a header alone', 'titre,mots-clés\n', {}],
  ['no column of keywords', 'titre,auteur\nA,B', {}],
  ['an unknown column', rows(2, () => 'a;b'), { titleColumn: 'nom' }],
  ['no column of categories', rows(2, () => 'a;b'), { category: '5' }],
  ['documents left out', rows(4, (row) => (row > 0 ? 'a;b' : '')), {}],
  ['rare keywords left out', rows(4, (row) => `a;b;k${row}`), { minFrequency: 2 }],
  ['one keyword each', rows(3, () => 'a'), {}],
  ['one document', rows(1, () => 'a;b'), {}],
  ['too many documents', rows(1001, () => 'a;b'), {}],
  ['too large a class', rows(2, () => Array.from({ length: 40 }, (_, keyword) => `k${keyword}`).join(';')), {}],
])('%s is told in French', (_, text, options) => {
  const messages = [];
  try {
    const { notes, aster, search } = operations.punch(new TextEncoder().encode(text), options);
    messages.push(...notes);
    operations.run({ aster, search, asPrinted: false });
  } catch (error) {
    messages.push(error.message);
  }
  expect(messages).not.toEqual([]);
  messages.forEach(expectFrench);
});
