import { join } from 'node:path';
import { checkOptions, checkValue } from '../../core/options/check.ts';
import { inputOption, listed, objectKind, PATH, several } from '../../core/options/option.ts';
import { force } from '../../core/options/shared.ts';
import type { Replacing } from '../../files/replace.node.ts';
import { checkFolder, writeFolder } from '../../files/write.node.ts';
import { tableCsv } from '../../report/table.ts';
import { EVALUATION } from '../../report/wording/evaluation.ts';
import type { RetrievalEvaluation } from './evaluate.ts';
import { measuresTable, trecRun } from './evaluation-report.ts';
import { formatTunedSettings, TUNED, type TunedSettings } from './tuning.ts';

const RECORD = 'evaluation';
const [MEASURES, CURVES, SETTINGS] = ['measures.csv', 'curves.svg', 'settings.json'];
const SAVING = { force, inputs: several(inputOption('Files that are never replaced')) };

const MEASURED = objectKind<RetrievalEvaluation>(
  ({ systems }) => Array.isArray(systems) && systems.length > 0 && systems.every((system) => system?.answers),
  EVALUATION.wantedEvaluation(),
);

/** Refuses, before the work, a folder in which the files that every evaluation writes would not be replaced. */
export function checkEvaluationFolder(folder: string, replacing: Replacing): void {
  checkFolder(folder, new Map([MEASURES, CURVES].map((name) => [name, ''])), { ...replacing, record: RECORD });
}

/**
 * Writes the measures, the curves, a TREC run for each system and any tuned settings, and gives the files' names.
 * Of an earlier evaluation there, the files that nobody edited are replaced, and the runs that this one lacks deleted.
 */
export async function saveEvaluation(
  folder: string,
  evaluation: RetrievalEvaluation,
  tuned?: TunedSettings,
  replacing?: Replacing,
): Promise<string[]> {
  checkValue('folder', PATH, folder);
  const { systems, judgedAs } = checkValue('evaluation', MEASURED, evaluation);
  const { force, inputs } = checkOptions(SAVING, replacing);
  const { drawCurves } = await import('./curves.ts');
  const files = new Map([
    [MEASURES, tableCsv(measuresTable(evaluation))],
    [CURVES, drawCurves(evaluation)],
    ...systems.map((system) => [`${system.name}.run`, trecRun(system, judgedAs)] as const),
  ]);
  if (tuned !== undefined) files.set(SETTINGS, formatTunedSettings(checkValue('tuned', TUNED, tuned)));
  // Settings take long to find, and serve later evaluations.
  const kept = [...listed(inputs), ...(tuned ? [] : [join(folder, SETTINGS)])];
  return writeFolder(folder, files, { force, inputs: kept, record: RECORD, prune: true });
}
