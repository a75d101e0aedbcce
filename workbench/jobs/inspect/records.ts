/** What a record of NFICH1-9 means, as plain data. Keywords, documents and nodes keep the machine's numbers, from 1. */
import type { DiskFile } from '../../../emulator/disk.ts';
import { fromEbcdic } from '../../../emulator/ebcdic.ts';
import { KEYWORD_COLUMNS } from '../../catalogue/deck/limits.ts';
import { InputError } from '../../core/errors.ts';
import { checkValue } from '../../core/options/check.ts';
import { choiceOption, type Kind } from '../../core/options/option.ts';
import { PACK } from '../../report/wording/jobs.ts';
import { FILE_NAMES, type FileName, halfwordsOf, PACK_KIND, type Pack, wordOf } from '../pack/pack.ts';

export type PackRecordKind =
  | 'keyword-column'
  | 'keyword-names'
  | 'similarities'
  | 'title'
  | 'document-row'
  | 'node-profile'
  | 'class'
  | 'former-class'
  | 'isolated'
  | 'class-count'
  | 'pointers'
  | 'pointer-heights'
  | 'drawing-order'
  | 'drawing-heights'
  | 'brothers'
  | 'sons'
  | 'root'
  | 'unused'
  | 'unwritten';

/** Something that a record speaks of. An inner node of the tree, or a link between two nodes, has no name. */
export interface PackItem {
  readonly kind: 'keyword' | 'document' | 'node' | 'link' | 'place';
  readonly number: number;
  readonly name?: string;
}

export interface PackField {
  /** In bytes, from the start of the record. */
  readonly offset: number;
  readonly length: number;
  readonly value: number | string;
  /** What the field's place in the record stands for. */
  readonly of?: PackItem;
  /** What its value stands for. In `brothers`, a negative value is the father. */
  readonly target?: PackItem;
}

interface Meaning {
  readonly kind: PackRecordKind;
  /** What the record's number stands for. */
  readonly subject?: PackItem;
  /** A vector over all the keywords or documents gives only those that do not hold zero. */
  readonly fields: readonly PackField[];
}

export interface PackRecord extends Meaning {
  readonly file: FileName;
  readonly number: number;
}

const NAMES = choiceOption('', FILE_NAMES).kind;

/** It may be typed as its digit alone. */
export const FILE_NAME: Kind<FileName> = {
  ...NAMES,
  parse: (typed) => NAMES.parse?.(typed.replace(/^\d$/, 'NFICH$&')),
};

type RecordRange = readonly [first: number, last: number];

export const RECORD_RANGE: Kind<RecordRange> = {
  wanted: PACK.wantedRecords(),
  accepts: (value): value is RecordRange => Array.isArray(value) && value[0] >= 1 && value[0] <= value[1],
  parse(typed) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(typed.trim()) ?? [];
    const range = [Number(first), Number(last)];
    return RECORD_RANGE.accepts(range) ? range : typed;
  },
};

const WORD = 4;
const UNUSED: Meaning = { kind: 'unused', fields: [] };

const notZero = ({ value }: PackField): boolean => value !== 0;
const unnamed =
  (kind: PackItem['kind']) =>
  (number: number): PackItem => ({ kind, number });

function meaningOf({ label, files }: Pack, name: FileName, number: number): Meaning {
  const file = files[name];
  const keywords = label.keywords.length;
  const root = wordOf(files.NFICH9, 7);

  const text = (offset: number, length: number, bytes = file.record(number).bytes): string =>
    fromEbcdic(bytes.subarray(offset, offset + length)).trimEnd();
  const keyword = (which: number): PackItem => ({ kind: 'keyword', number: which, name: label.keywords[which - 1] });
  // The leaves of the tree are the documents.
  const node = (which: number): PackItem =>
    which > label.documents
      ? { kind: 'node', number: which }
      : { kind: 'document', number: which, name: text(0, 80, files.NFICH4.record(which).bytes) };
  const word = (): PackField => ({ offset: 0, length: WORD, value: wordOf(file, number) });
  const vector = (count: number, of: (index: number) => PackItem, start = 0): PackField[] =>
    halfwordsOf(file, number, count, start).map((value, index) => ({
      offset: start + 2 * index,
      length: 2,
      value,
      of: of(index + 1),
    }));
  const pointing = (field: PackField): PackField =>
    field.value === 0 ? field : { ...field, target: node(Math.abs(field.value as number)) };

  switch (name) {
    case 'NFICH1':
      if (number > keywords) return UNUSED;
      return {
        kind: 'keyword-column',
        subject: keyword(number),
        fields: vector(label.documents, node).filter(notZero),
      };
    case 'NFICH2': {
      const perRecord = file.recordLength / KEYWORD_COLUMNS;
      const before = (number - 1) * perRecord;
      const fields = label.keywords.slice(before, before + perRecord).map((_, index) => ({
        offset: index * KEYWORD_COLUMNS,
        length: KEYWORD_COLUMNS,
        value: text(index * KEYWORD_COLUMNS, KEYWORD_COLUMNS),
        of: { kind: 'keyword' as const, number: before + index + 1 },
      }));
      return { kind: 'keyword-names', fields };
    }
    case 'NFICH3':
      if (number > keywords) return UNUSED;
      return { kind: 'similarities', subject: keyword(number), fields: vector(number, keyword).filter(notZero) };
    case 'NFICH4':
      return { kind: 'title', subject: node(number), fields: [{ offset: 0, length: 80, value: text(0, 80) }] };
    case 'NFICH5':
      if (number <= label.documents)
        return { kind: 'document-row', subject: node(number), fields: vector(keywords, keyword).filter(notZero) };
      if (number > root) return UNUSED;
      return {
        kind: 'node-profile',
        subject: node(number),
        fields: [word(), ...vector(keywords, keyword, WORD).filter(notZero)],
      };
    case 'NFICH6': {
      const fields = vector(keywords, keyword).filter(notZero);
      // Told by its content, since with D4 ISOLE's record can stand anywhere.
      if (fields.length > 0 && fields.every(({ value }, index) => value === number + index))
        return { kind: 'isolated', fields };
      return { kind: number <= label.classes ? 'class' : 'former-class', fields };
    }
    case 'NFICH7':
      return { kind: 'class-count', fields: [word()] };
    case 'NFICH8':
      return UNUSED;
    case 'NFICH9': {
      const records: (() => Meaning)[] = [
        () => ({ kind: 'pointers', fields: vector(label.documents, unnamed('link')).map(pointing) }),
        () => ({ kind: 'pointer-heights', fields: vector(label.documents, unnamed('link')) }),
        () => ({ kind: 'drawing-order', fields: vector(label.documents, unnamed('place')).map(pointing) }),
        () => ({ kind: 'drawing-heights', fields: vector(label.documents, unnamed('place')) }),
        () => ({ kind: 'brothers', fields: vector(root, node).filter(notZero).map(pointing) }),
        () => ({ kind: 'sons', fields: vector(root, node).filter(notZero).map(pointing) }),
        () => ({ kind: 'root', fields: [pointing(word())] }),
      ];
      return records[number - 1]();
    }
  }
}

const fileOf = (pack: Pack, file: FileName): DiskFile =>
  checkValue('pack', PACK_KIND, pack).files[checkValue('file', FILE_NAME, file)];

/** Decodes record `number` of a file. Its bytes are `pack.files[file].record(number).bytes`. */
export function decodePackRecord(pack: Pack, file: FileName, number: number): PackRecord {
  const { capacity, records } = fileOf(pack, file);
  if (!Number.isInteger(number) || number < 1 || number > capacity)
    throw new InputError(PACK.noSuchRecord({ file, capacity, number }));
  const meaning: Meaning = records[number] ? meaningOf(pack, file, number) : { kind: 'unwritten', fields: [] };
  return { file, number, ...meaning };
}

/** The records written in a file, or in a range of it. A range's first record is given even if it is not written. */
export function decodePackFile(pack: Pack, file: FileName, range?: RecordRange): PackRecord[] {
  const [first, last] = range === undefined ? [0, Infinity] : checkValue('range', RECORD_RANGE, range);
  const numbers = fileOf(pack, file).records.flatMap((record, number) =>
    record && number > first && number <= last ? number : [],
  );
  return (range ? [first, ...numbers] : numbers).map((number) => decodePackRecord(pack, file, number));
}
