/** Mends words that a line's end cut in two. No dictionary is at hand, so the document's other words decide. */

const BROKEN = /(?<![\p{L}-])([\p{L}-]*\p{L})[-\u2010]\n(\p{L}[\p{L}-]*)/gu;
/** As in "pre- and post-war". */
const CONJUNCTION = /^(and|or|et|ou)$/;
const SHORTEST_WORD = 3;
/** As in "wellness" and "crossings". */
const LONGEST_SUFFIX = 4;
/** Words that mostly keep their hyphen, and are seldom a mere syllable. */
const OPENS_COMPOUND = /^(self|well|half|cross|demi|vice|peut|arrière)$/i;
const ENDS_COMPOUND =
  /^(based|term|making|driven|oriented|related|known|level|scale|specific|dependent|friendly|free|même|mêmes)$/;

/** Each text holds the lines of one paragraph, and comes back on one line. */
export function withWordsMended(texts: readonly string[]): string[] {
  let words: Set<string> | undefined;
  const occurs = (word: string): boolean => {
    words ??= new Set(
      texts
        .join(' ')
        .replace(BROKEN, ' ')
        .toLowerCase()
        .match(/\p{L}[\p{L}-]*/gu),
    );
    return words.has(word.toLowerCase());
  };
  const mend = (_: string, start: string, end: string): string => {
    if (occurs(start + end)) return start + end;
    if (CONJUNCTION.test(end)) return `${start}- ${end}`;
    const isCompound =
      occurs(`${start}-${end}`) ||
      (start + end).includes('-') ||
      (OPENS_COMPOUND.test(start) && end.length > LONGEST_SUFFIX) ||
      (ENDS_COMPOUND.test(end) && start.length >= SHORTEST_WORD) ||
      (/\p{Ll}$/u.test(start) && /^\p{Lu}/u.test(end)) ||
      [start, end].every((part) => part.length >= SHORTEST_WORD && occurs(part));
    return isCompound ? `${start}-${end}` : start + end;
  };
  return texts.map((text) => (/[-\u2010]\n/.test(text) ? text.replace(BROKEN, mend) : text).replaceAll('\n', ' '));
}
