import { DEFAULTS } from '../retrieval/options.ts';

export const MACHINE_LIMITS = {
  documents: 1000,
  /** A keyword's number has three columns. */
  keywords: 999,
  /** BILAN counts classes in a halfword. */
  classes: 32_767,
  /** Subsets of cliques that CLIMAX visits in one job. A clique of n keywords has 2 to the n. */
  steps: 250_000_000,
  /** A full deck, with every keyword on every document, has about 42,000. */
  cards: 200_000,
  keywordsOnCard: 25,
  questionsInBatch: 25,
} as const;

export const KEYWORD_COLUMNS = 20;
export const KEYWORDS_PER_CARD = 3;

/** These severities give every document that has a keyword of the question, and no other, however long the question. */
export const SEARCH_DEFAULTS = { weight: DEFAULTS.weight, x: DEFAULTS.severityX, y: DEFAULTS.severityY } as const;

/** Above this weight, the product of squares in LISDOC can overflow a word. */
export function highestWeight(asked: number, keywords: number, longestDocument: number): number {
  return Math.floor(Math.sqrt(((2 ** 31 - 1) / longestDocument - keywords) / asked));
}
