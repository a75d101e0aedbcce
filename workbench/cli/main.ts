#!/usr/bin/env node
import yargs from 'yargs';
import manifest from '../../package.json' with { type: 'json' };
import { indexerCommands } from './commands/indexer.ts';
import { inspectCommands } from './commands/inspect.ts';
import { machineCommands } from './commands/machine.ts';
import { methodsCommands } from './commands/methods.ts';
import { reconstructCommands } from './commands/reconstruct.ts';
import { retrievalCommands } from './commands/retrieval.ts';
import { roomCommands } from './commands/room.ts';
import { studyCommands } from './commands/study.ts';
import { reportFailure, UsageError } from './failure.ts';

const commandGroups = [
  machineCommands,
  inspectCommands,
  roomCommands,
  studyCommands,
  reconstructCommands,
  methodsCommands,
  retrievalCommands,
  indexerCommands,
];

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});
process.stderr.on('error', () => undefined);

const cli = yargs(process.argv.slice(2))
  .scriptName('essaim')
  .usage("$0 <command>\n\nGabriel Vangheluwe's 1975 thesaurus programs, on a simulated Siemens 4004.")
  .locale('en')
  .updateStrings({
    'Not enough non-option arguments: got %s, need at least %s': {
      one: 'An argument is missing: %s given, %s needed.',
      other: 'An argument is missing: %s given, %s needed.',
    },
  } as never)
  .version(manifest.version)
  .alias('help', 'h')
  .parserConfiguration({ 'greedy-arrays': false, 'parse-positional-numbers': false })
  .strict()
  .recommendCommands()
  .demandCommand(1, 'Name a command.')
  .wrap(Math.min(110, process.stdout.columns ?? 110))
  .fail((message, error) => {
    throw message ? new UsageError(message) : error;
  });

try {
  await commandGroups
    .reduce((withCommands, add) => add(withCommands), cli as Parameters<typeof machineCommands>[0])
    .parseAsync();
} catch (error) {
  reportFailure(error);
}
