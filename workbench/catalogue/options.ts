import type { Progress } from '../common/progress.ts';

export const KEYWORD_SEPARATORS = { semicolon: ';', comma: ',', bar: '|', line: '\n' } as const;
export const TERM_SOURCES = ['keywords', 'text'] as const;

export interface CatalogueOptions {
  /** Keep the documents of this category. A code takes in its subdivisions: `5.1` keeps `5.14`. */
  readonly category?: string;
  /** Keep the keywords that at least this many of the chosen documents carry. */
  readonly minFrequency?: number;
  /** `text` takes terms from titles and abstracts, as a SMART file without keywords does by default. */
  readonly terms?: (typeof TERM_SOURCES)[number];
  /** Columns by their headings, where the usual headings do not find them. */
  readonly titleColumn?: string;
  readonly keywordsColumn?: string | readonly string[];
  readonly categoryColumn?: string;
  /** What stands between two keywords. By default the file decides. */
  readonly keywordSeparator?: keyof typeof KEYWORD_SEPARATORS;
  /** Told what the user should know, such as how many documents were left out. */
  readonly onNote?: (message: string) => void;
  readonly onProgress?: Progress;
}
