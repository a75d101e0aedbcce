import type { Argv } from 'yargs';
import { THESIS_PARTS } from '../../study/replay/chapter/parts.ts';
import { THESAURUS_DEFAULTS } from '../../thesaurus/settings.ts';
import { singleOption, withReadingOptions } from '../catalogue-options.ts';
import { numberOption } from '../number-option.ts';

export function studyCommands(cli: Argv): Argv {
  return cli.command(
    'replay [part] [section]',
    "Replay the thesis's experiments, and compare every printed figure",
    (command) =>
      withReadingOptions(
        command
          .positional('part', {
            describe: `One part, printed beside computed: ${Object.keys(THESIS_PARTS).join(', ')}. Or 2008, for the paper`,
            type: 'string',
          })
          .positional('section', { describe: 'After 2008, one section of the paper', type: 'string' })
          .options({
            format: {
              ...singleOption('format', 'How the result is written', ['text', 'json', 'csv'] as const),
              defaultDescription: 'text',
            },
            out: singleOption('out', 'Write the HTML report, figures, CSV tables and listings to this folder'),
            'as-printed': { describe: 'Keep the defects of the printed listing', type: 'boolean' },
            arithmetic: {
              ...singleOption('arithmetic', 'How the machine reads decimals and computes', [
                'truncated',
                'rounded',
                'ieee',
              ] as const),
              defaultDescription: 'truncated',
            },
            thorough: {
              describe: 'Put every shipped fit through ASTER, not only the principal three',
              type: 'boolean',
            },
            on: singleOption('on', 'Run the same study on this catalogue'),
            cutoff: {
              ...numberOption('cutoff', 'With --on: the cutoff of the thesaurus that completes the documents', {
                min: 0.01,
                max: 1,
              }),
              defaultDescription: String(THESAURUS_DEFAULTS.cutoff),
            },
            sensitivity: {
              describe: 'Count the figures that change as printed, and with other arithmetic',
              type: 'boolean',
            },
            anomaly: { describe: "Search for what produced section V.4's impossible figures", type: 'boolean' },
          })
          .group(['on', 'cutoff', 'sensitivity', 'anomaly'], 'Past 1975:'),
      )
        .example('$0 replay', 'Which figures come out')
        .example('$0 replay V.6', 'One table, with the reason for each emendation')
        .example('$0 replay --out report', 'The whole report')
        .example('$0 replay --on data/examples/catalogue.csv', 'The same study on a catalogue')
        .example('$0 replay 2008', "The 2008 paper's worked example"),
    async (argv) => (await import('../replay.ts')).replay(argv),
  );
}
