/** The options that several parts take. A part declares the others in its own `options.ts`. */
import { LANGUAGES } from '../words.ts';
import { choiceOption, inputOption, numberOption, type Option, switchOption } from './option.ts';

export const SHARE = { min: 0, max: 1 } as const;

/** The cutoff that the thesis settles on. */
export const THESIS_CUTOFF = 0.65;

/** These severities give every document that has a keyword of the question, and no other. */
export const SEARCH_USUALS = { weight: 2, severityX: 0.001, severityY: 1000 } as const;

export const cutoff = numberOption('The least similarity that links a pair, from 0 to 1', SHARE, THESIS_CUTOFF);

export const seed = numberOption('The seed of random choices', { min: 0, max: 2 ** 32 - 1, whole: true });

export const top = numberOption('How many results to keep; 0 keeps all', { min: 0, whole: true }, 10);

export const neighbours = numberOption('How many neighbours', { min: 1, whole: true });

/** The largest is what a halfword holds. */
export const weight = numberOption(
  'What an asked keyword weighs, against 1 for one that the thesaurus adds',
  { min: 0, max: 32_767 },
  SEARCH_USUALS.weight,
);

export const severityX: Option<number> = {
  ...numberOption(
    'Drop a cluster with fewer matches than this for each keyword asked',
    { min: 0 },
    SEARCH_USUALS.severityX,
  ),
  alias: 'x',
};

export const severityY: Option<number> = {
  ...numberOption(
    'List a whole cluster that has this many matches for each document',
    { min: 0 },
    SEARCH_USUALS.severityY,
  ),
  alias: 'y',
};

export const queries = inputOption('A file of queries');

export const language = choiceOption('English or French', LANGUAGES);

export const force = switchOption('Replace a file that holds something else');
