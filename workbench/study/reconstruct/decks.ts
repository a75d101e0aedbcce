/** From a fit to its cards and its manifest. */
import { type Collection, collectionFromRows } from '../../core/collection.ts';
import { punchAster, punchSearch } from '../../jobs/deck/punch.ts';
import type { Reconstruction } from './manifest.ts';
import type { Fit } from './search.ts';
import { fittedFigures, type Targets } from './targets.ts';
import { assumptions, type CollectionName, punchedKeywords, questionsOf, watson } from './thesis.ts';

const WEIGHTS = [1, 2, 3];

const threeDigits = (index: number): string => String(index + 1).padStart(3, '0');

/** Named keywords come first and unused ones last, where the listing's uncleared work area does no harm. */
function collectionOf(targets: Targets, fit: Fit, titles: readonly string[]): Collection {
  const used = new Set([...fit.bearers, ...fit.documents.flat()]);
  const numbers = new Map([...used].map((keyword, number) => [keyword, number]));
  const keywords = Array.from({ length: targets.keywords }, (_, number) => {
    if (number < targets.named.length) return punchedKeywords[targets.named[number].keyword];
    return `PLACEHOLDER ${threeDigits(number)}`;
  });
  const rows = fit.documents.map((held) => held.map((keyword) => numbers.get(keyword) as number));
  return collectionFromRows(titles, keywords, rows);
}

export function punchFit(
  name: CollectionName,
  targets: Targets,
  fit: Fit,
  seed: number,
  effort: number,
): Reconstruction {
  const questions = questionsOf(name);
  const book = name === watson.collection ? fit.rows[questions.length][0] : null;
  const titles = fit.documents.map((_, document) =>
    document === book
      ? watson.title.toUpperCase()
      : `PLACEHOLDER ${threeDigits(document)} (RECONSTRUCTION OF COLLECTION ${name}, SEED ${seed})`,
  );
  const collection = collectionOf(targets, fit, titles);
  const rowDocuments = questions.map(({ number, rows }, question) => {
    const documents = [...fit.rows[question]];
    return [number, rows.map((readings) => (readings.length > 0 ? (documents.shift() as number) + 1 : null))];
  });
  return {
    asterDeck: punchAster(collection, { cutoffs: [assumptions.cutoff, ...targets.thresholds] }),
    searchDeck: punchSearch(collection, {
      questions: questions.map((_, question) => targets.questions[question].initial),
      weights: WEIGHTS,
      x: assumptions.x,
      y: assumptions.y,
    }),
    manifest: {
      notice: `A reconstruction: one of many collections that agree with the thesis, and not the 1975 collection ${name}.`,
      collection: name,
      seed,
      effort,
      proposals: fit.proposals,
      distance: fit.distance,
      unmet: fit.unmet,
      fitted: fittedFigures(name),
      assumptions,
      rows: Object.fromEntries(rowDocuments),
      watson: book === null ? null : book + 1,
    },
  };
}
