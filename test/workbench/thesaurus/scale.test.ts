/** P4: a method gives the same classes when every similarity is multiplied by one constant, and the cutoff with it. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '../../../workbench/core/numbers.ts';
import { buildThesaurus } from '../../../workbench/thesaurus/index.ts';
import { THESAURUS_METHODS } from '../../../workbench/thesaurus/options.ts';
import { collectionOf, fewBranches, hundredths, measures, smallRows } from './support.ts';

const rows = fc.array(fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 5 }), { minLength: 2, maxLength: 10 });

/** Giving each document as many keywords again, all its own, halves every cosine between documents. */
const halved = (documents) => documents.map((row, document) => [...row, ...row.map((_, i) => 8 + 5 * document + i)]);

test.each(THESAURUS_METHODS.filter((method) => method !== 'rocchio' && method !== 'dattola'))(
  '%s is the same when the matrix and the cutoff are halved',
  (method) => {
    fc.assert(
      fc.property(rows, hundredths, (documents, percent) => {
        const classes = (changed, cutoff) =>
          buildThesaurus(collectionOf(changed), { method, of: 'documents', cutoff, ...fewBranches(method) }).classes;
        expect(classes(halved(documents), percent / 200)).toEqual(classes(documents, percent / 100));
      }),
    );
  },
);

// Rocchio and Dattola compare objects with profiles, which are in no matrix of objects: their data are scaled.
test.each(THESAURUS_METHODS)('%s is the same when every count is tripled', (method) => {
  fc.assert(
    fc.property(smallRows, measures, hundredths, (documents, measure, percent) => {
      const classes = (changed) =>
        buildThesaurus(collectionOf(changed, 12), { method, measure, cutoff: percent / 100 }).classes;
      expect(classes(upTo(3).flatMap(() => documents))).toEqual(classes(documents));
    }),
  );
});
