import { type CatalogueOptions, KEYWORD_SEPARATORS } from './options.ts';
import { counted, quoted } from './spelling.ts';

/** A mark is taken for a slip when lists with commas alone outnumber those that hold it by this much. */
const SLIP_RATIO = 10;

/** A cell as a plain list: without a program's word for "nothing", its list syntax, or another script's punctuation. */
export function plainList(cell: string): string {
  if (cell.length <= 4 && /^(NA|#?N\/A|n\/a|NULL|[-–—]|\[\])$/.test(cell)) return '';
  if (cell.charCodeAt(0) === 91 && /^\[\s*["'].*["']\s*\]$/s.test(cell)) {
    return Array.from(cell.matchAll(/"([^"]*)"|'([^']*)'/g), ([, double, single]) => `${double ?? single};`).join('');
  }
  return cell.replace(/[；؛，、،]/g, (mark) => ('；؛'.includes(mark) ? ';' : ','));
}

/** What separates keywords. The whole file decides, so that "Smith, J.; law" is two keywords. */
export function chooseSeparators(cells: readonly string[], { keywordSeparator, onNote }: CatalogueOptions): string {
  if (keywordSeparator) return KEYWORD_SEPARATORS[keywordSeparator];
  for (const name of ['semicolon', 'bar'] as const) {
    const mark = KEYWORD_SEPARATORS[name];
    const others = cells.filter((cell) => !cell.includes(mark));
    const marked = cells.length - others.length;
    if (marked === 0) continue;
    const withCommas = others.filter((cell) => cell.includes(','));
    if (withCommas.length > SLIP_RATIO * marked) return `,${mark}`;
    if (withCommas.length > 0) {
      onNote?.(
        `Keywords are separated by ${name}s here, so ${quoted(withCommas[0])} is one keyword ` +
          `(${counted(withCommas.length, 'such list')}). --keyword-separator chooses another mark.`,
      );
    }
    return mark;
  }
  return cells.some((cell) => cell.includes(',')) ? ',' : '\n';
}
