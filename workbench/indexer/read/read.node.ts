import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InputError, LimitError } from '../../core/errors.ts';
import { decodeText } from '../../files/text.ts';
import type { Block } from '../document.ts';
import { INDEX_LIMITS } from '../settings.ts';

export type DocumentFormat = 'markdown' | 'html' | 'docx' | 'text';

const FORMATS = new Map<string, DocumentFormat>([
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.docx', 'docx'],
  ['.txt', 'text'],
  ['.text', 'text'],
]);

export const formatOfName = (path: string): DocumentFormat | undefined => FORMATS.get(extname(path).toLowerCase());

const readers = {
  markdown: async () => (await import('./markdown.ts')).markdownBlocks,
  html: async () => (await import('./html.ts')).htmlBlocks,
  text: async () => (await import('./plain.ts')).plainBlocks,
};
const loaded: Partial<Record<DocumentFormat, (text: string) => Block[]>> = {};

/** The titles and paragraphs of a document, in order. */
export async function readBlocks(content: Uint8Array | string, format: DocumentFormat): Promise<Block[]> {
  if (format === 'docx') {
    if (typeof content === 'string') throw new InputError('a Word document is given as bytes');
    return (await import('./docx.node.ts')).docxBlocks(content);
  }
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.includes('\0')) throw new InputError('this is not text; if it is, save it as UTF-8');
  loaded[format] ??= await readers[format]();
  // A no-break space after "#" would hide a title.
  return loaded[format](stripVTControlCharacters(text).replace(/[\u00a0\u202f]/g, ' '));
}

/** A file with no extension is plain text. */
export function readDocumentFile(path: string): { bytes: Uint8Array; format: DocumentFormat } {
  const format = extname(path) === '' ? 'text' : formatOfName(path);
  if (!format) throw new InputError('only Markdown (.md), HTML (.html), Word (.docx) and text (.txt) files are read');
  const limit = format === 'docx' ? INDEX_LIMITS.docxMegabytes : INDEX_LIMITS.textMegabytes;
  if (statSync(path).size > limit * 2 ** 20) throw new LimitError(`it is larger than ${limit} MB; split it`);
  return { bytes: readFileSync(path), format };
}
