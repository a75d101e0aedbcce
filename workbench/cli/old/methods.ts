import type { Argv } from 'yargs';
import { CLUSTERED_OBJECTS, THESAURUS_DEFAULTS, THESAURUS_FORMATS } from '../../thesaurus/settings.ts';
import { forceOption, singleOption, withCatalogue } from '../catalogue-options.ts';
import { withMethod } from '../method-options.ts';
import { numberOption, numbersOption } from '../number-option.ts';

const work = () => import('../thesaurus.ts');

const METHOD_GROUP = ['method', 'cutoff', 'measure'];

const of = {
  ...singleOption('of', 'What is grouped into classes', CLUSTERED_OBJECTS),
  defaultDescription: THESAURUS_DEFAULTS.of,
};
const out = singleOption('out', 'Write the result to this file');
const formatOption = <Format extends string>(formats: readonly Format[]) => ({
  ...singleOption('format', 'How the result is written', formats),
  defaultDescription: "text, or by --out's extension",
});
const outputOptions = {
  format: formatOption(THESAURUS_FORMATS),
  out,
  force: forceOption,
  base: { ...singleOption('base', 'skos: what every IRI starts with'), defaultDescription: 'urn:essaim:' },
  save: singleOption('save', 'Also keep the thesaurus and its documents in this file, for "essaim update"'),
};

export function methodsCommands(cli: Argv): Argv {
  return cli
    .command(
      'thesaurus <catalogue>',
      'Build a thesaurus by any method of the thesis, at any size',
      (command) =>
        withMethod(withCatalogue(command.group([...METHOD_GROUP, 'of'], 'Classes:')))
          .options({
            of,
            ...outputOptions,
            sweep: { describe: 'Try a series of cutoffs, and suggest one', type: 'boolean' },
            cutoffs: {
              ...numbersOption('cutoffs', 'The cutoffs of the sweep', { min: 0, max: 1 }),
              defaultDescription: '0.5 to 0.9 in steps of 0.05',
            },
          })
          .example('$0 thesaurus data/examples/catalogue.csv', 'Classes of keywords')
          .example('$0 thesaurus catalogue.csv --sweep', 'Find the zone of stability')
          .example('$0 thesaurus catalogue.csv --out thesaurus.ttl', 'Write SKOS')
          .example('$0 thesaurus catalogue.csv --out tree.svg', 'Draw the single-link tree'),
      async (argv) => (await work()).thesaurus(argv),
    )
    .command(
      'update <saved> [catalogue]',
      'Add documents to a saved thesaurus, drop some, or recluster it',
      (command) =>
        withMethod(
          withCatalogue(
            command
              .positional('saved', {
                describe: 'A file from "essaim thesaurus --save"',
                type: 'string',
                demandOption: true,
              })
              .group(METHOD_GROUP, 'With --recluster (a setting that is not given stays as saved):'),
          ).positional('catalogue', { describe: 'The documents to add', type: 'string' }),
        )
          .options({
            drop: {
              describe: 'The id of a document to drop (repeatable)',
              type: 'string',
              array: true,
              requiresArg: true,
            },
            recluster: { describe: 'Then cluster everything again, from the previous classes', type: 'boolean' },
            ...outputOptions,
          })
          .example('$0 update saved.json new.csv --save saved.json', 'Add documents, and keep the result')
          .example('$0 update saved.json --recluster --method dattola', 'Refine the saved classes'),
      async (argv) => (await work()).update(argv),
    )
    .command(
      'stability <catalogue>',
      'Measure how the classes move when documents or descriptors are added or dropped',
      (command) =>
        withMethod(withCatalogue(command.group([...METHOD_GROUP, 'of'], 'Classes:')))
          .options({
            of,
            shares: {
              ...numbersOption('shares', 'The shares of the data to change', { min: 0, max: 1 }),
              defaultDescription: '0.05,0.1,0.2',
            },
            trials: {
              ...numberOption('trials', 'Trials of each experiment', { min: 1, max: 1000, whole: true }),
              defaultDescription: '5',
            },
            format: formatOption(['text', 'json', 'csv'] as const),
            out,
            force: forceOption,
          })
          .example('$0 stability data/examples/catalogue.csv --method clumps', 'How far clumps move'),
      async (argv) => (await work()).stability(argv),
    );
}
