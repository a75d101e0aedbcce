import type { Argv } from 'yargs';
import { singleOption } from '../catalogue-options.ts';

export function inspectCommands(cli: Argv): Argv {
  return cli.command(
    'dump [file] [records]',
    "List a pack's files, or show their records in hexadecimal and decoded",
    (command) =>
      command
        .positional('file', { describe: 'NFICH1 to NFICH9', type: 'string' })
        .positional('records', { describe: 'A record such as 3, or several as 3-7', type: 'string' })
        .options({
          pack: { ...singleOption('pack', 'The folder of the disk pack'), demandOption: true },
          format: { ...singleOption('format', 'To read, or as data', ['text', 'json']), default: 'text' as const },
        })
        .example('$0 dump --pack pack', 'The files that ASTER and SEARCH left in pack/')
        .example('$0 dump --pack pack NFICH6', 'The thesaurus, one line for each record')
        .example('$0 dump --pack pack NFICH5 3', "The third document's row, byte by byte and in keywords"),
    async (argv) => (await import('../dump.ts')).dump(argv),
  );
}
