import { counted } from '../../catalogue/spelling.ts';
import { toCsv } from '../../report/csv.ts';
import { columns } from '../../thesaurus/export/view.ts';
import type { Gain } from './bootstrap.ts';
import type { RetrievalEvaluation, SystemResult } from './evaluate.ts';
import { RECALL_LEVELS } from './measures.ts';
import { DEPTH } from './trial.ts';

const signed = (share: number): string => `${share < 0 ? '-' : '+'}${Math.abs(100 * share).toFixed(1)}`;
const showGain = (gain?: Gain): string =>
  gain ? `${signed(gain.gain)}% (${signed(gain.low)} to ${signed(gain.high)})` : '';

export function evaluationText({ documents, keywords, queries, top, systems, refused }: RetrievalEvaluation): string {
  const gains = systems.map(({ name, map, overNone, overLists, description }) => [
    name,
    map.toFixed(3),
    showGain(overNone),
    showGain(overLists),
    description,
  ]);
  const measures = systems.map(({ name, recall, precision, noise, silence, fullRecall, compared }) => [
    name,
    ...[recall, precision, noise, silence, fullRecall].map((measure) => measure.toFixed(3)),
    compared.documents.toFixed(0),
    compared.profiles.toFixed(0),
  ]);
  return [
    `${counted(documents, 'document')}, ${counted(keywords, 'keyword')}, ${counted(queries, 'judged query', 'judged queries')}.\n`,
    'Mean average precision, and its relative gain with a 95% interval:\n',
    columns([['System', 'MAP', 'Over none', 'Over lists', 'Settings'], ...gains], [0, 4]),
    `The first ${top} documents of each answer, recall in the first ${DEPTH}, and comparisons for each query:\n`,
    columns(
      [['System', 'Recall', 'Precision', 'Noise', 'Silence', 'Full recall', 'Documents', 'Profiles'], ...measures],
      [0],
    ),
    ...refused.map(({ name, cause }) => `${name} was not measured. ${cause}\n`),
  ].join('\n');
}

export function evaluationCsv({ systems }: RetrievalEvaluation): string {
  const rounded = (value?: number): number | undefined => value && +value.toFixed(6);
  const columnsOf = ({
    map,
    overNone,
    overLists,
    recall,
    precision,
    noise,
    silence,
    fullRecall,
    compared,
    curve,
  }: SystemResult) => ({
    map,
    recall,
    precision,
    noise,
    silence,
    'full recall': fullRecall,
    'gain over none': overNone?.gain,
    'gain over none: low': overNone?.low,
    'gain over none: high': overNone?.high,
    'gain over lists': overLists?.gain,
    'gain over lists: low': overLists?.low,
    'gain over lists: high': overLists?.high,
    'documents compared': compared.documents,
    'profiles compared': compared.profiles,
    ...Object.fromEntries(RECALL_LEVELS.map((level, at) => [`precision at recall ${level}`, curve[at]])),
  });
  return toCsv([
    ['system', 'settings', ...Object.keys(columnsOf(systems[0]))],
    ...systems.map((system) => [system.name, system.description, ...Object.values(columnsOf(system)).map(rounded)]),
  ]);
}

/** trec_eval sorts by the score and breaks ties its own way, so the score here only counts down the ranks. */
export function trecRun({ name, answers }: SystemResult): string {
  const field = (id: string): string => id.replace(/\s/g, '_');
  return answers
    .map(({ query, ranking }) =>
      ranking.map((id, at) => `${field(query)} Q0 ${field(id)} ${at + 1} ${DEPTH - at} ${name}\n`).join(''),
    )
    .join('');
}

/** The recall-precision curves as SVG: a panel for each method, against the three baselines. */
export async function recallPrecisionSvg(evaluation: RetrievalEvaluation): Promise<string> {
  const { drawCurves } = await import('./curves.ts');
  return drawCurves(evaluation);
}
