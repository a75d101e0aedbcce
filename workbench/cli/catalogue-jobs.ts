import { join } from 'node:path';
import { checkReplaceable } from '../files/overwrite.node.ts';
import { writeWhole } from '../files/write-file.node.ts';
import { type Decks, type PunchOptions, punchDecks, runCatalogue } from '../jobs/catalogue-run.ts';
import { KEYWORD_COLUMNS } from '../jobs/limits.ts';
import type { ThesaurusOptions } from '../thesaurus/settings.ts';
import { type CatalogueArguments, openCatalogue } from './catalogue-options.ts';
import { type JobArguments, outputListing, supervise } from './job-output.ts';
import { checkTuning } from './method-options.ts';
import { note, output, outputJson, printable } from './terminal.ts';

interface PunchArguments extends CatalogueArguments, Pick<PunchOptions, 'weight'> {
  readonly severityX?: number;
  readonly severityY?: number;
  readonly cutoff?: readonly number[];
  readonly ask?: readonly string[];
}

const punchOptionsOf = ({ cutoff, ask, weight, severityX: x, severityY: y }: PunchArguments): PunchOptions => ({
  cutoffs: cutoff,
  questions: ask,
  weight,
  x,
  y,
});

/** Each line starts with a blank, which is also its carriage control. */
function keyText({ key }: Decks): string {
  const lines = key.map(({ label, keyword }) => ` ${label.padEnd(KEYWORD_COLUMNS)}  ${printable(keyword)}\n`);
  return key.length > 0 ? ` \n Keywords that the cards show numbered or transliterated:\n${lines.join('')}` : '';
}

export async function run(argv: PunchArguments & JobArguments & Omit<ThesaurusOptions, 'cutoff'>): Promise<void> {
  checkTuning({ ...argv, cutoff: undefined });
  const collection = await openCatalogue(argv);
  const isAsters =
    (argv.method ?? 'cliques') === 'cliques' && argv.measure !== 'tanimoto' && argv.frequent === undefined;
  const thesaurus = isAsters ? undefined : { ...argv, cutoff: undefined };
  await supervise(argv, (options) => {
    const { report, decks, listing, aster, search } = runCatalogue(collection, {
      ...options,
      ...punchOptionsOf(argv),
      thesaurus,
    });
    outputListing(listing, argv);
    if (argv.format === 'json') outputJson(report);
    else output(keyText(decks));
    return { steps: [aster, search], defects: report.defects };
  });
}

export async function punch(argv: PunchArguments & { readonly out: string; readonly force?: boolean }): Promise<void> {
  const decks = punchDecks(await openCatalogue(argv), punchOptionsOf(argv));
  const files = (['aster', 'search'] as const).map((name) => ({
    path: join(argv.out, `${name}.deck`),
    deck: decks[name],
  }));
  // Decks are there to be edited, so one that differs may hold the user's work.
  for (const { path, deck } of files) checkReplaceable(path, deck, argv.force);
  for (const { path, deck } of files) writeWhole(path, deck);
  note(`Wrote ${files.map(({ path }) => path).join(' and ')}.`);
  output(keyText(decks));
}
