import type { Argv } from 'yargs';

export function studyCommands(cli: Argv): Argv {
  return cli;
}
