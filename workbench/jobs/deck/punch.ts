import { CARD_COLUMNS } from '../../../emulator/card-reader.ts';
import { highestWeight, KEYWORD_COLUMNS, KEYWORDS_PER_CARD } from '../../catalogue/deck/limits.ts';
import { type Collection, keywordsOf, longestDocument } from '../../core/collection.ts';
import { InputError, LimitError } from '../../core/errors.ts';
import { SEARCH_USUALS, THESIS_CUTOFF } from '../../core/options/shared.ts';
import { PUNCH } from '../../report/wording/jobs.ts';
import { MACHINE_LIMITS } from '../limits.ts';
import { cutoffCards, deckOf, integers, realField } from './fields.ts';
import { keywordLabels, punchable } from './labels.ts';

interface AsterPunchOptions {
  /** The cliques of the first are stored as the thesaurus. Those of the others are only printed. */
  readonly cutoffs?: readonly number[];
}

interface SearchPunchOptions {
  /** Each is a list of keyword numbers, from 0. It is asked as it is, then with the thesaurus at each weight. */
  readonly questions?: readonly (readonly number[])[];
  readonly weights?: readonly number[];
  readonly x?: number;
  readonly y?: number;
}

const UNITS = [11, 12, 13, 14, 15, 16, 17, 18, 19];

const END = integers([-1]);

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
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
  const { documents: mostDocuments, keywords: mostKeywords } = MACHINE_LIMITS;
  if (titles.length > mostDocuments || keywords.length > mostKeywords) {
    throw new LimitError(
      PUNCH.tooLarge({ documents: titles.length, keywords: keywords.length, mostDocuments, mostKeywords }),
    );
  }
  const labels = keywordLabels(keywords).map(({ label }) => label.padEnd(KEYWORD_COLUMNS));
  return inGroups(labels, KEYWORDS_PER_CARD).map((group) => group.join(''));
}

export function punchAster(collection: Collection, { cutoffs = [] }: AsterPunchOptions = {}): string {
  const [first, ...others] = cutoffCards(cutoffs.length > 0 ? cutoffs : [THESIS_CUTOFF]);
  const { titles, keywords } = collection;
  return deckOf([
    integers([keywords.length, titles.length]),
    integers(UNITS.slice(0, 8)),
    first,
    ...keywordCards(collection),
    ...titles.map((title) => punchable(title).slice(0, CARD_COLUMNS)),
    ...titles.flatMap((_, document) =>
      inGroups([...keywordsOf(collection, document)], MACHINE_LIMITS.keywordsOnCard).map((group) =>
        numberedCard(document + 1, group),
      ),
    ),
    END,
    ...others,
  ]);
}

export function punchSearch(collection: Collection, options: SearchPunchOptions = {}): string {
  const {
    questions = [],
    weights = [SEARCH_USUALS.weight],
    x = SEARCH_USUALS.severityX,
    y = SEARCH_USUALS.severityY,
  } = options;
  if (collection.titles.length < 2) throw new InputError(PUNCH.oneDocument());
  const longest = longestDocument(collection);
  const cards = questions.map((keywords, index) => {
    const highest = highestWeight(keywords.length, collection.keywords.length, longest);
    if (Math.max(...weights) > highest) throw new LimitError(PUNCH.heavyWeight({ highest }));
    if (keywords.length <= MACHINE_LIMITS.keywordsOnCard) return numberedCard(index + 1, keywords);
    throw new LimitError(
      PUNCH.longQuestion({ number: index + 1, keywords: keywords.length, most: MACHINE_LIMITS.keywordsOnCard }),
    );
  });
  return deckOf([
    integers([collection.keywords.length, collection.titles.length, questions.length]),
    integers(UNITS),
    realField('severityX', x) + realField('severityY', y),
    ...keywordCards(collection),
    ...(cards.length > 0 ? cards : [END]),
    ...weights.flatMap((weight) =>
      inGroups(cards, MACHINE_LIMITS.questionsInBatch).flatMap((batch) => [integers([weight]), ...batch, END]),
    ),
  ]);
}
