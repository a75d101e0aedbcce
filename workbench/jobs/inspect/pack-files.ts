import { RECORD_OVERHEAD } from '../../../emulator/disk.ts';
import { FILE_NAMES, type FileName, type Pack } from '../pack/pack.ts';

export interface PackFileSummary {
  readonly name: FileName;
  readonly holds: string;
  /** The highest record written. */
  readonly records: number;
  readonly recordLength: number;
  /** On the disk, with the system's 16 bytes for each record. */
  readonly bytes: number;
}

const HOLDS: Record<FileName, string> = {
  NFICH1: 'The matrix by columns: the documents of each keyword',
  NFICH2: 'The keywords, 50 to a record',
  NFICH3: 'The cosine of each keyword to those before it',
  NFICH4: 'The titles',
  NFICH5: "The matrix by rows, then the profiles of the tree's nodes",
  NFICH6: 'The thesaurus: the classes, then the isolated keywords',
  NFICH7: 'The number of classes, by the mend of D5',
  NFICH8: 'Meant for the completed questions; no printed program writes it',
  NFICH9: 'The tree of the documents',
};

export function listPackFiles({ files }: Pack): PackFileSummary[] {
  return FILE_NAMES.map((name) => {
    const { extent: records, recordLength } = files[name];
    return { name, holds: HOLDS[name], records, recordLength, bytes: records * (RECORD_OVERHEAD + recordLength) };
  });
}
