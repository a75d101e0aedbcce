import yargs from 'yargs';
import manifest from '../../package.json' with { type: 'json' };
import { addCommand } from './command.ts';
import { COMMANDS, overview } from './commands.ts';
import { reportFailure, UsageError } from './failure.ts';
import { output } from './terminal.ts';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});
process.stderr.on('error', () => undefined);

interface Internals {
  getInternalMethods(): { getUsageInstance(): { cacheHelpMessage(): void } };
}

async function main(words: string[]): Promise<void> {
  const [name = '--help'] = words;
  if (['--help', '-h', 'help'].includes(name) && words.length < 2) {
    process.exitCode = words.length > 0 ? 0 : 2;
    return output(overview());
  }
  const cli = yargs(words)
    .scriptName('essaim')
    .locale('en')
    .updateStrings({
      'Not enough non-option arguments: got %s, need at least %s': {
        one: 'An argument is missing: %s given, %s needed.',
        other: 'An argument is missing: %s given, %s needed.',
      },
    } as never)
    .version(manifest.version)
    .alias('help', 'h')
    .parserConfiguration({
      'greedy-arrays': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'dot-notation': false,
    })
    .strict()
    .recommendCommands()
    .demandCommand(1, 'Name a command.')
    .wrap(Math.min(110, process.stdout.columns ?? 110))
    .fail((message, error) => {
      throw message ? new UsageError(message) : error;
    });
  // yargs would lay the whole help out on every run, in case of a failure that we report without it.
  (cli as unknown as Internals).getInternalMethods().getUsageInstance().cacheHelpMessage = () => undefined;
  const asked = words.find((word) => COMMANDS.has(word));
  for (const [other, [summary, load]] of COMMANDS) {
    // Without a command, yargs needs only the names, to suggest the nearest.
    if (asked === undefined) cli.command(other, summary);
    else if (other === asked) addCommand(cli, other, summary, (await load()).default);
  }
  await cli.parseAsync();
}

main(process.argv.slice(2)).catch(reportFailure);
