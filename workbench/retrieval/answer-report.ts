/** An answer as tables and sentences. */
import { say } from '../core/message.ts';
import type { Words } from '../core/words.ts';
import { type Table, tableText } from '../report/table.ts';
import { RETRIEVAL } from '../report/wording/retrieval.ts';
import type { RankedAnswer, WeightedTerm } from './answer.ts';

/** The default ranking adds dozens of light terms to every question, and the thesis's classes a few heavy ones. */
const MOST_ADDED = { default: 8, thesis: 30 };
const MOST_LISTED = 5;

const shortened = (term: string): string => (term.length > 60 ? `${term.slice(0, 59)}…` : term);

const firstOf = (terms: readonly string[]): string =>
  [...terms.slice(0, MOST_LISTED).map(shortened), ...(terms.length > MOST_LISTED ? ['…'] : [])].join('; ');

function reasonFor({ source, because }: WeightedTerm, { transform }: RankedAnswer, t: Words): string {
  const causes = firstOf(because);
  if (source === 'question') return t('asked', 'demandé');
  if (source === 'thesaurus') return t(`goes with ${causes}`, `va avec ${causes}`);
  if (source === 'feedback') return t('stands out in the best documents', 'ressort des meilleurs documents');
  if (transform === 'classes') return t(`holds ${causes}`, `contient ${causes}`);
  return t(`shares a class with ${causes}`, `partage une classe avec ${causes}`);
}

function termsText(answer: RankedAnswer, t: Words): string {
  const { asked, ignored, nearest, terms, transform, containing = [], verbatim } = answer;
  const added = terms.filter(({ source }) => source !== 'question');
  const hidden = new Set(added.slice(verbatim === undefined ? MOST_ADDED.thesis : MOST_ADDED.default));
  const kept = new Set(terms.flatMap(({ term, because }) => (transform === 'classes' ? because : [term])));
  const dropped = asked.filter((keyword) => !kept.has(keyword)).join('; ');
  const json = t.option('format', 'json');
  const remarks = [
    hidden.size > 0 &&
      t(`… and ${hidden.size} more, which ${json} lists.`, `… et ${hidden.size} de plus, dans ${json}.`),
    added.length === 0 && t('Nothing was added.', 'Rien n’a été ajouté.'),
    dropped && t(`This weighting leaves out ${dropped}.`, `Cette pondération écarte ${dropped}.`),
    containing.length > 0 &&
      t(`Keywords that contain it: ${firstOf(containing)}`, `Mots-clés qui la contiennent : ${firstOf(containing)}`),
    ignored.length > 0 && say(RETRIEVAL.notHeld({ words: ignored, nearest }), t),
  ];
  const table: Table = {
    columns: [
      {
        heading: t('Weight', 'Poids'),
        show: (weight) => (verbatim === undefined ? t.number(+weight.toFixed(2)) : t.number(weight, 2)),
      },
      t('Searched for', 'Cherché'),
      t('Why', 'Pourquoi'),
    ],
    rows: terms
      .filter((term) => !hidden.has(term))
      .map((term) => [term.weight, shortened(term.term), reasonFor(term, answer, t)]),
    note: remarks.filter(Boolean).join('\n'),
  };
  return tableText(table, t);
}

export function documentsTable({ documents }: RankedAnswer, t: Words): Table {
  const carried = t('listed with its cluster', 'cité avec son groupe');
  return {
    columns: [
      { heading: t('Rank', 'Rang'), key: 'rank' },
      { heading: t('Score', 'Score'), key: 'score' },
      { heading: t('Id', 'Id'), key: 'id', align: 'right' },
      { heading: t('Title  [matches]', 'Titre  [termes trouvés]'), key: 'title' },
      { heading: 'matches', only: 'csv' },
    ],
    rows: documents.map(({ id, title, score, matches }, at) => [
      at + 1,
      { value: +score.toFixed(6), text: t.number(score, 3) },
      id,
      { value: title, text: `${title}  [${firstOf(matches) || carried}]` },
      matches.join('; '),
    ]),
  };
}

function tally({ documents, found, compared, verbatim, indirect = 0 }: RankedAnswer, t: Words): string {
  const count = (value: number): string => t.count(value, 'document', 'document');
  const all = t.option('top', 0);
  const more = found > documents.length ? t(` (${all} lists all)`, ` (${all} les donne tous)`) : '';
  const opening = t(`Found ${count(found)}${more}`, `Trouvé : ${count(found)}${more}`);
  if (verbatim === undefined) {
    const profiles = compared.profiles > 0 ? [t.count(compared.profiles, 'profile', 'profil')] : [];
    const met = t.list([count(compared.documents), ...profiles]);
    return t(`${opening}. Compared the question with ${met}.`, `${opening}. Question comparée à ${met}.`);
  }
  const ways = [
    [verbatim, t('with the question in the title or keywords', 'avec la question dans le titre ou les mots-clés')],
    [found - verbatim - indirect, t('with some of its words', 'avec certains de ses mots')],
    [indirect, t('by added terms alone', 'par les seuls termes ajoutés')],
  ] as const;
  const shown = ways.filter(([number]) => number > 0).map(([number, way]) => `${t.number(number)} ${way}`);
  return `${opening}${t(':', ',')} ${shown.join(', ')}.`;
}

export function answerText(answer: RankedAnswer, t: Words): string {
  const documents = answer.documents.length > 0 ? [tableText(documentsTable(answer, t), t)] : [];
  return [termsText(answer, t), ...documents, `${tally(answer, t)}\n`].join('\n');
}
