import type { Argv } from 'yargs';

export function machineCommands(cli: Argv): Argv {
  return cli;
}
