import { choiceOption, described, type Given, numberOption, required } from '../../core/options/option.ts';
import { force, seed } from '../../core/options/shared.ts';

export const thesisCollection = required(
  choiceOption('I is numerical analysis and algebra, II statistics, III languages and operating systems', [
    'I',
    'II',
    'III',
  ]),
);

export const RECONSTRUCTION_DEFAULTS = { seed: 1, effort: 1000 } as const;

export const RECONSTRUCTION_OPTIONS = {
  seed: described(seed, 'The same seed gives the same collection', RECONSTRUCTION_DEFAULTS.seed),
  effort: numberOption(
    'Settle for the nearest fit after this many million proposals',
    { min: 0.001, max: 1e6 },
    RECONSTRUCTION_DEFAULTS.effort,
  ),
};

export type ReconstructionOptions = Given<typeof RECONSTRUCTION_OPTIONS>;

export const SAVING_OPTIONS = { force };
