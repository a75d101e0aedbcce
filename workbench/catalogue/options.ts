import {
  choiceOption,
  type Given,
  inputOption,
  numberOption,
  required,
  several,
  textOption,
} from '../core/options/option.ts';

export const KEYWORD_SEPARATORS = { semicolon: ';', comma: ',', bar: '|', line: '\n' } as const;
export const TERM_SOURCES = ['keywords', 'text'] as const;

/** How a catalogue is read. */
export const CATALOGUE_OPTIONS = {
  category: textOption('Keep the documents of one category; 5.1 also keeps 5.14'),
  minFrequency: numberOption('Keep the keywords that at least this many documents carry', { min: 1, whole: true }),
  terms: choiceOption('Index by keywords, or by the words of titles and abstracts', TERM_SOURCES),
  titleColumn: textOption('The heading of the column of titles'),
  keywordsColumn: several(textOption('The heading of a column of keywords (repeatable)')),
  categoryColumn: textOption('The heading of the column of categories'),
  keywordSeparator: choiceOption('What stands between keywords', ['semicolon', 'comma', 'bar', 'line']),
};

export type CatalogueOptions = Given<typeof CATALOGUE_OPTIONS>;

export const catalogueFiles = required(several(inputOption('A catalogue, or several files that make one')));
