import { rankedAnswerCsv, rankedAnswerText } from '../retrieval/answer-report.ts';
import { type AskOptions, askCatalogue } from '../retrieval/ask.ts';
import { type CatalogueArguments, openCatalogue } from './catalogue-options.ts';
import { output, outputJson, printable, progressBar } from './terminal.ts';

type AskArguments = CatalogueArguments & AskOptions & { readonly question: string; readonly format: string };

export async function ask(argv: AskArguments): Promise<void> {
  const answer = askCatalogue(await openCatalogue(argv), argv.question, { ...argv, onProgress: progressBar() });
  if (argv.format === 'json') outputJson(answer);
  else output(argv.format === 'csv' ? rankedAnswerCsv(answer) : printable(rankedAnswerText(answer)));
}
