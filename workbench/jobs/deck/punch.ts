import { CARD_COLUMNS } from '../../../emulator/card-reader.ts';
import { type Collection, keywordsOf, longestDocument } from '../../core/collection.ts';
import { InputError, LimitError } from '../../core/errors.ts';
import { grouped } from '../../report/grouped.ts';
import { THESAURUS_DEFAULTS } from '../../thesaurus/settings.ts';
import { highestWeight, KEYWORD_COLUMNS, KEYWORDS_PER_CARD, MACHINE_LIMITS, SEARCH_DEFAULTS } from '../limits.ts';
import { keywordLabels, punchable } from './labels.ts';

export interface AsterPunchOptions {
  /** The cliques of the first are stored as the thesaurus. Those of the others are only printed. */
  readonly cutoffs?: readonly number[];
}

export interface SearchPunchOptions {
  /** Each is a list of keyword numbers, from 0. It is asked as it is, then with the thesaurus at each weight. */
  readonly questions?: readonly (readonly number[])[];
  readonly weights?: readonly number[];
  readonly x?: number;
  readonly y?: number;
}

const UNITS = [11, 12, 13, 14, 15, 16, 17, 18, 19];

const integers = (values: readonly number[], width = 5): string =>
  values.map((value) => String(value).padStart(width)).join('');

const END = integers([-1]);

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}

/** Always with its point, which overrides the FORMAT's. */
function real(name: string, value: number, usualDecimals: number): string {
  const field = [usualDecimals, 3, 4, 2, 1, 0]
    .map((decimals) => value.toFixed(decimals) + (decimals === 0 ? '.' : ''))
    .map((text) => (text.length > 5 ? text.replace(/^(-?)0/, '$1') : text))
    .find((text) => text.length <= 5 && Math.abs(Number(text) - value) < 1e-12);
  if (!field)
    throw new InputError(`${name} is ${value}, which does not fit the five columns of its card, with their point.`);
  return field.padStart(5);
}

function numberedCard(number: number, keywords: readonly number[]): string {
  return (
    integers([number]) +
    integers(
      keywords.map((keyword) => keyword + 1),
      3,
    )
  );
}

function keywordCards({ keywords, titles }: Collection): string[] {
  if (titles.length > MACHINE_LIMITS.documents || keywords.length > MACHINE_LIMITS.keywords) {
    throw new LimitError(
      `The catalogue has ${grouped(titles.length)} documents and ${grouped(keywords.length)} keywords, and the 1975 ` +
        `programs hold ${grouped(MACHINE_LIMITS.documents)} and ${MACHINE_LIMITS.keywords}.\n` +
        'Choose a part with --category or --min-frequency, or use "essaim thesaurus" and "essaim ask", which take any size.',
    );
  }
  const labels = keywordLabels(keywords).map(({ label }) => label.padEnd(KEYWORD_COLUMNS));
  return inGroups(labels, KEYWORDS_PER_CARD).map((group) => group.join(''));
}

const deckOf = (cards: readonly string[]): string => `${cards.map((card) => card.trimEnd()).join('\n')}\n`;

export function punchAster(collection: Collection, options: AsterPunchOptions = {}): string {
  const [first = THESAURUS_DEFAULTS.cutoff, ...others] = options.cutoffs ?? [];
  const { titles, keywords } = collection;
  return deckOf([
    integers([keywords.length, titles.length]),
    integers(UNITS.slice(0, 8)),
    real('The cutoff', first, 3),
    ...keywordCards(collection),
    ...titles.map((title) => punchable(title).slice(0, CARD_COLUMNS)),
    ...titles.flatMap((_, document) =>
      inGroups([...keywordsOf(collection, document)], MACHINE_LIMITS.keywordsOnCard).map((group) =>
        numberedCard(document + 1, group),
      ),
    ),
    END,
    // Reuse the matrix, print without storing, and find both the cliques and the components.
    ...others.map((cutoff) => real('The cutoff', cutoff, 2) + integers([2, 2, 1, 1])),
  ]);
}

export function punchSearch(collection: Collection, options: SearchPunchOptions = {}): string {
  const { questions = [], weights = [SEARCH_DEFAULTS.weight], x = SEARCH_DEFAULTS.x, y = SEARCH_DEFAULTS.y } = options;
  if (collection.titles.length < 2) throw new InputError('SEARCH needs two documents or more.');
  const longest = longestDocument(collection);
  const cards = questions.map((keywords, index) => {
    const highest = highestWeight(keywords.length, collection.keywords.length, longest);
    if (Math.max(...weights) > highest)
      throw new LimitError(`The weight is too high for the machine's words: ${highest} at most.`);
    if (keywords.length <= MACHINE_LIMITS.keywordsOnCard) return numberedCard(index + 1, keywords);
    throw new LimitError(
      `Question ${index + 1} has ${keywords.length} keywords, and its card holds ${MACHINE_LIMITS.keywordsOnCard}.`,
    );
  });
  return deckOf([
    integers([collection.keywords.length, collection.titles.length, questions.length]),
    integers(UNITS),
    real('The severity X', x, 2) + real('The severity Y', y, 2),
    ...keywordCards(collection),
    ...(cards.length > 0 ? cards : [END]),
    ...weights.flatMap((weight) =>
      inGroups(cards, MACHINE_LIMITS.questionsInBatch).flatMap((batch) => [integers([weight]), ...batch, END]),
    ),
  ]);
}
