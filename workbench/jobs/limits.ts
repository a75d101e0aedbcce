import { DECK_LIMITS } from '../catalogue/deck/limits.ts';

export const MACHINE_LIMITS = {
  ...DECK_LIMITS,
  /** BILAN counts classes in a halfword. */
  classes: 32_767,
  /** Subsets of cliques that CLIMAX visits in one job. A clique of n keywords has 2 to the n. */
  steps: 250_000_000,
} as const;
