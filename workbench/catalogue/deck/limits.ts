export const DECK_LIMITS = {
  documents: 1000,
  /** A keyword's number has three columns. */
  keywords: 999,
  /** A full deck, with every keyword on every document, has about 42,000. */
  cards: 200_000,
  keywordsOnCard: 25,
  questionsInBatch: 25,
} as const;

export const KEYWORD_COLUMNS = 20;
export const KEYWORDS_PER_CARD = 3;

/** Above this weight, the product of squares in LISDOC can overflow a word. */
export function highestWeight(asked: number, keywords: number, longestDocument: number): number {
  return Math.floor(Math.sqrt(((2 ** 31 - 1) / longestDocument - keywords) / asked));
}
