/** The work of `essaim index`. */
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { counted } from '../catalogue/spelling.ts';
import { InputError } from '../core/errors.ts';
import { decodeText } from '../files/text.ts';
import type { IndexedDocument } from '../indexer/document.ts';
import { explainFiles, type FolderOptions, indexFiles } from '../indexer/folders/index-files.node.ts';
import { type SkippedFile, skippedFile } from '../indexer/folders/list.node.ts';
import type { Ontology } from '../indexer/method/ontology.ts';
import { readOntology } from '../indexer/read/skos.ts';
import { INDEX_FORMATS, type IndexFormat } from '../indexer/settings.ts';
import { storedDocuments } from '../indexer/store/contents.node.ts';
import { removeFromStore, type StoreUpdate, updateStore } from '../indexer/store/update.node.ts';
import { indexCatalogueCsv } from '../indexer/views/catalogue.ts';
import { indexReport } from '../indexer/views/text.ts';
import { UsageError } from './failure.ts';
import { checkOut, deliver } from './index-output.ts';
import { complain, note, printable, progressBar } from './terminal.ts';

interface Arguments extends Omit<FolderOptions, 'ontology' | 'queries'> {
  readonly paths?: readonly string[];
  readonly ontology?: string;
  readonly queries?: string;
  readonly store?: string;
  readonly remove?: boolean;
  readonly dropOntology?: boolean;
  readonly format?: IndexFormat;
  readonly explain?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

type Documents = AsyncIterable<IndexedDocument>;

async function readAs<Content>(path: string, read: (text: string) => Content | Promise<Content>): Promise<Content> {
  try {
    return await read(decodeText(readFileSync(path)));
  } catch (error) {
    throw new InputError(`${path}: ${skippedFile(path, error).skipped}`);
  }
}

const queryLines = (text: string): string[] => text.split(/[\r\n]+/).filter((line) => line.trim() !== '');

async function* asText(documents: Documents): AsyncGenerator<string> {
  let gap = '';
  for await (const document of documents) {
    yield gap + printable(indexReport(document));
    gap = '\n';
  }
}

/** `rest` is read after the last document. */
async function* asJson(documents: Documents, rest: object): AsyncGenerator<string> {
  const opening = '{"documents":[';
  let before = opening;
  for await (const document of documents) {
    yield `${before}\n${JSON.stringify(document)}`;
    before = ',';
  }
  yield `${before === opening ? opening : ''}\n],${JSON.stringify(rest).slice(1)}\n`;
}

function reportSkipped({ path, skipped }: SkippedFile): void {
  complain(`${path}: skipped: ${skipped}`);
}

async function* readable(results: AsyncIterable<IndexedDocument | SkippedFile>, skipped: SkippedFile[]): Documents {
  for await (const result of results) {
    if (!('skipped' in result)) yield result;
    else reportSkipped(skipped[skipped.push(result) - 1]);
  }
}

function updateSummary(store: string, { added, changed, removed, unchanged, rescored }: StoreUpdate): string {
  const again = rescored > 0 ? `; ${rescored} scored again` : '';
  return printable(
    `${store}: ${added} added, ${changed} changed, ${removed} removed, ${unchanged} unchanged${again}.\n`,
  );
}

function onIgnored(count: number): void {
  if (count > 0) note(`Passed over ${counted(count, 'file')} of another kind than .md, .html, .docx or .txt.`);
}

export async function indexDocuments(argv: Arguments): Promise<void> {
  // Left alone, the host lets garbage pile up with the length of the run, though little stays alive.
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
  const { paths = [], store, out, explain } = argv;
  const format = argv.format ?? INDEX_FORMATS.find((name) => `.${name}` === extname(out ?? '').toLowerCase()) ?? 'text';
  if (explain && format === 'csv') throw new UsageError('--explain needs the text or the json format.');
  checkOut(out, [...paths, store, argv.ontology, argv.queries]);
  const progress = progressBar();
  if (store !== undefined && argv.remove) {
    const removed = await removeFromStore(store, paths, progress);
    const text = printable(`${store}: ${removed} removed.\n`);
    return deliver([format === 'json' ? `${JSON.stringify({ removed })}\n` : text], argv);
  }

  const ontology: Ontology | undefined =
    argv.ontology === undefined ? undefined : await readAs(argv.ontology, readOntology);
  const queries = argv.queries === undefined ? undefined : await readAs(argv.queries, queryLines);
  const options = { ...argv, ontology, queries, progress, onIgnored };
  const write = (documents: Documents, rest: object): Promise<void> =>
    deliver({ text: asText, json: asJson, csv: indexCatalogueCsv }[format](documents, rest), argv);

  let skipped: SkippedFile[] = [];
  if (store === undefined)
    await write(readable((explain ? explainFiles : indexFiles)(paths, options), skipped), { skipped });
  else {
    const update = await updateStore(store, paths, { ...options, ontology: argv.dropOntology ? null : ontology });
    skipped = update.skipped;
    skipped.forEach(reportSkipped);
    if (format === 'text' && !explain) await deliver([updateSummary(store, update)], argv);
    else {
      note(updateSummary(store, update).trimEnd());
      await write(storedDocuments(store, { paths, explain }), update);
    }
  }
  if (skipped.length > 0) throw new InputError(`${counted(skipped.length, 'file')} could not be read.`);
}
