import type { Argv } from 'yargs';
import { forceOption, singleOption } from '../catalogue-options.ts';
import { numberOption } from '../number-option.ts';

export function roomCommands(cli: Argv): Argv {
  return cli.command(
    'room',
    'Watch the 1975 programs at work, in a browser',
    (command) =>
      command
        .options({
          out: singleOption('out', 'Write the page as one HTML file, instead of serving it'),
          force: { ...forceOption, implies: 'out' },
          port: {
            ...numberOption('port', 'The port to serve on', { min: 1, max: 65_535, whole: true }),
            defaultDescription: 'any free one',
            conflicts: 'out',
          },
        })
        .example('$0 room', 'Serve the page to this computer, and print its address')
        .example('$0 room --out room.html', 'A file that works from disk, offline'),
    async (argv) => (await import('../room.ts')).room(argv),
  );
}
