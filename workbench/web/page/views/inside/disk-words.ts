/** The disk's files and records in French, beside the library's English. */
import { recordHeading } from '../../../../jobs/inspect/record-text.ts';
import type { PackField, PackItem, PackRecord, PackRecordKind } from '../../../../jobs/inspect/records.ts';
import type { FileName } from '../../../../jobs/pack/pack.ts';
import type { Pair, Words } from '../../words.ts';

export const FILES_IN_FRENCH: Record<FileName, string> = {
  NFICH1: 'La matrice par colonnes : les documents de chaque mot-clé',
  NFICH2: 'Les mots-clés, 50 par enregistrement',
  NFICH3: 'Le cosinus de chaque mot-clé avec les précédents',
  NFICH4: 'Les titres',
  NFICH5: 'La matrice par lignes, puis les profils des nœuds de l’arbre',
  NFICH6: 'Le thésaurus : les classes, puis les mots-clés isolés',
  NFICH7: 'Le nombre de classes, depuis la correction de D5',
  NFICH8: 'Prévu pour les questions complétées ; aucun programme imprimé ne l’écrit',
  NFICH9: 'L’arbre des documents',
};

const HEADINGS_IN_FRENCH: Record<PackRecordKind, string> = {
  'keyword-column': 'les documents qui portent le',
  'keyword-names': 'les mots-clés tels que perforés',
  similarities: 'les cosinus, fois 10000, des mots-clés précédents avec le',
  title: 'le titre du',
  'document-row': 'les mots-clés du',
  'node-profile': 'combien de documents portent chaque mot-clé, sous le',
  class: 'une classe du thésaurus',
  'former-class': 'une classe restée d’un seuil précédent',
  isolated: 'les mots-clés isolés, chacun avec son propre numéro de classe',
  'class-count': 'le nombre de classes',
  pointers: 'PISOM, le nœud que joint chaque lien, du plus bas au plus haut',
  'pointer-heights': 'LAMBDA, la hauteur de chaque lien ; la dernière est TOP, et non un lien',
  'drawing-order': 'ZONA, les documents dans l’ordre du dendrogramme',
  'drawing-heights': 'ZONB, la hauteur où chaque place du dendrogramme rejoint la suivante ; la dernière est TOP',
  brothers: 'BRO, le frère suivant de chaque nœud ou, en négatif, son père',
  sons: 'SON, le premier fils de chaque nœud',
  root: 'RACINE, la racine de l’arbre',
  unused: 'écrit, mais étranger à cette collection et à son arbre',
  unwritten: 'jamais écrit, il se lit donc comme des zéros',
};

const ITEM_NAMES: Record<PackItem['kind'], Pair> = {
  keyword: ['keyword', 'mot-clé'],
  document: ['document', 'document'],
  node: ['node', 'nœud'],
  link: ['link', 'lien'],
  place: ['place', 'place'],
};

function named({ kind, number, name }: PackItem, t: Words): string {
  return `${t(...ITEM_NAMES[kind])} ${number}${name === undefined ? '' : t(` “${name}”`, ` « ${name} »`)}`;
}

export function headingOf({ subject, ...record }: PackRecord, t: Words): string {
  const heading = t(recordHeading(record), HEADINGS_IN_FRENCH[record.kind]) + (subject ? ` ${named(subject, t)}` : '');
  return heading[0].toUpperCase() + heading.slice(1);
}

export function meaningOf({ kind, subject }: PackRecord, { of, target }: PackField, t: Words): string {
  if (kind === 'node-profile' && !of) return t('documents under this node', 'documents sous ce nœud');
  if (kind === 'class-count') return t('classes', 'classes');
  if (kind === 'title') return `document ${subject?.number}`;
  return [of, target].flatMap((item) => (item ? named(item, t) : [])).join(' → ');
}
