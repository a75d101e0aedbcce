import { matchQuestion } from '../catalogue/question.ts';
import { rankedAnswerCsv, rankedAnswerText } from '../retrieval/answer-report.ts';
import { type AskOptions, askCatalogue } from '../retrieval/ask.ts';
import { type CatalogueArguments, openCatalogue } from './catalogue-options.ts';
import { output, outputJson, printable, progressBar } from './terminal.ts';

type AskArguments = CatalogueArguments & AskOptions & { readonly question: readonly string[]; readonly format: string };

export async function ask(argv: AskArguments): Promise<void> {
  const collection = await openCatalogue(argv);
  // Typed without quotes, a keyword of several words comes as several arguments.
  const phrase = argv.question.join(' ');
  const question = matchQuestion(collection, phrase).unknown.length === 0 ? phrase : argv.question.join('; ');
  const answer = askCatalogue(collection, question, { ...argv, onProgress: progressBar() });
  if (argv.format === 'json') outputJson(answer);
  else output(argv.format === 'csv' ? rankedAnswerCsv(answer) : printable(rankedAnswerText(answer)));
}
