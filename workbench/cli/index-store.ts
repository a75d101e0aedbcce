/** The work of `essaim find` and `essaim map`. */
import { counted, quoted } from '../catalogue/spelling.ts';
import { type FindOptions, findParagraphs } from '../indexer/store/find.node.ts';
import { semanticMap } from '../indexer/store/neighbours.node.ts';
import { semanticMapSvg } from '../indexer/views/map.ts';
import { foundReport } from '../indexer/views/text.ts';
import { UsageError } from './failure.ts';
import { checkOut, deliver } from './index-output.ts';
import { note, output, outputJson, printable } from './terminal.ts';

interface StoreArguments {
  readonly store: string;
  readonly format?: string;
}

export async function find(
  argv: StoreArguments & FindOptions & { readonly query?: readonly string[]; readonly top?: number },
): Promise<void> {
  if (argv.choose && !argv.record) throw new UsageError('--choose records the query, and --no-record forbids that.');
  const result = await findParagraphs(argv.store, argv.query?.join(' ') ?? '', { ...argv, limit: argv.top });
  if (argv.format === 'json') return outputJson(result);
  if (result.paragraphs.length === 0) return note(`No paragraph holds a word of ${quoted(result.query)}.`);
  output(printable(foundReport(result.paragraphs, result.words.length)));
  if (argv.record) note(`\nRecorded the query for ${counted(result.chosen.length, 'document')}.`);
  for (const path of result.rescored) note(`Scored ${path} again with its queries.`);
}

interface MapArguments extends StoreArguments {
  readonly term?: readonly string[];
  readonly neighbours?: number;
  readonly out?: string;
  readonly force?: boolean;
}

export async function map(argv: MapArguments): Promise<void> {
  const { store, term = [], neighbours, format, out } = argv;
  checkOut(out, [store]);
  const around = await semanticMap(store, term.join(' '), neighbours);
  await deliver([format === 'json' ? `${JSON.stringify(around)}\n` : semanticMapSvg(around)], argv);
}
