import type { Argv } from 'yargs';
import { type CatalogueOptions, KEYWORD_SEPARATORS, TERM_SOURCES } from '../catalogue/options.ts';
import type { Collection } from '../core/collection.ts';
import { UsageError } from './failure.ts';
import { numberOption } from './number-option.ts';
import { note, progressBar } from './terminal.ts';

export interface CatalogueArguments extends Omit<CatalogueOptions, 'onNote' | 'onProgress'> {
  readonly catalogue: string;
}

export const forceOption = { describe: 'Replace another file of that name', type: 'boolean' } as const;

/** A yargs option for one piece of text, or one of some choices. */
export function singleOption<Value extends string = string>(
  name: string,
  describe: string,
  choices?: readonly Value[],
) {
  const coerce = (typed: Value | Value[]): Value => {
    if (Array.isArray(typed)) throw new UsageError(`--${name} is given more than once.`);
    if (typed === '') throw new UsageError(`--${name} is empty.`);
    return typed;
  };
  return { describe, type: 'string', requiresArg: true, choices, coerce } as const;
}

/** Adds the options that say how to read a catalogue. */
export function withReadingOptions<T>(cli: Argv<T>) {
  const separators = Object.keys(KEYWORD_SEPARATORS) as (keyof typeof KEYWORD_SEPARATORS)[];
  const options = {
    category: singleOption('category', 'Keep the documents of one category, such as 5.1'),
    'min-frequency': numberOption('min-frequency', 'Keep the keywords that at least this many documents carry', {
      min: 1,
      whole: true,
    }),
    terms: singleOption('terms', 'Index by keywords, or by the words of titles and abstracts', TERM_SOURCES),
    'title-column': singleOption('title-column', 'Heading of the column of titles'),
    'keywords-column': {
      describe: 'Heading of a column of keywords (repeatable)',
      type: 'string',
      array: true,
      requiresArg: true,
    },
    'category-column': singleOption('category-column', 'Heading of the column of categories'),
    'keyword-separator': singleOption('keyword-separator', 'What stands between keywords', separators),
  } as const;
  return cli.options(options).group(Object.keys(options), 'Reading the catalogue:');
}

/** Adds the `catalogue` positional, and the options that say how to read it. */
export function withCatalogue<T>(cli: Argv<T>) {
  return withReadingOptions(
    cli.positional('catalogue', { describe: 'A CSV, TSV or SMART file', type: 'string', demandOption: true }),
  );
}

export async function openCatalogue(argv: CatalogueArguments): Promise<Collection> {
  const { givenCatalogue } = await import('./catalogue.ts');
  return givenCatalogue(argv.catalogue, { ...argv, onNote: undefined, onMessage: note, onProgress: progressBar() });
}
