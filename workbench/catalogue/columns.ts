import { InputError } from '../core/errors.ts';
import type { CatalogueOptions } from './options.ts';
import { quoted } from './spelling.ts';
import { bestHeader, type Header, headingKey, possibleHeaders } from './table.ts';

// Headings as `headingKey` leaves them. Of several titles, the earlier in this list is taken.
const TITLE = [
  /^(title|titre)s?$/,
  /^(document|article|book|item|dc)title$|^titre(du|del)|^intitule$/,
  /^(document|name|nom|ouvrage|livre|book|article)s?$/,
];
const KEYWORDS =
  /^(authors?|index|indexed|manual|automatic|dc)?(keywords?(plus)?|mots?cle[fs]*(auteurs?)?|tags?|descriptors?|descripteurs?|indexterms|marqueurs?|etiquettes?)\d*$/;
const SUBJECTS =
  /^(dc)?(subjects?(headings?|terms?)?|sujets?|(vedettes?)?matieres?|terms?|termes?|topics?|themes?)\d*$/;
const CATEGORY = /^(category|categories?|class|classe|classification|rubrique)$/;
const ABSTRACT = /^(abstract|abstractnote|resume|summary|description|text|texte)$/;
const ID = /^(id|key|eid|identifier|identifiant|docid|docno|documentid|number|numero|no|n)$/;

export interface Columns {
  readonly header: Header;
  /** Empty when terms are taken from the text. */
  readonly keywords: readonly number[];
  /** Each of these is -1 where the table lacks it or the options do not need it. */
  readonly title: number;
  readonly category: number;
  readonly abstract: number;
  readonly id: number;
}

const matching = (keys: readonly string[], pattern: RegExp): number[] =>
  keys.flatMap((key, column) => (pattern.test(key) ? [column] : []));

function locate(keys: readonly string[], options: CatalogueOptions): Omit<Columns, 'header'> {
  const named = [options.keywordsColumn ?? []].flat().map((heading) => keys.indexOf(headingKey(heading)));
  const usual = [KEYWORDS, SUBJECTS].map((pattern) => matching(keys, pattern)).find((found) => found.length > 0) ?? [];
  const one = (heading: string | undefined, patterns: RegExp[]): number =>
    heading === undefined
      ? (patterns.flatMap((pattern) => matching(keys, pattern))[0] ?? -1)
      : keys.indexOf(headingKey(heading));
  return {
    keywords: named.length > 0 ? named.filter((column) => column >= 0) : usual,
    title: one(options.titleColumn, TITLE),
    category: one(options.categoryColumn, [CATEGORY]),
    abstract: one(undefined, [ABSTRACT]),
    id: one(undefined, [ID]),
  };
}

const listed = ({ cells }: Header): string => cells.slice(0, 30).map(quoted).join(', ');

/** Finds the header of a catalogue, and the columns that the options call for. */
export function findColumns(text: string, options: CatalogueOptions): Columns {
  const fromText = options.terms === 'text';
  const rows = possibleHeaders(text);
  const found = bestHeader(rows, (keys) => {
    const { keywords, title, abstract } = locate(keys, options);
    const isUsable = keywords.length > 0 || (fromText && Math.max(title, abstract) >= 0);
    return isUsable ? 1 + Number(title >= 0) : 0;
  });
  const header =
    found ??
    bestHeader(rows, (keys) => Number(keys.length > 1 && locate(keys, options).title >= 0)) ??
    bestHeader(rows, (keys) => Number(keys.length > 1)) ??
    rows[0];
  const missing = (what: string, remedy: string): InputError =>
    new InputError(
      `There is no column ${what}.${header ? ` The header reads ${listed(header)}.` : ''} ${remedy}`.trim(),
    );

  for (const heading of [
    options.keywordsColumn ?? [],
    options.titleColumn ?? [],
    options.categoryColumn ?? [],
  ].flat()) {
    if (!header?.keys.includes(headingKey(heading))) throw missing(quoted(heading), '');
  }
  if (!found) {
    throw fromText
      ? missing('of titles or abstracts', 'Name one with --title-column.')
      : missing(
          'of keywords',
          'A catalogue starts with a row such as "title,keywords". Name another heading with --keywords-column, ' +
            'or take terms from titles and abstracts with --terms text.',
        );
  }
  const columns = locate(found.keys, options);
  const needsCategory = options.category !== undefined;
  if (needsCategory && columns.category < 0) throw missing('of categories', 'Name one with --category-column.');
  if (columns.title < 0 && found.cells.length > columns.keywords.length) {
    options.onNote?.('No column is headed "title", so documents go by number. --title-column names one.');
  }
  return {
    ...columns,
    header: found,
    keywords: fromText ? [] : columns.keywords,
    category: needsCategory ? columns.category : -1,
    abstract: fromText ? columns.abstract : -1,
  };
}
