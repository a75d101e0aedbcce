/** The keywords that the thesis names: their frequencies, section V.3's groups, and WATSON's book in chapter VI. */

import type { Classes } from '../../../core/classes.ts';
import { collectionFromRows, keywordsOf, transpose } from '../../../core/collection.ts';
import { similarity } from '../../../thesaurus/graph/similarity.ts';
import { collectionNames, namedClassesOf, namedKeywordsOf, thesisTables, watson } from '../../reconstruct/thesis.ts';
import { countOf } from '../../thesis/statistics.ts';
import { levelAt, modernLevel, ofTwoOrMore } from '../../thesis/study.ts';
import type { Observation } from '../ledger.ts';
import type { Sheet } from '../sheet.ts';
import { type Fit, type Fits, fitted, heldOutStatement, keywordNumber, yesOrNo } from './fits.ts';

const ACCIDENTAL = ['adressage', 'microprogrammation', 'protection de software', "système d'interruption"];
const SECOND_CLASS = ['microprogrammation', 'architecture de systèmes'];
const MAIN_SUBJECTS = ['Time Sharing', "système d'exploitation", 'gestion de fichiers', 'gestion de tâches'];

/** Their frequencies are inferred, so the thesis makes no claim about them. */
const UNPRINTED = ["théorie de l'information", '[huitième terme]'];

const thesaurusOf = (fit: Fit, cutoff = fit.cutoff): Classes => ofTwoOrMore(levelAt(fit, cutoff).cliques);
const numbersOf = (fit: Fit, keywords: readonly string[]): number[] =>
  keywords.map((keyword) => keywordNumber(fit, keyword));
const holdsAll = (members: readonly number[], keywords: readonly number[]): boolean =>
  keywords.every((keyword) => members.includes(keyword));

function inOneClass(table: string, fits: readonly Fit[], keywords: readonly string[], cutoff?: number): Observation {
  return {
    table,
    where: `one class holds ${keywords.join(', ')}`,
    printed: 'yes',
    ...fitted(fits, (fit) =>
      yesOrNo(thesaurusOf(fit, cutoff).some((members) => holdsAll(members, numbersOf(fit, keywords)))),
    ),
  };
}

export function namedKeywordFigures(fits: Fits): Observation[] {
  const frequencies = collectionNames.flatMap((name) =>
    namedKeywordsOf(name)
      .filter(({ keyword }) => !UNPRINTED.includes(keyword))
      .map(({ keyword, frequency }) => ({
        table: 'keywords',
        where: `collection ${name}, frequency of ${keyword}`,
        printed: frequency,
        ...fitted(fits[name], (fit) => fit.frequencies[keywordNumber(fit, keyword)]),
      })),
  );
  const groups = namedClassesOf('I').map((group) =>
    inOneClass(
      'keywords',
      fits.I,
      group.map(({ keyword }) => keyword),
    ),
  );
  const { kernel, fifths } = thesisTables.named.commonKernel;
  const onKernel = fifths.map((fifth) => ({
    ...inOneClass('keywords', fits.I, [...kernel, fifth], 0.7),
    note: 'The drawing that names the kernel is lost. Its four keywords are inferred from question 7.',
  }));
  return [...frequencies, ...groups, ...onKernel];
}

function cosinesAmong(fit: Fit, keywords: readonly string[]): number[] {
  const columns = transpose(fit.collection);
  const carriers = numbersOf(fit, keywords).map((keyword) => keywordsOf(columns, keyword));
  return carriers.flatMap((first, place) =>
    carriers.slice(0, place).map((second) =>
      similarity(
        'cosine',
        countOf(first, (document) => second.includes(document)),
        first.length,
        second.length,
      ),
    ),
  );
}

const bookOf = ({ manifest }: Fit): number => (manifest.watson ?? 0) - 1;

export function watsonFigures({ III: fits }: Fits): Observation[] {
  const table = 'watson';
  return [
    {
      table,
      where: 'keywords of the book',
      printed: watson.keywords.length,
      ...fitted(fits, (fit) => {
        const carried = keywordsOf(fit.collection, bookOf(fit));
        return countOf(watson.keywords, ({ keyword }) => carried.includes(keywordNumber(fit, keyword)));
      }),
    },
    inOneClass(table, fits, ACCIDENTAL),
    inOneClass(table, fits, SECOND_CLASS),
    {
      table,
      where: `the accidental class is tighter than ${MAIN_SUBJECTS.join(', ')}`,
      printed: 'yes',
      ...heldOutStatement(
        fits,
        (fit) => Math.min(...cosinesAmong(fit, ACCIDENTAL)) > Math.max(...cosinesAmong(fit, MAIN_SUBJECTS)),
      ),
    },
  ];
}

export function watsonSheet({ III: [fit] }: Fits): Sheet {
  const { titles, keywords } = fit.collection;
  const own = [...keywordsOf(fit.collection, bookOf(fit))];
  const rows = titles.map((_, document) => (document === bookOf(fit) ? [] : keywordsOf(fit.collection, document)));
  const without = modernLevel(collectionFromRows(titles, keywords, rows), fit.cutoff).cliques;
  return {
    name: 'watson-classes',
    title: `The classes at ${fit.cutoff} that hold two or more keywords of WATSON’s book`,
    header: ['Class, with frequencies', 'Without the book'],
    rows: thesaurusOf(fit)
      .filter((members) => countOf(members, (keyword) => own.includes(keyword)) > 1)
      .map((members) => [
        members.map((keyword) => `${keywords[keyword]} (${fit.frequencies[keyword]})`).join(', '),
        without.some((other) => holdsAll(other, members)) ? 'stands' : 'falls apart',
      ]),
  };
}
