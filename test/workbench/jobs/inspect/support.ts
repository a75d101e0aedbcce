import { collectionFromRows } from '../../../../workbench/core/collection.ts';
import { punchAster, punchSearch } from '../../../../workbench/jobs/deck/punch.ts';

/** At 0.65, ant and bee make a class, cod and dab another, and eel is isolated. */
export const collection = collectionFromRows(
  ['Insects', 'More insects', 'Fish', 'Fish and bees', 'Élvers'],
  ['ant', 'bee', 'cod', 'dab', 'eel'],
  [[0, 1], [0, 1], [2, 3], [1, 2, 3], [4]],
);

export const asterDeck = punchAster(collection);
export const searchDeck = punchSearch(collection, { questions: [[0]] });
