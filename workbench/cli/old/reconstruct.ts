import type { Argv } from 'yargs';
import { RECONSTRUCTION_DEFAULTS, RECONSTRUCTION_RANGES } from '../../study/reconstruct/options.ts';
import { singleOption } from '../catalogue-options.ts';
import { numberOption } from '../number-option.ts';

export function reconstructCommands(cli: Argv): Argv {
  return cli.command(
    'reconstruct <collection>',
    "Search for a collection that agrees with the thesis's tables",
    (command) =>
      command
        .positional('collection', {
          describe: 'I is numerical analysis and algebra, II statistics, III languages and operating systems',
          type: 'string',
          choices: ['I', 'II', 'III'] as const,
          coerce: (typed: string) => typed.toUpperCase(),
          demandOption: true,
        })
        .options({
          out: {
            ...singleOption('out', 'The folder for aster.deck, search.deck and manifest.json'),
            demandOption: true,
          },
          seed: {
            ...numberOption('seed', 'The same seed gives the same collection', RECONSTRUCTION_RANGES.seed),
            defaultDescription: String(RECONSTRUCTION_DEFAULTS.seed),
          },
          effort: {
            ...numberOption(
              'effort',
              'Settle for the nearest fit after this many million proposals',
              RECONSTRUCTION_RANGES.effort,
            ),
            defaultDescription: String(RECONSTRUCTION_DEFAULTS.effort),
          },
        })
        .example('$0 reconstruct II --seed 7 --out fit', 'Write the decks of one collection that fits')
        .example('$0 reconstruct I --effort 20 --out rough', 'Stop early, and say what is still unmet'),
    async (argv) => (await import('../reconstruct.ts')).reconstruct(argv),
  );
}
