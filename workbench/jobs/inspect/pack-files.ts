import { RECORD_OVERHEAD } from '../../../emulator/disk.ts';
import { checkValue } from '../../core/options/check.ts';
import { ENGLISH, type Words } from '../../core/words.ts';
import { tableText } from '../../report/table.ts';
import { FILE_NAMES, type FileName, PACK_KIND, type Pack } from '../pack/pack.ts';

export interface PackFileSummary {
  readonly name: FileName;
  readonly holds: string;
  /** The highest record written. */
  readonly records: number;
  readonly recordLength: number;
  /** On the disk, with the system's 16 bytes for each record. */
  readonly bytes: number;
}

const HOLDS: Record<FileName, readonly [english: string, french: string]> = {
  NFICH1: [
    'The matrix by columns: the documents of each keyword',
    'La matrice par colonnes : les documents de chaque mot-clé',
  ],
  NFICH2: ['The keywords, 50 to a record', 'Les mots-clés, 50 par enregistrement'],
  NFICH3: ['The cosine of each keyword to those before it', 'Le cosinus de chaque mot-clé avec les précédents'],
  NFICH4: ['The titles', 'Les titres'],
  NFICH5: [
    "The matrix by rows, then the profiles of the tree's nodes",
    'La matrice par lignes, puis les profils des nœuds de l’arbre',
  ],
  NFICH6: [
    'The thesaurus: the classes, then the isolated keywords',
    'Le thésaurus : les classes, puis les mots-clés isolés',
  ],
  NFICH7: ['The number of classes, by the mend of D5', 'Le nombre de classes, par la correction de D5'],
  NFICH8: [
    'Meant for the completed questions; no printed program writes it',
    'Prévu pour les questions complétées ; aucun programme imprimé ne l’écrit',
  ],
  NFICH9: ['The tree of the documents', 'L’arbre des documents'],
};

export const fileHolds = (name: FileName, t: Words): string => t(...HOLDS[name]);

export function listPackFiles(pack: Pack): PackFileSummary[] {
  const { files } = checkValue('pack', PACK_KIND, pack);
  return FILE_NAMES.map((name) => {
    const { extent: records, recordLength } = files[name];
    const bytes = records * (RECORD_OVERHEAD + recordLength);
    return { name, holds: fileHolds(name, ENGLISH), records, recordLength, bytes };
  });
}

export function renderPackFiles(pack: Pack, t: Words = ENGLISH): string {
  const rows = listPackFiles(pack).map(({ name, records, recordLength, bytes }) => [
    name,
    records,
    recordLength,
    bytes,
    fileHolds(name, t),
  ]);
  const { documents, keywords, classes, defects } = pack.label;
  const sizes = t(
    `Documents: ${documents}. Keywords: ${keywords.length}. Classes: ${t.number(classes)}.\n`,
    `Documents : ${documents}. Mots-clés : ${keywords.length}. Classes : ${t.number(classes)}.\n`,
  );
  const kept = t(
    `ASTER ran with the defects ${defects.join(', ')}.\n`,
    `ASTER a tourné avec les défauts ${defects.join(', ')}.\n`,
  );
  const counts = [t('Records', 'Enregistrements'), t('Length', 'Longueur'), t('Bytes', 'Octets')];
  const columns = [
    t('File', 'Fichier'),
    ...counts.map((heading) => ({ heading, show: t.number })),
    t('Holds', 'Contenu'),
  ];
  return `${sizes}${defects.length > 0 ? kept : ''}\n${tableText({ columns, rows }, t)}`;
}
