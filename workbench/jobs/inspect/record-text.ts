/** A pack and its records, in English. */

import { hex } from '../../../emulator/storage.ts';
import { grouped } from '../../report/grouped.ts';
import type { Pack } from '../pack/pack.ts';
import { aligned } from './aligned.ts';
import { HEX_ROW_BYTES, hexDump } from './hex-dump.ts';
import { listPackFiles } from './pack-files.ts';
import type { PackField, PackItem, PackRecord, PackRecordKind } from './records.ts';

const HEADINGS: Record<PackRecordKind, string> = {
  'keyword-column': 'the documents that carry',
  'keyword-names': 'the keywords as punched',
  similarities: 'the cosines (times 10000) of',
  title: 'the title of',
  'document-row': 'the keywords of',
  'node-profile': 'how many documents carry each keyword, under',
  class: 'a class of the thesaurus',
  'former-class': 'a class left over from an earlier cutoff',
  isolated: 'the isolated keywords, each with a class number of its own',
  'class-count': 'the number of classes',
  pointers: 'PISOM, the node that each link joins, lowest link first',
  'pointer-heights': 'LAMBDA, the height of each link; the last is TOP, and no link',
  'drawing-order': 'ZONA, the documents in the order of the dendrogram',
  'drawing-heights': 'ZONB, the height at which each place of the dendrogram joins the next; the last is TOP',
  brothers: "BRO, each node's next brother or, negated, its father",
  sons: "SON, each node's first son",
  root: 'RACINE, the root of the tree',
  unused: 'not in use',
  unwritten: 'never written, so it reads as zeros',
};

/** How many fields a record shows when a whole file is listed. */
const FIELDS_IN_BRIEF = 6;

const named = ({ kind, number, name }: PackItem): string =>
  `${kind} ${number}${name === undefined ? '' : ` "${name}"`}`;

export function recordHeading({ kind, subject }: PackRecord): string {
  return subject ? `${HEADINGS[kind]} ${named(subject)}` : HEADINGS[kind];
}

function fieldRow(kind: PackRecordKind, { offset, value, of, target }: PackField): string[] {
  const what = of ? named(of) : kind === 'node-profile' ? 'documents under this node' : '';
  const relation = kind === 'brothers' ? (Number(value) < 0 ? 'father: ' : 'brother: ') : '';
  return [hex(offset, 4), String(value), [what, target && relation + named(target)].filter(Boolean).join(' -> ')];
}

/** A record in hexadecimal, and then field by field. */
export function renderPackRecord(pack: Pack, record: PackRecord): string {
  const { file, number, kind, fields } = record;
  const bytes = hexDump(pack.files[file].record(number).bytes).flatMap(({ offset, words, text, repeats }) => {
    const line = `${hex(offset, 4)}  ${words.join(' ').padEnd(35)}  |${text}|`;
    return repeats === 0
      ? [line]
      : [line, `      the same up to ${hex(offset + HEX_ROW_BYTES * (repeats + 1) - 1, 4)}`];
  });
  const decoded = aligned(
    fields.map((field) => fieldRow(kind, field)),
    typeof fields[0]?.value === 'number' ? [1] : [],
  );
  const parts = [[`${file} record ${number}: ${recordHeading(record)}`], bytes, decoded];
  return parts.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

function briefField(kind: PackRecordKind, { value, of, target }: PackField): string {
  if (kind === 'node-profile' && !of) return `${value} documents`;
  if (!of?.name || target) return String(value);
  const name = of.kind === 'keyword' ? of.name : String(of.number);
  return kind === 'similarities' || kind === 'node-profile' ? `${name} (${value})` : name;
}

/** One line for each record, with its first fields. */
export function renderPackRecords(records: readonly PackRecord[]): string {
  return records
    .map((record) => {
      const { kind, number, fields } = record;
      const shown = kind === 'title' ? [] : fields.slice(0, FIELDS_IN_BRIEF).map((field) => briefField(kind, field));
      const rest = fields.length > FIELDS_IN_BRIEF ? ` and ${fields.length - FIELDS_IN_BRIEF} more` : '';
      const none = kind !== 'title' && record.subject ? ': none' : '';
      return `${String(number).padStart(5)}  ${recordHeading(record)}${shown.length > 0 ? `: ${shown.join('; ')}${rest}` : none}\n`;
    })
    .join('');
}

export function renderPackFiles(pack: Pack): string {
  const { documents, keywords, classes, defects } = pack.label;
  const rows = listPackFiles(pack).map(({ name, records, recordLength, bytes, holds }) => [
    name,
    ...[records, recordLength, bytes].map(grouped),
    holds,
  ]);
  return [
    `Documents: ${documents}. Keywords: ${keywords.length}. Classes: ${grouped(classes)}.`,
    ...(defects.length > 0 ? [`ASTER ran as printed, with ${defects.join(', ')}.`] : []),
    '',
    ...aligned([['File', 'Records', 'Length', 'Bytes', 'Holds'], ...rows], [1, 2, 3]),
    '',
  ].join('\n');
}
