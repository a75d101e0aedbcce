import mammoth from 'mammoth';
import { InputError, LimitError } from '../../core/errors.ts';
import type { Block } from '../document.ts';
import { INDEX_LIMITS } from '../settings.ts';
import { DOCUMENT_TITLE, htmlBlocks } from './html.ts';

const OPTIONS = {
  styleMap: [
    `p[style-name='Title'] => h1.${DOCUMENT_TITLE}:fresh`,
    // A table of contents would count every title twice.
    `p[style-name^='toc '] => !`,
  ],
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

/** In a zip's directory, a member's unpacked size stands this many bytes before its name. */
const SIZE_BEFORE_NAME = 22;

export async function docxBlocks(bytes: Uint8Array): Promise<Block[]> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const name = buffer.lastIndexOf('word/document.xml');
  const unpacked = name >= SIZE_BEFORE_NAME ? buffer.readUInt32LE(name - SIZE_BEFORE_NAME) : 0;
  const isListed = buffer.includes('PK\x05\x06', name);
  if (isListed && unpacked > INDEX_LIMITS.textMegabytes * 2 ** 20)
    throw new LimitError(`its text unpacks to more than ${INDEX_LIMITS.textMegabytes} MB; split it`);
  const { value } = await mammoth.convertToHtml({ buffer }, OPTIONS).catch(() => {
    throw new InputError('this is not a Word document, or it is damaged or has a password');
  });
  return htmlBlocks(value);
}
