import { catalogueFiles } from '../../catalogue/options.ts';
import { pick, refuseBeside } from '../../core/options/check.ts';
import { inputOption, switchOption } from '../../core/options/option.ts';
import { readText } from '../../files/read.node.ts';
import { toJson } from '../../report/json.ts';
import { tableCsv } from '../../report/table.ts';
import { EVALUATION } from '../../report/wording/evaluation.ts';
import { checkEvaluation, EVALUATION_OPTIONS, evaluateRetrieval } from '../../retrieval/evaluation/evaluate.ts';
import { evaluationText, measuresTable, withoutRankings } from '../../retrieval/evaluation/evaluation-report.ts';
import { readJudgedQueries } from '../../retrieval/evaluation/judged-queries.node.ts';
import { checkEvaluationFolder, saveEvaluation } from '../../retrieval/evaluation/save.node.ts';
import { buildTestCollection } from '../../retrieval/evaluation/test-collection.ts';
import { CHOSEN, parseTunedSettings, TUNE_OPTIONS, tuneRetrieval } from '../../retrieval/evaluation/tuning.ts';
import {
  MEASURED_OPTIONS,
  PAIRING_OPTIONS,
  SEARCH_OPTIONS,
  TEST_FILES,
  TRIAL_OPTIONS,
} from '../../retrieval/options.ts';
import { TUNING_HEADING, TUNING_OPTIONS } from '../../thesaurus/options.ts';
import { givenCatalogue, READING } from '../catalogue.ts';
import { command } from '../command.ts';
import { t, warn } from '../terminal.ts';

const { seed: _, ...METHOD_TUNING } = TUNING_OPTIONS;

export default command({
  positionals: { catalogue: catalogueFiles },
  options: {
    Measuring: { ...TEST_FILES, ...PAIRING_OPTIONS, ...TRIAL_OPTIONS },
    "The thesis's systems": {
      ...MEASURED_OPTIONS,
      ...SEARCH_OPTIONS,
      tune: switchOption("Choose each method's cutoff and weighting on these queries"),
      settings: inputOption('Use the settings.json that --tune --out wrote'),
    },
    [TUNING_HEADING]: METHOD_TUNING,
    ...READING,
  },
  output: { formats: ['text', 'json', 'csv'], folder: 'A folder for the curves, the measures and TREC run files' },
  examples: [
    ['books.csv --queries q.csv --judgements j.csv', 'How well each way of asking does'],
    ['books.csv --queries q.csv --judgements j.csv --tune --out results', "The same with each method's best settings"],
  ],
  async run(given, output) {
    refuseBeside(given, [...CHOSEN, 'settings'], 'tune');
    refuseBeside(given, [...CHOSEN, 'measure'], 'settings');
    checkEvaluation(pick(EVALUATION_OPTIONS, given));
    if (output.path !== undefined) checkEvaluationFolder(output.path, output.replacing);
    const saved = given.settings === undefined ? undefined : readText(given.settings, parseTunedSettings);
    const { queries, judgements, reading } = readJudgedQueries(given, given);
    const test = buildTestCollection(await givenCatalogue(given.catalogue, reading), queries, judgements, given);
    const chosen = given.tune ? tuneRetrieval(test, pick(TUNE_OPTIONS, given)) : undefined;
    const options = { ...given, ...(chosen && { measure: undefined }), tuned: chosen ?? saved };
    const evaluation = await evaluateRetrieval(test, pick(EVALUATION_OPTIONS, options));

    if (output.format === 'json') await output.write(toJson(withoutRankings(evaluation)));
    else
      await output.write(output.format === 'csv' ? tableCsv(measuresTable(evaluation)) : evaluationText(evaluation, t));
    for (const { name, detail } of evaluation.refused) warn(EVALUATION.notMeasured({ name, cause: detail }));
    if (chosen) warn(EVALUATION.tunedOnThese());
    if (output.path !== undefined)
      output.wroteFolder(await saveEvaluation(output.path, evaluation, chosen, output.replacing));
  },
});
