/** RIS, MEDLINE and Web of Science: a tag opens each field's line, and one tag opens each record. */
import { checkCount } from '../limits.ts';
import { addField, type Layout, type Records, type TaggedRecord } from './records.ts';

interface TaggedFormat extends Layout {
  /** Captures the tag and the value. */
  readonly field: RegExp;
  readonly opening: string;
}

const RIS: TaggedFormat = {
  format: 'RIS',
  field: /^ *([A-Z][A-Z\d]) {1,2}[-–](?: (.*))?$/,
  opening: 'TY',
  title: ['TI', 'T1', 'CT', 'BT'],
  abstract: ['AB', 'N2'],
  id: ['ID', 'AN'],
  doi: ['DO'],
  category: [],
  keywords: ['KW'],
  likeKeywords: ['K1', 'DE', 'MH'],
  // EndNote writes one tag, and then a keyword to each line.
  split: (value) => value.split(/[;\n]/),
};

/** Longer than any inverted heading, such as "Education, Medical, Undergraduate". */
const COMMA_LIST = /^[^,;\n]+(?:,[^,;\n]+){3,}$/;

/** Some programs write all of a record's keywords in one field, with commas. A whole file shows it, or a long list. */
function risLayout(records: readonly TaggedRecord[]): Layout {
  const lists = records.flatMap((record) => record.get('KW')?.join('\n') ?? []);
  const usesCommas = lists.length > 0 && !lists.some((list) => /[;\n]/.test(list));
  const split: Layout['split'] = (value, tag, record) =>
    usesCommas || (record.get(tag)?.length === 1 && COMMA_LIST.test(value))
      ? value.split(',')
      : RIS.split(value, tag, record);
  return { ...RIS, split };
}

const MEDLINE: TaggedFormat = {
  format: 'MEDLINE',
  field: /^([A-Z]{2,4}) {0,2}[-–] (.*)$/,
  opening: 'PMID',
  title: ['TI', 'BTI'],
  abstract: ['AB'],
  id: ['PMID'],
  doi: ['AID', 'LID'],
  category: ['PT'],
  keywords: ['OT', 'MH'],
  likeKeywords: ['RN', 'NM', 'PS'],
  split: (value) => [value],
};

const WEB_OF_SCIENCE: TaggedFormat = {
  format: 'Web of Science',
  field: /^([A-Z][A-Z\d])(?: (.*))?$/,
  opening: 'PT',
  title: ['TI'],
  abstract: ['AB'],
  id: ['UT'],
  doi: ['DI'],
  category: ['WC'],
  keywords: ['DE', 'ID'],
  likeKeywords: ['WC', 'SC'],
  split: (value) => value.split(';'),
};

export const TAGGED_FORMATS = { ris: RIS, medline: MEDLINE, wos: WEB_OF_SCIENCE };

const END_OF_RECORD = 'ER';

export function taggedRecords(text: string, format: TaggedFormat): Records {
  const records: TaggedRecord[] = [];
  let record: TaggedRecord | undefined;
  let values: string[] | undefined;
  // Files joined end to end keep their byte-order marks.
  for (const line of text.replaceAll('\ufeff', '').replaceAll('\u00a0', ' ').split('\n')) {
    const [, tag, value = ''] = format.field.exec(line) ?? [];
    if (tag === undefined) {
      if (values && line.trim() !== '') values[values.length - 1] += `\n${line.trim()}`;
      continue;
    }
    if (tag === format.opening) {
      record = new Map();
      checkCount(records.push(record));
    }
    if (tag === END_OF_RECORD) record = undefined;
    if (record) addField(record, tag, value);
    values = record?.get(tag);
  }
  return { layout: format === RIS ? risLayout(records) : format, records };
}
