import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../workbench/core/random.ts';
import { punchAster } from '../../../workbench/jobs/deck/punch.ts';
import { runAster } from '../../../workbench/jobs/index.ts';
import { tidyClasses } from '../../../workbench/thesaurus/classes.ts';
import { buildThesaurus, similarityGraph } from '../../../workbench/thesaurus/index.ts';
import { randomCollection } from '../../support/random-collection.ts';

const collections = fc
  .tuple(fc.nat(), fc.integer({ min: 2, max: 30 }), fc.integer({ min: 4, max: 40 }))
  .map(([seed, documents, keywords]) => randomCollection(seededRandom(seed), documents, keywords, { longest: 3 }));

/** The machine keeps four digits of a similarity, so it may judge either way a pair this close to the cutoff. */
const hasDoubtfulPair = (collection, cutoff) =>
  similarityGraph(collection, { cutoff: cutoff - 1e-4 }).similarities.some((value) => value < cutoff + 1e-4);

test('the 1975 program, Bron-Kerbosch and Schneider find the same classes', () => {
  fc.assert(
    fc.property(collections, fc.integer({ min: 35, max: 99 }), (collection, percent) => {
      const cutoff = percent / 100;
      fc.pre(!hasDoubtfulPair(collection, cutoff));
      const [pass] = runAster(punchAster(collection, { cutoffs: [cutoff] })).passes;
      const classesBy = (method) => buildThesaurus(collection, { method, cutoff }).classes;
      expect(classesBy('cliques')).toEqual(pass.cliques);
      expect(classesBy('schneider')).toEqual(pass.cliques);
      expect(classesBy('components')).toEqual(tidyClasses(pass.components));
    }),
    { numRuns: 150 },
  );
});
