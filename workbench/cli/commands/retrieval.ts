import type { Argv } from 'yargs';

export function retrievalCommands(cli: Argv): Argv {
  return cli;
}
