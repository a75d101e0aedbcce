import { InputError } from '../common/errors.ts';
import { decodeText } from '../common/text.ts';
import { checkSize } from './limits.ts';

/** The text of a user's file, with every line ending in a line feed. */
export function fileText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text = decodeText(bytes);
  if (text.slice(0, 4096).split('\0').length > 4 || text.startsWith('%PDF-')) {
    throw new InputError(
      'This is not a text file. From a spreadsheet, save it as "CSV UTF-8"; unpack an archive first.',
    );
  }
  if (!/\S/.test(text)) throw new InputError('The file is empty.');
  // DOS programs end a file with Ctrl-Z.
  const whole = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const lines = whole.includes('\r') ? whole.replace(/\r\r?\n|\r/g, '\n') : whole;
  // Text pasted from a page may keep its Markdown fence.
  return lines.startsWith('```') ? lines.replace(/^```\w*$/gm, '') : lines;
}
