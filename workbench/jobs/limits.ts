import { DECK_LIMITS } from '../catalogue/deck/limits.ts';
import { DEFAULTS } from '../retrieval/options.ts';

export const MACHINE_LIMITS = {
  ...DECK_LIMITS,
  /** BILAN counts classes in a halfword. */
  classes: 32_767,
  /** Subsets of cliques that CLIMAX visits in one job. A clique of n keywords has 2 to the n. */
  steps: 250_000_000,
} as const;

/** These severities give every document that has a keyword of the question, and no other, however long the question. */
export const SEARCH_DEFAULTS = { weight: DEFAULTS.weight, x: DEFAULTS.severityX, y: DEFAULTS.severityY } as const;
