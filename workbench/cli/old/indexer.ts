import type { Argv } from 'yargs';
import { FIND_DEFAULTS, INDEX_DEFAULTS, INDEX_FORMATS, INDEX_LIMITS, LANGUAGES } from '../../indexer/settings.ts';
import { forceOption, singleOption } from '../catalogue-options.ts';
import { numberOption, numbersOption } from '../number-option.ts';

const count = (name: string, describe: string, usual: number, max: number) => ({
  ...numberOption(name, describe, { min: 1, max, whole: true }),
  defaultDescription: String(usual),
});

const store = { ...singleOption('store', 'The store that "essaim index --store" made'), demandOption: true } as const;
const words = (describe: string) =>
  ({ describe, type: 'string', array: true, demandOption: true, default: undefined }) as const;

export function indexerCommands(cli: Argv): Argv {
  return cli
    .command(
      'index <paths..>',
      'Index documents by pairs of terms, with the method of 2008',
      (command) =>
        command
          .positional('paths', words('Markdown, HTML, Word or text files in French or English, or folders of them'))
          .group(['pairs', 'keywords', 'strict', 'language', 'ontology', 'reduction', 'queries'], 'Method:')
          .group(['store', 'remove', 'drop-ontology'], 'Store:')
          .options({
            pairs: count('pairs', 'Pairs kept for each paragraph', INDEX_DEFAULTS.pairs, INDEX_LIMITS.pairs),
            keywords: count('keywords', 'Keywords for each document', INDEX_DEFAULTS.keywords, INDEX_LIMITS.keywords),
            strict: { describe: "The paper's rule: every pair holds a salient term", type: 'boolean' },
            language: { ...singleOption('language', 'Of every document', LANGUAGES), defaultDescription: 'detected' },
            ontology: singleOption('ontology', 'A SKOS thesaurus, in Turtle or RDF/XML'),
            reduction: {
              ...numberOption('reduction', 'Divides the value of closeness in the ontology', { min: 1 }),
              defaultDescription: String(INDEX_DEFAULTS.reduction),
            },
            queries: { ...singleOption('queries', "A file of users' queries, one a line"), conflicts: 'store' },
            store: singleOption('store', 'Keep the index in this SQLite file, and read only what has changed'),
            remove: { describe: 'Take these documents out of the store', type: 'boolean', implies: 'store' },
            'drop-ontology': {
              describe: 'Take the ontology out of the store',
              type: 'boolean',
              implies: 'store',
              conflicts: 'ontology',
            },
            format: {
              ...singleOption('format', 'csv is a catalogue of titles and keywords', INDEX_FORMATS),
              defaultDescription: "text, or by --out's extension",
            },
            explain: { describe: "Show the paper's tables for each document", type: 'boolean' },
            out: singleOption('out', 'Write the result to this file'),
            force: forceOption,
            threads: { ...count('threads', 'How many cores to use', 0, 64), defaultDescription: 'all, up to 8' },
          })
          .example('$0 index data/examples/documents', 'The best pairs of each paragraph')
          .example('$0 index notes --out catalogue.csv', 'A catalogue for "essaim run"')
          .example('$0 index notes --store notes.db', 'A store for "essaim find"')
          .example('$0 index notes --ontology thesaurus.ttl', 'Pairs that a thesaurus backs')
          .example('$0 index report.docx --explain', 'Every step of the method'),
      async (argv) => (await import('../index-documents.ts')).indexDocuments(argv),
    )
    .command(
      'find <query..>',
      'Find paragraphs in an index store, which learns from the query',
      (command) =>
        command
          .positional('query', words('A few terms'))
          .options({
            store,
            top: count('top', 'Paragraphs to show', FIND_DEFAULTS.limit, 10_000),
            choose: {
              ...numbersOption('choose', 'Record the query for these results only, such as "1 3"', {
                min: 1,
                whole: true,
              }),
              defaultDescription: 'the fullest matches',
            },
            record: {
              describe: 'Record the query; --no-record leaves the store as it is',
              type: 'boolean',
              default: true,
            },
            format: {
              ...singleOption('format', 'How the result is written', ['text', 'json']),
              defaultDescription: 'text',
            },
          })
          .example('$0 find "reine essaim" --store notes.db', 'Ranked paragraphs, with their titles')
          .example('$0 find "reine essaim" --store notes.db --choose 2', 'The second result was the useful one'),
      async (argv) => (await import('../index-store.ts')).find(argv),
    )
    .command(
      'map <term..>',
      "Draw the semantic map of a store's pairs around a term",
      (command) =>
        command
          .positional('term', words('The term at the centre'))
          .options({
            store,
            neighbours: count('neighbours', 'Terms drawn next to it', FIND_DEFAULTS.neighbours, 100),
            format: {
              ...singleOption('format', 'How the result is written', ['svg', 'json']),
              defaultDescription: 'svg',
            },
            out: singleOption('out', 'Write the map to this file'),
            force: forceOption,
          })
          .example('$0 map cire --store notes.db --out cire.svg', 'The terms paired with "cire", and theirs'),
      async (argv) => (await import('../index-store.ts')).map(argv),
    );
}
