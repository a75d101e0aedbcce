/** The work of `essaim thesaurus`, `update` and `stability`. */
import { extname } from 'node:path';
import { counted } from '../catalogue/spelling.ts';
import type { Collection } from '../core/collection.ts';
import { checkNotInput, checkReplaceable } from '../files/overwrite.node.ts';
import { writeWhole } from '../files/write-file.node.ts';
import { exportThesaurus } from '../thesaurus/export/export.ts';
import { stabilityCsv, stabilityText, sweepCsv, sweepText } from '../thesaurus/export/reports.ts';
import { sweepSvg } from '../thesaurus/export/sweep-plot.ts';
import { givenSettings, type ThesaurusFormat, type ThesaurusSettings } from '../thesaurus/settings.ts';
import { sweepCutoffs } from '../thesaurus/sweep.ts';
import { buildThesaurus, singleLinkTree, type Thesaurus } from '../thesaurus/thesaurus.ts';
import { loadThesaurus, saveThesaurus } from '../thesaurus/update/saved.node.ts';
import { measureStability, type StabilityOptions } from '../thesaurus/update/stability.ts';
import { reclusterThesaurus, updateThesaurus } from '../thesaurus/update/update.ts';
import { type CatalogueArguments, openCatalogue } from './catalogue-options.ts';
import { UsageError } from './failure.ts';
import { checkTuning } from './method-options.ts';
import { note, output, printable, progressBar } from './terminal.ts';

interface Arguments extends Partial<ThesaurusSettings>, Omit<CatalogueArguments, 'catalogue'> {
  readonly catalogue?: string;
  readonly saved?: string;
  readonly format?: ThesaurusFormat;
  readonly out?: string;
  readonly force?: boolean;
  readonly base?: string;
  readonly save?: string;
}

const FORMAT_OF_EXTENSION: Record<string, ThesaurusFormat> = {
  '': 'text',
  '.txt': 'text',
  '.json': 'json',
  '.csv': 'csv',
  '.ttl': 'skos',
  '.graphml': 'graphml',
  '.nwk': 'newick',
  '.newick': 'newick',
  '.svg': 'svg',
};

function formatOf({ format, out = '' }: Arguments): ThesaurusFormat {
  const chosen = format ?? FORMAT_OF_EXTENSION[extname(out).toLowerCase()];
  if (!chosen) throw new UsageError(`No format is known by the extension ${extname(out)}. Name one with --format.`);
  return chosen;
}

const checkOut = ({ out, catalogue, saved, save }: Arguments): void => checkNotInput(out, [catalogue, saved, save]);

/** `save` comes after the last check, so that a refusal changes no file. */
function deliver(result: string, argv: Arguments, save?: () => void): void {
  if (argv.out !== undefined) checkReplaceable(argv.out, result, argv.force);
  save?.();
  if (argv.out === undefined) output(process.stdout.isTTY ? printable(result) : result);
  else {
    writeWhole(argv.out, result);
    note(`Wrote ${argv.out}.`);
  }
}

type Reports<Result> = Partial<Record<ThesaurusFormat, (result: Result) => string | Promise<string>>>;

/** Checks the format before the work starts. */
async function report<Result>(argv: Arguments, make: () => Promise<Result>, reports: Reports<Result>): Promise<void> {
  const writers: Reports<Result> = { ...reports, json: (result) => `${JSON.stringify(result)}\n` };
  const write = writers[formatOf(argv)];
  if (!write)
    throw new UsageError(`This result can be written as ${Object.keys(writers).join(', ')}, not ${formatOf(argv)}.`);
  deliver(await write(await make()), argv);
}

function deliverThesaurus(collection: Collection, result: Thesaurus, argv: Arguments): void {
  const onProgress = progressBar();
  const keepsTree = argv.save !== undefined && result.settings.method === 'single-link';
  const tree = result.tree ?? (keepsTree ? singleLinkTree(collection, { ...result.settings, onProgress }) : undefined);
  const exported = exportThesaurus(collection, { ...result, tree }, formatOf(argv), { base: argv.base, onProgress });
  deliver(exported, argv, () => {
    if (argv.save === undefined) return;
    saveThesaurus(argv.save, collection, { ...result, tree });
    note(`Saved ${argv.save}.`);
  });
}

const isTree = (argv: Arguments): boolean => ['newick', 'svg'].includes(formatOf(argv));

function checkTreeMethod(argv: Arguments): void {
  if (!isTree(argv)) return;
  if ((argv.method ?? 'single-link') !== 'single-link' || argv.frequent !== undefined) {
    throw new UsageError(
      `The format ${formatOf(argv)} shows the single-link tree, so it takes no other --method and no --frequent.`,
    );
  }
}

function checkKeepsKeywords({ minFrequency = 1 }: Arguments): void {
  if (minFrequency > 1) {
    throw new UsageError(
      'A saved thesaurus takes no --min-frequency: later documents may make a rare keyword frequent.',
    );
  }
}

export async function thesaurus(
  argv: Arguments & CatalogueArguments & { readonly sweep?: boolean; readonly cutoffs?: readonly number[] },
): Promise<void> {
  checkOut(argv);
  checkTuning(argv);
  const options = { ...argv, onProgress: progressBar() };
  if (argv.sweep || argv.cutoffs) {
    if (argv.save !== undefined || argv.cutoff !== undefined) {
      throw new UsageError('A sweep takes neither --cutoff nor --save. List its cutoffs with --cutoffs.');
    }
    const sweep = async () => sweepCutoffs(await openCatalogue(argv), options);
    return report(argv, sweep, { text: sweepText, csv: sweepCsv, svg: sweepSvg });
  }
  checkTreeMethod(argv);
  if (argv.save !== undefined) checkKeepsKeywords(argv);
  const collection = await openCatalogue(argv);
  deliverThesaurus(
    collection,
    buildThesaurus(collection, isTree(argv) ? { ...options, method: 'single-link' } : options),
    argv,
  );
}

export async function update(
  argv: Arguments & { readonly saved: string; readonly drop?: readonly string[]; readonly recluster?: boolean },
): Promise<void> {
  const { catalogue, drop, recluster } = argv;
  checkOut(argv);
  checkTreeMethod(argv);
  checkKeepsKeywords(argv);
  if (!recluster && Object.keys(givenSettings(argv)).length > 0) {
    throw new UsageError('An update keeps the saved method and its settings. Add --recluster to change them.');
  }
  let { collection, thesaurus: result } = loadThesaurus(argv.saved);
  checkTuning(argv, result.settings);
  const onProgress = progressBar();
  const isChanged = catalogue !== undefined || drop !== undefined;
  if (isChanged) {
    const terms = argv.terms ?? (collection.texts && 'text');
    const add = catalogue === undefined ? undefined : await openCatalogue({ ...argv, catalogue, terms });
    const updated = updateThesaurus(collection, result, { add, drop, onProgress });
    ({ collection, thesaurus: result } = updated);
    const skipped = updated.skipped > 0 ? `, skipped ${counted(updated.skipped, 'document')} already there` : '';
    const examined = counted(updated.examined, result.settings.of.slice(0, -1));
    note(
      `Added ${counted(updated.added, 'document')}${skipped} and dropped ${updated.dropped}; classed ${examined} anew.`,
    );
  }
  if (recluster) result = reclusterThesaurus(collection, result, { ...argv, onProgress });
  deliverThesaurus(collection, result, argv);
  if ((isChanged || recluster) && argv.save === undefined)
    note(`${argv.saved} is unchanged. Add --save FILE to keep this result.`);
}

export function stability(argv: Arguments & CatalogueArguments & StabilityOptions): Promise<void> {
  checkOut(argv);
  checkTuning(argv);
  const measure = async () => measureStability(await openCatalogue(argv), { ...argv, onProgress: progressBar() });
  return report(argv, measure, { text: stabilityText, csv: stabilityCsv });
}
