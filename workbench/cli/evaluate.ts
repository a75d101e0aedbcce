import { loadWith } from '../catalogue/text-file.node.ts';
import { type EvaluationOptions, evaluateRetrieval } from '../retrieval/evaluation/evaluate.ts';
import { evaluationCsv, evaluationText } from '../retrieval/evaluation/evaluation-report.ts';
import { loadTestCollection } from '../retrieval/evaluation/load.node.ts';
import { checkEvaluationFolder, saveEvaluation } from '../retrieval/evaluation/save.node.ts';
import type { PairingOptions } from '../retrieval/evaluation/test-collection.ts';
import { parseTunedSettings, tuneRetrieval } from '../retrieval/evaluation/tuning.ts';
import type { ThesaurusMethod } from '../thesaurus/settings.ts';
import type { CatalogueArguments } from './catalogue-options.ts';
import { note, output, outputJson, progressBar, warn } from './terminal.ts';

interface EvaluateArguments extends CatalogueArguments, EvaluationOptions, PairingOptions {
  readonly queries: string;
  readonly judgements: string;
  readonly method?: readonly ThesaurusMethod[];
  readonly tune?: boolean;
  readonly settings?: string;
  readonly out?: string;
  readonly format: string;
}

export async function evaluate(argv: EvaluateArguments): Promise<void> {
  const options = { ...argv, methods: argv.method, onNote: note, onProgress: progressBar() };
  if (argv.out !== undefined) checkEvaluationFolder(argv.out);
  const given = argv.settings === undefined ? undefined : loadWith(argv.settings, parseTunedSettings);
  const test = loadTestCollection(argv, options);
  const chosen = argv.tune ? tuneRetrieval(test, options) : undefined;
  const evaluation = await evaluateRetrieval(test, { ...options, tuned: chosen ?? given });

  if (argv.format === 'json') {
    // Whole rankings belong in the run files.
    const systems = evaluation.systems.map((system) => ({
      ...system,
      answers: system.answers.map(({ ranking: _, ...rest }) => rest),
    }));
    outputJson({ ...evaluation, systems });
  } else output(argv.format === 'csv' ? evaluationCsv(evaluation) : evaluationText(evaluation));
  if (argv.format === 'csv')
    for (const { name, cause } of evaluation.refused) warn(`${name} was not measured. ${cause}`);
  if (chosen)
    warn(
      'The settings were chosen on these same queries, so the gains are too high. Try them on others with --settings.',
    );
  if (argv.out !== undefined)
    note(`Wrote in ${argv.out}: ${(await saveEvaluation(argv.out, evaluation, chosen)).join(', ')}.`);
}
