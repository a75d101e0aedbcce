import { punchAster, punchSearch } from '../../../../workbench/jobs/deck/punch.ts';

/** ANT and BEE make a class at 0.65, COD and DAB another, and EEL is isolated. */
export const collection = {
  keywords: ['ant', 'bee', 'cod', 'dab', 'eel'],
  titles: ['Insects', 'More insects', 'Fish', 'Fish and bees', 'Eels'],
  documents: [[0, 1], [0, 1], [2, 3], [1, 2, 3], [4]],
};

export const asterDeck = punchAster(collection);
export const searchDeck = punchSearch(collection, { questions: [[0]] });
