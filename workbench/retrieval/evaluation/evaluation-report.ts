/** An evaluation as tables, and as the run files that trec_eval reads. */
import type { Words } from '../../core/words.ts';
import { type Column, type Table, tableText } from '../../report/table.ts';
import type { Gain } from './bootstrap.ts';
import type { RetrievalEvaluation, SystemResult } from './evaluate.ts';
import { RECALL_LEVELS } from './measures.ts';
import { DEPTH } from './trial.ts';

const figures = (t: Words, decimals: number, headings: readonly string[]): Column[] =>
  headings.map((heading) => ({ heading, show: (value) => t.number(value, decimals) }));

function gainsTable({ systems }: RetrievalEvaluation, t: Words): Table {
  const signed = (share: number): string => `${share >= 0.005 ? '+' : ''}${Math.round(100 * share)}`;
  const shown = (gain?: Gain): string | undefined =>
    gain && `${signed(gain.gain)}${t('%', ' %')} (${signed(gain.low)} ${t('to', 'à')} ${signed(gain.high)})`;
  const over = (name: string): Column => ({ heading: t(`Over ${name}`, `Sur ${name}`), align: 'right' });
  return {
    title: t(
      'Mean average precision, and its relative gain with a 95% interval:',
      'Précision moyenne, et son gain relatif avec un intervalle à 95 % :',
    ),
    columns: [
      t('System', 'Système'),
      ...figures(t, 3, ['MAP']),
      ...['none', 'lists', 'bm25'].map(over),
      t('Settings', 'Réglages'),
    ],
    rows: systems.map(({ name, map, overNone, overLists, overBm25, description }) => [
      name,
      map,
      ...[overNone, overLists, overBm25].map(shown),
      description,
    ]),
  };
}

function answersTable({ systems, top }: RetrievalEvaluation, t: Words): Table {
  const [first, depth] = [t.number(top || DEPTH), t.number(DEPTH)];
  return {
    title: t(
      `The first ${first} documents of each answer, recall in the first ${depth}, and comparisons for each query:`,
      `Les ${first} premiers documents de chaque réponse, le rappel sur les ${depth} premiers, et les comparaisons par requête :`,
    ),
    columns: [
      t('System', 'Système'),
      ...figures(
        t,
        3,
        t('Recall|Precision|Noise|Silence|Full recall', 'Rappel|Précision|Bruit|Silence|Rappel total').split('|'),
      ),
      ...figures(t, 0, [t('Documents', 'Documents'), t('Profiles', 'Profils')]),
    ],
    rows: systems.map(({ name, recall, precision, noise, silence, fullRecall, compared }) => [
      name,
      ...[recall, precision, noise, silence, fullRecall, compared.documents, compared.profiles],
    ]),
  };
}

export function evaluationText(evaluation: RetrievalEvaluation, t: Words): string {
  const sizes = [
    t.count(evaluation.documents, 'document', 'document'),
    t.count(evaluation.keywords, 'keyword', 'mot-clé'),
    t.count(evaluation.queries, 'judged query|judged queries', 'requête jugée'),
  ];
  const tables = [gainsTable, answersTable].map((table) => tableText(table(evaluation, t), t));
  return [`${sizes.join(', ')}.\n`, ...tables].join('\n');
}

const gainColumns = (baseline: string, gain?: Gain) => ({
  [`gain over ${baseline}`]: gain?.gain,
  [`gain over ${baseline}: low`]: gain?.low,
  [`gain over ${baseline}: high`]: gain?.high,
});

function figuresOf(system: SystemResult): Record<string, number | undefined> {
  const { map, recall, precision, noise, silence, compared, curve } = system;
  return {
    ...{ map, recall, precision, noise, silence, 'full recall': system.fullRecall },
    ...gainColumns('none', system.overNone),
    ...gainColumns('lists', system.overLists),
    'documents compared': compared.documents,
    'profiles compared': compared.profiles,
    ...Object.fromEntries(RECALL_LEVELS.map((level, at) => [`precision at recall ${level}`, curve[at]])),
    ...gainColumns('bm25', system.overBm25),
  };
}

/** Every figure, for CSV. */
export function measuresTable({ systems }: RetrievalEvaluation): Table {
  return {
    columns: ['system', 'settings', ...Object.keys(figuresOf(systems[0]))],
    rows: systems.map((system) => [
      system.name,
      system.description,
      ...Object.values(figuresOf(system)).map((value) => value && +value.toFixed(6)),
    ]),
  };
}

/** For JSON. Whole rankings belong in the run files. */
export function withoutRankings({ judgedAs: _, ...evaluation }: RetrievalEvaluation): object {
  const systems = evaluation.systems.map((system) => ({
    ...system,
    answers: system.answers.map(({ query, averagePrecision }) => ({ query, averagePrecision })),
  }));
  return { ...evaluation, systems };
}

/** trec_eval sorts by the score and breaks ties its own way, so the score here only counts down the ranks. */
export function trecRun({ name, answers }: SystemResult, judgedAs: RetrievalEvaluation['judgedAs']): string {
  const field = (id: string): string => id.replace(/\s/g, '_');
  const line = (query: string, id: string, at: number): string =>
    `${field(query)} Q0 ${field(judgedAs.get(id) ?? id)} ${at + 1} ${DEPTH - at} ${name}\n`;
  return answers.map(({ query, ranking }) => ranking.map((id, at) => line(query, id, at)).join('')).join('');
}
