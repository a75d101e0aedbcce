import { describe, expect, test } from 'vitest';
import { readAsterDeck } from '../../../../workbench/catalogue/deck/aster-deck.ts';
import { frequencies, keywordsOf } from '../../../../workbench/core/collection.ts';
import { runAster, runSearch } from '../../../../workbench/jobs/index.ts';
import { shippedReconstructions } from '../../../../workbench/study/reconstruct/index.ts';
import {
  collectionNames,
  namedClassesOf,
  namedKeywordsOf,
  punchedKeywords,
  questionsOf,
  sizeTablesOf,
  thesisTables,
  thresholdsOf,
  watson,
} from '../../../../workbench/study/reconstruct/thesis.ts';

const count = (items, holds) => [...items].filter(holds).length;
const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

function bySize(classes) {
  const counts = {};
  for (const { length } of classes) counts[length] = (counts[length] ?? 0) + 1;
  return counts;
}

describe.each(collectionNames)('collection %s', (name) => {
  const fits = shippedReconstructions(name);

  test('has several fits, all different', () => {
    expect(fits.length).toBeGreaterThanOrEqual(4);
    const matrices = fits.map(({ asterDeck }) => readAsterDeck(asterDeck).collection.postings.join());
    expect(new Set(matrices).size).toBe(fits.length);
  });

  describe.each(fits.map((fit) => [fit.manifest.seed, fit]))('seed %i', (seed, { asterDeck, searchDeck, manifest }) => {
    const { collection } = readAsterDeck(asterDeck);
    const { passes, pack } = runAster(asterDeck);
    const used = frequencies(collection);
    const numberOf = ({ keyword }) => collection.keywords.indexOf(punchedKeywords[keyword]);

    test('gives the emended tables of cliques and components through ASTER', () => {
      expect(manifest).toMatchObject({ collection: name, distance: 0, unmet: [] });
      expect(passes.map(({ cutoff }) => cutoff)).toEqual([0.65, ...thresholdsOf(name)]);
      for (const { cutoff, cliques, isolated, components } of passes) {
        const emended = (method) => thesisTables[sizeTablesOf[name][method]].emended[cutoff];
        expect({ ...bySize(cliques), 1: isolated.length }).toEqual(emended('cliques'));
        expect(bySize(components)).toEqual(emended('components'));
        expect({ cliques: cliques.length, components: count(components, ({ length }) => length > 1) }).toEqual(
          thesisTables['V.9'].emended[name][cutoff],
        );
      }
    });

    test('meets tables V.1 and V.2', () => {
      const general = thesisTables['V.1'].emended[name];
      const lengths = collection.titles.map((_, document) => keywordsOf(collection, document).length);
      const percent = (items, holds) => (100 * count(items, holds)) / items.length;
      const near = (value, figure, margin) => expect(Math.abs(value - figure)).toBeLessThan(margin);
      expect([lengths.length, used.length]).toEqual([general.documents, general.terms]);
      expect(Math.min(...lengths)).toBe(1);
      near(collection.postings.length / lengths.length, general.termsPerDocument, 0.05);
      near(collection.postings.length / used.length, general.documentsPerTerm, 0.005);
      for (const [items, holds, figure] of [
        [used, (frequency) => frequency === 1, general.pctTermsUsedOnce],
        [used, (frequency) => frequency === 1 || frequency === 2, general.pctTermsUsedOnceOrTwice],
        [used, (frequency) => frequency > lengths.length / 10, general.pctTermsInOverTenthOfDocuments],
        [lengths, (length) => length === 1, general.pctDocumentsWithOneTerm],
        [lengths, (length) => length <= 2, general.pctDocumentsWithOneOrTwoTerms],
      ]) {
        // No other count gives a nearer percentage.
        near(percent(items, holds), figure, 50 / items.length);
      }
      const columns = [1, 2, 3, 4, 5, 6, 11, Infinity];
      expect(
        columns
          .slice(1)
          .map((next, column) => count(used, (frequency) => frequency >= columns[column] && frequency < next)),
      ).toEqual(thesisTables['V.2'].counts[name]);
    });

    test('carries what the thesis names, and calls the rest placeholders', () => {
      const named = namedKeywordsOf(name);
      expect(named.map((keyword) => used[numberOf(keyword)])).toEqual(named.map(({ frequency }) => frequency));
      for (const keyword of collection.keywords.slice(named.length)) expect(keyword).toMatch(/^\?\d+$/);
      const cliques = passes.flatMap((pass) => (pass.cutoff >= 0.65 ? pass.cliques.map(ascending) : []));
      for (const members of namedClassesOf(name)) expect(cliques).toContainEqual(ascending(members.map(numberOf)));
      expect(manifest.watson !== null).toBe(name === 'III');
      const placeholders = collection.titles.filter((_, document) => document + 1 !== manifest.watson);
      for (const title of placeholders) expect(title).toMatch(/^\?\d+/);
      expect(placeholders[0]).toContain(`RECONSTRUCTION OF COLLECTION ${name}, SEED ${seed})`);
      if (manifest.watson === null) return;
      expect(collection.titles[manifest.watson - 1]).toMatch(/^WATSON/);
      expect([...keywordsOf(collection, manifest.watson - 1)]).toEqual(ascending(watson.keywords.map(numberOf)));
    });

    test("gives the questions' added keywords and correlations through SEARCH", () => {
      const questions = questionsOf(name);
      const { answers } = runSearch(searchDeck, pack);
      expect(answers.map(({ weight }) => weight)).toEqual(
        [undefined, 1, 2, 3].flatMap((weight) => questions.map(() => weight)),
      );
      questions.forEach(({ number, initial, added }, place) => {
        const columns = [0, 1, 2].map((column) => answers[column * questions.length + place]);
        expect(ascending(columns[0].keywords)).toEqual(ascending(initial.map(numberOf)));
        expect(columns[1].keywords).toEqual(ascending([...initial, ...added].map(numberOf)));
        const documents = manifest.rows[number].filter((document) => document !== null);
        expect(new Set(documents).size).toBe(documents.length);
        thesisTables.questions.emended[number].forEach((cells, row) => {
          columns.forEach((answer, column) => {
            const listed = answer.documents.find(({ document }) => document + 1 === manifest.rows[number][row]);
            // Row 5 of question 10 has dashes that no collection can give: a longer question keeps every match.
            if (number === 10 && row === 4 && column > 0) expect(listed).toBeDefined();
            else if (cells[column] === null) expect(listed).toBeUndefined();
            else expect(Math.abs(listed.correlation - cells[column])).toBeLessThan(0.01);
          });
        });
      });
    });
  });
});
