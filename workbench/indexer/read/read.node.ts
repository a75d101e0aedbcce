import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../core/errors.ts';
import { checkSize, decodeText } from '../../files/text.ts';
import { DOCUMENTS } from '../../report/wording/documents.ts';
import type { Block } from '../document.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

export const DOCUMENT_FORMATS = ['text', 'markdown', 'html', 'docx', 'pdf'] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

const FORMATS = new Map<string, DocumentFormat>([
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.docx', 'docx'],
  ['.pdf', 'pdf'],
  ['.txt', 'text'],
  ['.text', 'text'],
]);

export const formatOfName = (path: string): DocumentFormat | undefined => FORMATS.get(extname(path).toLowerCase());

type Reader = (content: Uint8Array | string) => Block[] | Promise<Block[]>;

function ofText(read: (text: string) => ReturnType<Reader>, decode = decodeText): Reader {
  return (content) => {
    const text = typeof content === 'string' ? content : decode(content);
    if (text.includes('\0')) throw new InputError(DOCUMENTS.notText());
    // A no-break space after "#" would hide a title.
    return read(
      stripVTControlCharacters(text)
        .replace(/[\u00a0\u202f]/g, ' ')
        .replace(/\r\n?/g, '\n'),
    );
  };
}

function ofBytes(read: (bytes: Uint8Array) => ReturnType<Reader>): Reader {
  return (content) => {
    if (typeof content === 'string') throw new InputError(DOCUMENTS.needsBytes());
    return read(content);
  };
}

const LOADERS: Record<DocumentFormat, () => Promise<Reader>> = {
  text: async () => ofText((await import('./plain.ts')).plainBlocks),
  markdown: async () => ofText((await import('./markdown.ts')).markdownBlocks),
  html: () => import('./web-page.node.ts').then(({ pageBlocks, decodePage }) => ofText(pageBlocks, decodePage)),
  docx: async () => ofBytes((await import('./docx.node.ts')).docxBlocks),
  pdf: async () => ofBytes((await import('./pdf.ts')).pdfBlocks),
};
const loaded: Partial<Record<DocumentFormat, Reader>> = {};

/** The titles and paragraphs of a document, in order. */
export async function readBlocks(content: Uint8Array | string, format: DocumentFormat): Promise<Block[]> {
  loaded[format] ??= await LOADERS[format]();
  return loaded[format](content);
}

/** A file with no extension is plain text. */
export function readDocumentFile(path: string): { bytes: Uint8Array; format: DocumentFormat } {
  const format = extname(path) === '' ? 'text' : formatOfName(path);
  if (!format) throw new InputError(DOCUMENTS.otherKind());
  const hasImages = format === 'docx' || format === 'pdf';
  checkSize(statSync(path).size, hasImages ? DOCUMENT_LIMITS.fileMegabytes : DOCUMENT_LIMITS.textMegabytes);
  return { bytes: readFileSync(path), format };
}
