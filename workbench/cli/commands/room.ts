import type { Argv } from 'yargs';

export function roomCommands(cli: Argv): Argv {
  return cli;
}
