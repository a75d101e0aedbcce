/** Chapter V's runs on one collection. */

import type { Listing } from '../../../emulator/printer.ts';
import type { Classes } from '../../core/classes.ts';
import { type Collection, collectionFromRows, frequencies, keywordsOf } from '../../core/collection.ts';
import { type AsterPass, runAster, storeClasses } from '../../jobs/aster.ts';
import { readAsterDeck } from '../../jobs/deck/aster-deck.ts';
import type { JobOptions } from '../../jobs/job.ts';
import { completeDocuments, runKeywordTree, runSearch, type SearchAnswer } from '../../jobs/search.ts';
import { classesOfEach } from '../../thesaurus/classes.ts';
import type { SimilarityMeasure } from '../../thesaurus/settings.ts';
import { buildThesaurus, singleLinkTree } from '../../thesaurus/thesaurus.ts';
import { shapeOfDendrogram, shapeOfDrawing, type TreeShape } from './tree-shape.ts';

/** The classes at one threshold. As in the thesis's tables, an isolated keyword is a class of one. */
export interface Level {
  readonly cutoff: number;
  readonly cliques: Classes;
  readonly components: Classes;
}

export interface Study {
  readonly name: string;
  readonly collection: Collection;
  readonly frequencies: Int32Array;
  /** Ascending. */
  readonly levels: readonly Level[];
  /** The cutoff of the thesaurus that completes documents and questions. */
  readonly cutoff: number;
  /** The documents completed by the thesaurus: Ib and IIb. */
  readonly completed: Collection;
  readonly trees: Readonly<Record<'documents' | 'completed' | 'keywords', TreeShape>>;
  readonly answers: Readonly<Record<'documents' | 'completed', readonly SearchAnswer[]>>;
  /** By the name of the job. */
  readonly listings: Readonly<Record<string, Listing>>;
}

export interface StudyDecks {
  readonly asterDeck: string;
  readonly searchDeck: string;
}

export function levelAt({ name, levels }: Pick<Study, 'name' | 'levels'>, cutoff: number): Level {
  const level = levels.find((other) => other.cutoff === cutoff);
  if (!level) throw new RangeError(`Collection ${name} was not run at ${cutoff}.`);
  return level;
}

export const ofTwoOrMore = (classes: Classes): Classes => classes.filter(({ length }) => length > 1);

/** By the methods of chapter II as written today, which take any size and either measure. */
export function modernLevel(collection: Collection, cutoff: number, measure: SimilarityMeasure = 'cosine'): Level {
  const [cliques, components] = (['cliques', 'components'] as const).map(
    (method) => buildThesaurus(collection, { method, cutoff, measure }).classes,
  );
  const linked = new Set(components.flat());
  const isolated = collection.keywords.flatMap((_, keyword) => (linked.has(keyword) ? [] : [[keyword]]));
  return { cutoff, cliques: [...cliques, ...isolated], components: [...components, ...isolated] };
}

function levelOfPass({ cutoff, cliques, isolated, components }: AsterPass): Level {
  return { cutoff, cliques: [...cliques, ...isolated.map((keyword) => [keyword])], components };
}

/** The last level of each cutoff. A deck names the thesaurus's cutoff first, and again in its place. */
function ascendingLevels(levels: readonly Level[]): Level[] {
  return [...new Map(levels.map((level) => [level.cutoff, level])).values()].sort((a, b) => a.cutoff - b.cutoff);
}

/**
 * Runs the decks through the port. With `classesBy` modern, the slow passes of ASTER give way to today's methods,
 * whose classes are stored on the pack for the rest of the port to use.
 */
export function studyOnMachine(
  name: string,
  { asterDeck, searchDeck }: StudyDecks,
  options: JobOptions = {},
  classesBy: 'aster' | 'modern' = 'aster',
): Study {
  const { collection, cutoffs } = readAsterDeck(asterDeck);
  const { cutoff } = cutoffs[0];
  const modern =
    classesBy === 'modern'
      ? [...new Set(cutoffs.map((card) => card.cutoff))].map((each) => modernLevel(collection, each))
      : undefined;
  const aster = modern
    ? storeClasses(asterDeck, ofTwoOrMore(modern[0].cliques), options)
    : runAster(asterDeck, options);
  const search = runSearch(searchDeck, aster.pack, options);
  const completion = completeDocuments(searchDeck, aster.pack, options);
  const searchCompleted = runSearch(searchDeck, completion.pack, options);
  const keywordTree = runKeywordTree(searchDeck, aster.pack, options);
  return {
    name,
    collection,
    frequencies: frequencies(collection),
    levels: ascendingLevels(modern ?? aster.passes.map(levelOfPass)),
    cutoff,
    completed: collectionFromRows(collection.titles, collection.keywords, completion.descriptions),
    trees: {
      documents: shapeOfDrawing(search.tree),
      completed: shapeOfDrawing(searchCompleted.tree),
      keywords: shapeOfDrawing(keywordTree.tree),
    },
    answers: { documents: search.answers, completed: searchCompleted.answers },
    listings: {
      aster: aster.listing,
      search: search.listing,
      'search-completed': [...completion.listing, ...searchCompleted.listing],
      'keyword-tree': keywordTree.listing,
    },
  };
}

function completedBy(collection: Collection, classes: Classes): Collection {
  const holders = classesOfEach(classes, collection.keywords.length);
  const rows = collection.titles.map((_, document) =>
    [...keywordsOf(collection, document)].flatMap((keyword) => holders[keyword].flatMap((number) => classes[number])),
  );
  return collectionFromRows(collection.titles, collection.keywords, rows);
}

/** The same study off the machine, for a collection that it cannot hold. */
export function studyOffMachine(
  name: string,
  collection: Collection,
  [cutoff, ...others]: readonly number[],
  { onProgress }: JobOptions = {},
): Study {
  const cutoffs = [...new Set([cutoff, ...others])];
  const levels = cutoffs.map((each, done) => {
    onProgress?.(`Classes at ${each}`, done, cutoffs.length);
    return modernLevel(collection, each);
  });
  const completed = completedBy(collection, levels[0].cliques);
  return {
    name,
    collection,
    frequencies: frequencies(collection),
    levels: ascendingLevels(levels),
    cutoff,
    completed,
    trees: {
      documents: shapeOfDendrogram(singleLinkTree(collection, { of: 'documents', onProgress })),
      completed: shapeOfDendrogram(singleLinkTree(completed, { of: 'documents', onProgress })),
      keywords: shapeOfDendrogram(singleLinkTree(collection, { of: 'keywords', onProgress })),
    },
    answers: { documents: [], completed: [] },
    listings: {},
  };
}
