import { choiceOption } from '../../core/options/option.ts';

export const thesisCollection = choiceOption(
  'I is numerical analysis and algebra, II statistics, III languages and operating systems',
  ['I', 'II', 'III'],
);

export interface ReconstructionOptions {
  readonly seed?: number;
  /** The most proposals to make, in millions. The search ends sooner if it finds an exact fit. */
  readonly effort?: number;
}

export const RECONSTRUCTION_DEFAULTS = { seed: 1, effort: 1000 } as const;

export const RECONSTRUCTION_RANGES = {
  seed: { min: 0, max: 2 ** 31 - 1, whole: true },
  effort: { min: 0.001, max: 1e6, whole: false },
} as const;
