/** A user's words as the machine can hold them: in code page 037, and 20 columns to a keyword. */
import anyAscii from 'any-ascii';
import { NOT_EBCDIC } from '../../../emulator/ebcdic.ts';
import { KEYWORD_COLUMNS } from '../../catalogue/deck/limits.ts';

const FOREIGN = new RegExp(`(?:${NOT_EBCDIC.source})+`, 'gu');

/** Latin-1 stays as it is, and other scripts are transliterated. */
export function punchable(text: string): string {
  return text
    .normalize()
    .replace(FOREIGN, (run) => anyAscii(run))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export interface KeywordLabel {
  readonly label: string;
  /** True if the label alone does not say which keyword it is. */
  readonly needsKey: boolean;
}

/** Keywords that would print alike each end in `#` and their number. */
export function keywordLabels(keywords: readonly string[]): KeywordLabel[] {
  const cut = keywords.map((keyword) => punchable(keyword).slice(0, KEYWORD_COLUMNS).trimEnd());
  const uses = new Map<string, number>();
  for (const label of cut) uses.set(label, (uses.get(label) ?? 0) + 1);
  return cut.map((label, index) => {
    // A keyword that already ends like a numbered one is numbered too, so that none can pass for another.
    if (uses.get(label) === 1 && !/^$|#\d+$/.test(label)) {
      return { label, needsKey: /[^\p{Script=Latin}\P{L}]/u.test(keywords[index]) };
    }
    const number = `#${index + 1}`;
    return { label: label.slice(0, KEYWORD_COLUMNS - number.length) + number, needsKey: true };
  });
}
