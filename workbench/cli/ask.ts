import { matchQuestion } from '../catalogue/question.ts';
import { rankedAnswerCsv, rankedAnswerText } from '../retrieval/search/answer-report.ts';
import { type AskOptions, askCatalogue } from '../retrieval/search/ask.ts';
import { type CatalogueArguments, openCatalogue } from './catalogue-options.ts';
import { UsageError } from './failure.ts';
import { checkTuning, flagOf } from './method-options.ts';
import { output, outputJson, printable, progressBar } from './terminal.ts';

type AskArguments = CatalogueArguments & AskOptions & { readonly question: readonly string[]; readonly format: string };

const SEARCHES_READING = {
  open: ['centroids', 'two-level'],
  clusterCutoff: ['centroids', 'two-level'],
  severityX: ['broad'],
  severityY: ['broad'],
};

/** Refuses an option that the search would silently ignore. */
function checkSearch(argv: AskArguments): void {
  for (const [name, searches] of Object.entries(SEARCHES_READING)) {
    if (argv[name as keyof AskArguments] === undefined || searches.some((search) => search === argv.search)) continue;
    throw new UsageError(`--${flagOf(name)} needs --search ${searches.join(' or ')}.`);
  }
}

export async function ask(argv: AskArguments): Promise<void> {
  checkTuning(argv);
  checkSearch(argv);
  const collection = await openCatalogue(argv);
  // Typed without quotes, a keyword of several words comes as several arguments.
  const phrase = argv.question.join(' ');
  const question = matchQuestion(collection, phrase).unknown.length === 0 ? phrase : argv.question.join('; ');
  const answer = askCatalogue(collection, question, { ...argv, onProgress: progressBar() });
  if (argv.format === 'json') outputJson(answer);
  else output(argv.format === 'csv' ? rankedAnswerCsv(answer) : printable(rankedAnswerText(answer)));
}
