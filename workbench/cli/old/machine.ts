import type { Argv } from 'yargs';
import { SEARCH_DEFAULTS } from '../../jobs/limits.ts';
import { THESAURUS_DEFAULTS } from '../../thesaurus/settings.ts';
import { singleOption, withCatalogue } from '../catalogue-options.ts';
import { measureOption, methodOption, withTuning } from '../method-options.ts';
import { numberOption, numbersOption } from '../number-option.ts';
import { withWatching } from '../watch-options.ts';

const listingFormat = <const Format extends string>(describe: string, choices: readonly Format[]) =>
  ({ ...singleOption('format', describe, choices), default: choices[0] }) as const;

const asPrinted = { describe: 'Keep the defects of the printed listing', type: 'boolean' } as const;

const stepLimit = {
  describe: 'Refuse a job that would keep CLIMAX very long; --no-step-limit runs it',
  type: 'boolean',
  default: true,
} as const;

const driverOptions = {
  'keyword-tree': { describe: 'Also draw the dendrogram of the keywords', type: 'boolean' },
  'complete-documents': { describe: 'Complete each document by the thesaurus before the search', type: 'boolean' },
} as const;

const punchOptions = {
  cutoff: {
    ...numbersOption(
      'cutoff',
      'The least cosine that links two keywords. Of several, as in 0.65,0.75, the first makes the thesaurus',
      {
        min: 0,
        max: 1,
      },
    ),
    array: true,
    defaultDescription: String(THESAURUS_DEFAULTS.cutoff),
  },
  ask: { describe: 'A question, as "keyword; keyword" (repeatable)', type: 'string', array: true, requiresArg: true },
  weight: {
    ...numberOption('weight', 'Of your keywords, against 1 for those that the thesaurus adds', {
      min: 0,
      max: 32_767,
      whole: true,
    }),
    defaultDescription: String(SEARCH_DEFAULTS.weight),
  },
  'severity-x': {
    alias: 'x',
    ...numberOption('severity-x', 'Drop a cluster with fewer matches than this for each keyword asked', { min: 0 }),
    defaultDescription: String(SEARCH_DEFAULTS.x),
  },
  'severity-y': {
    alias: 'y',
    ...numberOption('severity-y', 'List a whole cluster that has this many matches for each document', { min: 0 }),
    defaultDescription: String(SEARCH_DEFAULTS.y),
  },
} as const;

function withDeck<Before>(cli: Argv<Before>) {
  return withWatching(cli)
    .positional('deck', { describe: 'A text file, one card to a line', type: 'string', demandOption: true })
    .options({
      pack: { ...singleOption('pack', 'The folder of the disk pack'), demandOption: true },
      'as-printed': asPrinted,
      check: {
        describe: 'Check the deck first; --no-check feeds the cards as they are',
        type: 'boolean',
        default: true,
      },
      format: listingFormat('text obeys the carriage control; asa keeps it in column 1', ['text', 'asa']),
    });
}

const jobs = () => import('../deck-jobs.ts');

export function machineCommands(cli: Argv): Argv {
  return cli
    .command(
      'run <catalogue>',
      'Run the 1975 programs on a catalogue',
      (command) =>
        withWatching(withTuning(withCatalogue(command)))
          .options({
            ...punchOptions,
            method: methodOption,
            measure: measureOption,
            ...driverOptions,
            'as-printed': asPrinted,
            'step-limit': stepLimit,
            format: listingFormat('The listing as text or with carriage control, or the results as JSON', [
              'text',
              'asa',
              'json',
            ]),
          })
          .example('$0 run books.csv --ask "clustering; graphs"', 'The thesaurus, the dendrogram and the answers')
          .example('$0 run books.csv --cutoff 0.65,0.75 --format json', 'The classes at two cutoffs'),
      async (argv) => (await import('../catalogue-jobs.ts')).run(argv),
    )
    .command(
      'punch <catalogue>',
      "Write a catalogue's card decks, to read and edit",
      (command) =>
        withCatalogue(command)
          .options({
            out: { ...singleOption('out', 'The folder for aster.deck and search.deck'), demandOption: true },
            ...punchOptions,
            force: { describe: 'Replace other decks in that folder', type: 'boolean' },
          })
          .example('$0 punch books.csv --ask "clustering" --out decks', 'Write decks/aster.deck and decks/search.deck'),
      async (argv) => (await import('../catalogue-jobs.ts')).punch(argv),
    )
    .command(
      'aster <deck>',
      'Run ASTER on a card deck: fill a pack and build its thesaurus',
      (command) =>
        withDeck(command)
          .option('step-limit', stepLimit)
          .example('$0 aster decks/aster.deck --pack pack', 'Print the listing and keep the disk in pack/'),
      async (argv) => (await jobs()).aster(argv),
    )
    .command(
      'search <deck>',
      'Run SEARCH on a card deck: draw the dendrogram and answer questions',
      (command) =>
        withDeck(command)
          .options(driverOptions)
          .example('$0 search decks/search.deck --pack pack', 'Search what ASTER left in pack/'),
      async (argv) => (await jobs()).search(argv),
    );
}
