import type { Argv } from 'yargs';
import { DEFAULTS, QUERY_NUMBERS, SEARCHES, TRANSFORMS } from '../../retrieval/options.ts';
import { THESAURUS_METHODS } from '../../thesaurus/settings.ts';
import { singleOption, withCatalogue } from '../catalogue-options.ts';
import { cutoffOption, measureOption, methodOption, withTuning } from '../method-options.ts';
import { numberOption } from '../number-option.ts';

/** The library applies the defaults. */
const orElse = <Option>(option: Option, value: string | number) => ({ ...option, defaultDescription: String(value) });

const questionOptions = {
  cutoff: cutoffOption,
  measure: measureOption,
  transform: orElse(
    singleOption(
      'transform',
      "Add the keywords of the question's classes, or describe everything by classes",
      TRANSFORMS,
    ),
    DEFAULTS.transform,
  ),
  weighting: orElse(
    numberOption('weighting', "The thesis's weighting: 1 to 8 for terms, 1 to 4 for classes (docs/retrieval.md)", {
      min: 1,
      max: 8,
      whole: true,
    }),
    `${DEFAULTS.weighting.terms} for terms, ${DEFAULTS.weighting.classes} for classes`,
  ),
  weight: orElse(
    numberOption('weight', 'Weighting 2: an asked keyword weighs this, an added one 1', { min: 1, max: 1000 }),
    DEFAULTS.weight,
  ),
};

const searchOptions = {
  search: orElse(singleOption('search', 'Which documents are compared with the question', SEARCHES), DEFAULTS.search),
  open: orElse(
    numberOption('open', 'centroids, two-level: clusters to open at each level', { min: 1, whole: true }),
    DEFAULTS.open,
  ),
  'cluster-cutoff': orElse(
    numberOption('cluster-cutoff', 'centroids, two-level: the cutoff of the clusters of documents', { min: 0, max: 1 }),
    DEFAULTS.clusterCutoff,
  ),
  'severity-x': orElse(
    numberOption('severity-x', 'broad: drop a node with fewer matches per keyword', { min: 0 }),
    DEFAULTS.severityX,
  ),
  'severity-y': orElse(
    numberOption('severity-y', 'broad: list a node with this many matches per document', { min: 0 }),
    DEFAULTS.severityY,
  ),
};

const format = {
  ...singleOption('format', 'How the result is written', ['text', 'json', 'csv'] as const),
  default: 'text' as const,
};

function withRetrieval<Before>(cli: Argv<Before>) {
  const options = cli
    .options({ ...questionOptions, ...searchOptions })
    .group(['method', ...Object.keys(questionOptions)], 'Using the thesaurus:')
    .group(Object.keys(searchOptions), 'Searching:');
  return withTuning(withCatalogue(options));
}

function askOptions(cli: Argv) {
  return withRetrieval(cli)
    .positional('question', {
      describe: '"keyword; keyword", or one keyword to an argument',
      type: 'string',
      array: true,
      demandOption: true,
      default: undefined,
    })
    .options({
      method: {
        ...methodOption,
        ...singleOption('method', methodOption.describe, [...THESAURUS_METHODS, 'none'] as const),
      },
      top: orElse(
        numberOption('top', 'How many documents to list; 0 lists all', { min: 0, whole: true }),
        DEFAULTS.top,
      ),
      format,
    })
    .example('$0 ask data/examples/catalogue.csv "information retrieval"', 'The ten best documents')
    .example('$0 ask books.csv "paging; disks" --search broad', 'Search down the tree, as in 1975');
}

function evaluateOptions(cli: Argv) {
  return withRetrieval(cli)
    .options({
      queries: { ...singleOption('queries', 'A SMART file, or a table of id and query'), demandOption: true },
      judgements: {
        ...singleOption('judgements', 'SMART or TREC judgements, or a table of query and document'),
        demandOption: true,
      },
      'query-numbers': singleOption(
        'query-numbers',
        'Whether judgements name a query by its id or its place',
        QUERY_NUMBERS,
      ),
      method: orElse(
        {
          describe: 'A method to measure (repeatable)',
          choices: THESAURUS_METHODS,
          array: true,
          requiresArg: true,
        } as const,
        'all',
      ),
      top: orElse(
        numberOption('top', 'How many documents count as the answer', { min: 1, max: 1000, whole: true }),
        DEFAULTS.top,
      ),
      tune: { describe: "Choose each method's cutoff and weighting on these queries", type: 'boolean' },
      settings: singleOption('settings', 'Use the settings.json that --tune --out wrote'),
      out: singleOption('out', 'A folder for the curves, the measures and TREC run files'),
      format,
    })
    .conflicts('tune', ['settings', 'cutoff', 'frequent', 'transform', 'weighting', 'weight'])
    .conflicts('settings', ['cutoff', 'measure', 'frequent', 'transform', 'weighting', 'weight'])
    .example('$0 evaluate books.csv --queries q.csv --judgements j.csv', 'What each method gains');
}

export function retrievalCommands(cli: Argv): Argv {
  return cli
    .command(
      'ask <catalogue> <question..>',
      'Rank the documents for a question, helped by the thesaurus',
      askOptions,
      async (argv) => (await import('../ask.ts')).ask(argv),
    )
    .command(
      'evaluate <catalogue>',
      'Measure recall and precision with and without a thesaurus',
      evaluateOptions,
      async (argv) => (await import('../evaluate.ts')).evaluate(argv),
    );
}
