/** The records of a pack, as a reader sees them. */
import { hex } from '../../../emulator/storage.ts';
import { checkValue } from '../../core/options/check.ts';
import { listed, listKind, objectKind } from '../../core/options/option.ts';
import { ENGLISH, type Words } from '../../core/words.ts';
import { tableText } from '../../report/table.ts';
import { JOBS } from '../../report/wording/jobs.ts';
import { PACK_KIND, type Pack } from '../pack/pack.ts';
import { HEX_ROW_BYTES, hexDump } from './hex-dump.ts';
import type { PackField, PackItem, PackRecord, PackRecordKind } from './records.ts';

type Pair = readonly [english: string, french: string];

// biome-ignore format: a table
const HEADINGS: Record<PackRecordKind, Pair> = {
  'keyword-column': ['the documents that carry', 'les documents qui portent le'],
  'keyword-names': ['the keywords as punched', 'les mots-clés tels que perforés'],
  similarities: ['the cosines (times 10000) of', 'les cosinus (fois 10000) du'],
  title: ['the title of', 'le titre du'],
  'document-row': ['the keywords of', 'les mots-clés du'],
  'node-profile': ['how many documents carry each keyword, under', 'combien de documents portent chaque mot-clé, sous le'],
  class: ['a class of the thesaurus', 'une classe du thésaurus'],
  'former-class': ['a class left over from an earlier cutoff', 'une classe restée d’un seuil précédent'],
  isolated: ['the isolated keywords, each with a class number of its own', 'les mots-clés isolés, chacun avec son propre numéro de classe'],
  'class-count': ['the number of classes', 'le nombre de classes'],
  pointers: ['PISOM, the node that each link joins, lowest link first', 'PISOM, le nœud que joint chaque lien, du plus bas au plus haut'],
  'pointer-heights': ['LAMBDA, the height of each link; the last is TOP, and no link', 'LAMBDA, la hauteur de chaque lien ; la dernière est TOP, et non un lien'],
  'drawing-order': ['ZONA, the documents in the order of the dendrogram', 'ZONA, les documents dans l’ordre du dendrogramme'],
  'drawing-heights': ['ZONB, the height at which each place of the dendrogram joins the next; the last is TOP', 'ZONB, la hauteur où chaque place du dendrogramme rejoint la suivante ; la dernière est TOP'],
  brothers: ["BRO, each node's next brother or, negated, its father", 'BRO, le frère suivant de chaque nœud ou, en négatif, son père'],
  sons: ["SON, each node's first son", 'SON, le premier fils de chaque nœud'],
  root: ['RACINE, the root of the tree', 'RACINE, la racine de l’arbre'],
  unused: ['not in use', 'inutilisé'],
  unwritten: ['never written, so it reads as zeros', 'jamais écrit, il se lit donc comme des zéros'],
};

const ITEMS_IN_FRENCH: Record<PackItem['kind'], string> = {
  keyword: 'mot-clé',
  document: 'document',
  node: 'nœud',
  link: 'lien',
  place: 'place',
};

const RECORD = objectKind<PackRecord>(
  ({ kind, fields }) => Object.hasOwn(HEADINGS, kind as string) && Array.isArray(fields),
  JOBS.wantedFrom({ maker: 'decodePackRecord' }),
);

/** How many fields a record shows when a whole file is listed. */
const FIELDS_IN_BRIEF = 6;

const named = ({ kind, number, name }: PackItem, t: Words): string =>
  `${t(kind, ITEMS_IN_FRENCH[kind])} ${number}${name === undefined ? '' : t(` "${name}"`, ` « ${name} »`)}`;

export function recordHeading({ kind, subject }: PackRecord, t: Words = ENGLISH): string {
  return t(...HEADINGS[kind]) + (subject ? ` ${named(subject, t)}` : '');
}

/** What a field stands for, and what its value points to. */
export function fieldMeaning({ kind }: PackRecord, { value, of, target }: PackField, t: Words): string {
  if (kind === 'node-profile' && !of) return t('documents under this node', 'documents sous ce nœud');
  const relation = Number(value) < 0 ? t('father: ', 'père : ') : t('brother: ', 'frère : ');
  const pointed = target && (kind === 'brothers' ? relation : '') + named(target, t);
  return [of && named(of, t), pointed].filter(Boolean).join(' -> ');
}

/** A record in hexadecimal, and then field by field. */
export function renderPackRecord(pack: Pack, record: PackRecord, t: Words = ENGLISH): string {
  const { files } = checkValue('pack', PACK_KIND, pack);
  const { file, number, fields } = checkValue('record', RECORD, record);
  const bytes = hexDump(files[file].record(number).bytes).map(({ offset, words, text, repeats }) => {
    const last = hex(offset + HEX_ROW_BYTES * (repeats + 1) - 1, 4);
    const same = repeats > 0 ? `      ${t('the same up to', 'de même jusqu’à')} ${last}\n` : '';
    return `${hex(offset, 4)}  ${words.join(' ').padEnd(35)}  |${text}|\n${same}`;
  });
  const rows = fields.map((field) => [hex(field.offset, 4), field.value, fieldMeaning(record, field, t)]);
  const heading = t(`${file} record ${number}: `, `${file}, enregistrement ${number} : `) + recordHeading(record, t);
  return [`${heading}\n`, bytes.join(''), tableText({ columns: ['', '', ''], rows }, t)].filter(Boolean).join('\n');
}

function briefField(kind: PackRecordKind, { value, of, target }: PackField): string {
  if (kind === 'node-profile' && !of) return `${value} documents`;
  if (!of?.name || target) return String(value);
  const name = of.kind === 'keyword' ? of.name : String(of.number);
  return kind === 'similarities' || kind === 'node-profile' ? `${name} (${value})` : name;
}

function inBrief(record: PackRecord, t: Words): string {
  const { kind, fields, subject } = record;
  const heading = recordHeading(record, t);
  if (kind === 'title' || (fields.length === 0 && !subject)) return heading;
  const shown = fields.slice(0, FIELDS_IN_BRIEF).map((field) => briefField(kind, field));
  const rest = fields.length - shown.length;
  const more = rest > 0 ? t(` and ${rest} more`, ` et ${rest} de plus`) : '';
  return heading + t(': ', ' : ') + (shown.join('; ') || t('none', 'rien')) + more;
}

/** One line for each record, with its first fields. */
export function renderPackRecords(records: readonly PackRecord[], t: Words = ENGLISH): string {
  const rows = listed(checkValue('records', listKind(RECORD), records ?? null)).map((record) => [
    record.number,
    inBrief(record, t),
  ]);
  return tableText({ columns: ['', ''], rows }, t);
}
