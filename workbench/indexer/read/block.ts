import type { Block } from '../document.ts';

/** A longer title is a paragraph in a title's style. */
const LONGEST_TITLE = 500;

/** A block on one line, without invisible marks, or undefined if it has no text. */
export function blockOf(raw: string, depth?: number): Block | undefined {
  const text = raw
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .normalize();
  if (text === '') return undefined;
  return depth === undefined || text.length > LONGEST_TITLE ? { text } : { text, depth };
}
