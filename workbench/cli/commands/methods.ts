import type { Argv } from 'yargs';

export function methodsCommands(cli: Argv): Argv {
  return cli;
}
