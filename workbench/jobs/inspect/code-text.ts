import { hex } from '../../../emulator/storage.ts';
import type { Words } from '../../core/words.ts';
import type { Table } from '../../report/table.ts';
import type { AssemblerLine } from './disassemble.ts';

/** Lines are those of the thesis's listing. A literal has none. */
export function assemblyTable(lines: readonly AssemblerLine[], t: Words): Table {
  return {
    columns: [
      t('Offset', 'Adresse'),
      t('Object code', 'Code objet'),
      t('Line', 'Ligne'),
      t('Label', 'Étiquette'),
      t('Statement', 'Instruction'),
    ],
    rows: lines.map(({ offset, bytes, line, label, operation, operands }) => [
      hex(offset, 6),
      bytes
        .map((byte) => hex(byte, 2))
        .join('')
        .replace(/.{4}(?=.)/g, '$& '),
      line || undefined,
      label,
      `${operation.padEnd(5)} ${operands}`,
    ]),
  };
}
