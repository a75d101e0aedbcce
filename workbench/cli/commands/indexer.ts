import type { Argv } from 'yargs';

export function indexerCommands(cli: Argv): Argv {
  return cli;
}
