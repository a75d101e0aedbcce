import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../core/errors.ts';
import { checkUnpackedSize } from '../../files/zip.ts';
import { CATALOGUE } from '../../report/wording/catalogue.ts';

const MOST_UNPACKED_MEGABYTES = 400;

export interface Sheet {
  readonly name: string;
  readonly text: string;
}

/** The sheets of an xlsx file that hold something, each as CSV. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkUnpackedSize(bytes, MOST_UNPACKED_MEGABYTES);
    const sheets = await readWorkbook(bytes, { parseNumber: String });
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, text: Papa.unparse(data, { quotes: true }).replaceAll('\r\n', '\n') }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(CATALOGUE.badWorkbook(), { cause: error });
  }
}
