import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { writeWhole } from '../../files/write-file.node.ts';
import { THESAURUS_METHODS } from '../../thesaurus/settings.ts';
import type { RetrievalEvaluation } from './evaluate.ts';
import { evaluationCsv, recallPrecisionSvg, trecRun } from './evaluation-report.ts';
import { formatTunedSettings, type TunedSettings } from './tuning.ts';

/** Marks a folder whose files are ours to replace. */
const MARK = '.essaim-evaluation';
const RUN_FILES = ['lists', 'none', ...THESAURUS_METHODS, 'bm25'].map((name) => `${name}.run`);
const FILES = ['measures.csv', 'curves.svg', 'settings.json', ...RUN_FILES];

export function checkEvaluationFolder(folder: string): void {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const foreign = present.find((name) => FILES.includes(name.toLowerCase()));
  if (foreign && !present.includes(MARK)) {
    throw new InputError(`${join(folder, foreign)} is in the way, and essaim did not write it. Choose another folder.`);
  }
}

/** Writes the measures, the curves, a TREC run for each system and any tuned settings. Gives the files' names. */
export async function saveEvaluation(
  folder: string,
  evaluation: RetrievalEvaluation,
  tuned?: TunedSettings,
): Promise<string[]> {
  checkEvaluationFolder(folder);
  const files = new Map([
    ['measures.csv', evaluationCsv(evaluation)],
    ['curves.svg', await recallPrecisionSvg(evaluation)],
    ...evaluation.systems.map((system) => [`${system.name}.run`, trecRun(system)] as const),
  ]);
  if (tuned) files.set('settings.json', formatTunedSettings(tuned));
  writeWhole(join(folder, MARK), '');
  for (const [name, content] of files) writeWhole(join(folder, name), content);
  // A run left from an earlier evaluation would pass for one of this.
  for (const name of RUN_FILES) if (!files.has(name)) rmSync(join(folder, name), { force: true });
  return [...files.keys()];
}
