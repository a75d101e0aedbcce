import { decodeHTMLStrict } from 'entities/decode';

/** Past the letters and punctuation stand signs of mathematics, whose names would match "law&order; crime". */
const FIRST_SIGN = '\u2100';

/** Databases leave the escapes of their web pages in their exports, as in `R&amp;D`. */
export function decodeEntities(text: string): string {
  return text.replace(/&(#?\w+);/g, (entity, name: string) => {
    const decoded = decodeHTMLStrict(entity);
    return name.startsWith('#') || decoded < FIRST_SIGN ? decoded : entity;
  });
}
