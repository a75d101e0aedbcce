import mammoth from 'mammoth';
import { InputError } from '../../core/errors.ts';
import { checkUnpackedSize } from '../../files/zip.ts';
import { DOCUMENTS } from '../../report/wording/documents.ts';
import type { Block } from '../document.ts';
import { DEPTH, parseHtml, treeBlocks } from './html.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

const OPTIONS = {
  styleMap: [
    `p[style-name='Title'] => h1[${DEPTH}='0']:fresh`,
    // A table of contents would count every title twice.
    `p[style-name^='toc '] => !`,
  ],
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

export async function docxBlocks(bytes: Uint8Array): Promise<Block[]> {
  try {
    checkUnpackedSize(bytes, DOCUMENT_LIMITS.textMegabytes);
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return treeBlocks(parseHtml((await mammoth.convertToHtml({ buffer }, OPTIONS)).value));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DOCUMENTS.badWord(), { cause: error });
  }
}
