import { hex } from '../../emulator/storage.ts';
import { listPackFiles } from '../jobs/inspect/pack-files.ts';
import { renderPackFiles, renderPackRecord, renderPackRecords } from '../jobs/inspect/record-text.ts';
import { decodePackFile, type PackRecord } from '../jobs/inspect/records.ts';
import { openPack } from '../jobs/pack/folder.node.ts';
import { FILE_NAMES, type Pack } from '../jobs/pack/pack.ts';
import { UsageError } from './failure.ts';
import { knownName } from './known-names.ts';
import { note, output, outputJson, printable } from './terminal.ts';

interface DumpArguments {
  readonly pack: string;
  readonly file?: string;
  readonly records?: string;
  readonly format: 'text' | 'json';
}

function rangeOf(typed: string): [first: number, last: number] {
  const [, first, last = first] =
    /^(\d+)(?:-(\d+))?$/.exec(typed.trim())?.map((digits) => digits && Number(digits)) ?? [];
  if (first && last && first <= last) return [first, last];
  throw new UsageError(`Give a record as a number from 1, or several as 3-7, not "${typed}".`);
}

const withBytes = ({ files }: Pack, record: PackRecord): PackRecord & { hex: string } => ({
  ...record,
  hex: Array.from(files[record.file].record(record.number).bytes, (byte) => hex(byte, 2)).join(''),
});

export function dump(argv: DumpArguments): void {
  const file =
    argv.file === undefined ? undefined : knownName('dump', argv.file.replace(/^\d$/, 'NFICH$&'), FILE_NAMES);
  const range = argv.records === undefined ? undefined : rangeOf(argv.records);
  const pack = openPack(argv.pack);
  const show = (data: () => unknown, text: () => string): void =>
    argv.format === 'json' ? outputJson(data()) : output(printable(text()));

  if (!file) {
    show(
      () => ({ label: pack.label, files: listPackFiles(pack) }),
      () => renderPackFiles(pack),
    );
    return;
  }
  const records = decodePackFile(pack, file, range);
  if (records.length === 0) note(`No record of ${file} has been written.`);
  show(
    () => records.map((record) => withBytes(pack, record)),
    () => (range ? records.map((record) => renderPackRecord(pack, record)).join('\n') : renderPackRecords(records)),
  );
}
