import type { Argv } from 'yargs';

export function inspectCommands(cli: Argv): Argv {
  return cli;
}
