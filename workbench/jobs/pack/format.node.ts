/** A pack as the bytes of its files. docs/machine.md describes the format. */
import { crc32 } from 'node:zlib';
import { type DiskFile, DiskRecord, RECORD_OVERHEAD } from '../../../emulator/disk.ts';
import { InputError } from '../../core/errors.ts';
import { PACK } from '../../report/wording/jobs.ts';
import { emptyFiles, FILE_NAMES, type FileName, type Pack, type PackLabel } from './pack.ts';

const PACK_FORMAT = 1;
export const LABEL_FILE = 'label.json';

interface Contents {
  readonly label: PackLabel;
  readonly checksums: Record<FileName, number>;
}

const damaged = (name: string): InputError => new InputError(PACK.damaged({ name }));

function encodeFile(file: DiskFile): Uint8Array {
  const stride = RECORD_OVERHEAD + file.recordLength;
  const bytes = new Uint8Array(file.extent * stride);
  const view = new DataView(bytes.buffer);
  for (const [number, record] of file.records.entries()) {
    if (!record) continue;
    const start = (number - 1) * stride;
    view.setUint32(start, number);
    view.setUint32(start + 4, file.recordLength);
    bytes.set(record.bytes, start + RECORD_OVERHEAD);
  }
  return bytes;
}

function decodeFile(bytes: Uint8Array, file: DiskFile): void {
  const stride = RECORD_OVERHEAD + file.recordLength;
  if (bytes.length % stride !== 0) throw damaged(file.name);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let start = 0, number = 1; start < bytes.length; start += stride, number++) {
    if (view.getUint32(start) !== number) continue;
    file.records[number] = new DiskRecord(
      new Uint8Array(bytes.buffer, bytes.byteOffset + start + RECORD_OVERHEAD, file.recordLength),
    );
  }
}

/** Each file's name and bytes. */
export function encodePack({ label, files }: Pack): Map<string, Uint8Array> {
  const encoded = new Map<string, Uint8Array>(FILE_NAMES.map((name) => [name, encodeFile(files[name])]));
  const checksums = Object.fromEntries([...encoded].map(([name, bytes]) => [name, crc32(bytes)]));
  const contents = { label, checksums };
  const sealed = { format: PACK_FORMAT, checksum: crc32(JSON.stringify(contents)), contents };
  return encoded.set(LABEL_FILE, new TextEncoder().encode(`${JSON.stringify(sealed, null, 2)}\n`));
}

export function decodeLabel(bytes: Uint8Array): Contents {
  let sealed: { format?: unknown; checksum?: unknown; contents: Contents };
  try {
    sealed = { ...JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    throw damaged(LABEL_FILE);
  }
  const { format, checksum, contents } = sealed;
  if (typeof format === 'number' && format > PACK_FORMAT) {
    throw new InputError(PACK.newer({ format, known: PACK_FORMAT }));
  }
  if (format !== PACK_FORMAT || !contents || checksum !== crc32(JSON.stringify(contents))) {
    throw damaged(LABEL_FILE);
  }
  return contents;
}

export function decodePack(read: (name: string) => Uint8Array): Pack {
  const { label, checksums } = decodeLabel(read(LABEL_FILE));
  const files = emptyFiles(label.keywords.length, label.documents);
  for (const name of FILE_NAMES) {
    const bytes = read(name);
    if (crc32(bytes) !== checksums[name]) throw damaged(name);
    decodeFile(bytes, files[name]);
  }
  return { label, files };
}
