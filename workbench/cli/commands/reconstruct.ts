import type { Argv } from 'yargs';

export function reconstructCommands(cli: Argv): Argv {
  return cli;
}
