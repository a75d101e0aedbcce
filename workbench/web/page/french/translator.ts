/** The library speaks English. In a pattern, `{}` is any text, `{#}` a number, and `{~}` a part to translate in turn. */
import type { Pair } from '../words.ts';

type Rule = readonly [pattern: RegExp, holes: readonly string[], french: string];

const HOLE = /(\{[#~]?\})/;
const LONGEST_MESSAGE = 1000;

function ruleOf([english, french]: Pair): Rule {
  const pieces = english.split(HOLE);
  const source = pieces.map((piece, index) => {
    if (index % 2 === 0) return piece.replace(/[.()]/g, '\\$&');
    return piece === '{#}' ? '(-?\\d+(?:,\\d{3})*)' : '(.*?)';
  });
  return [new RegExp(`^${source.join('')}$`), pieces.filter((_, index) => index % 2 === 1), french];
}

function translate(english: string, rules: readonly Rule[], inner: readonly Rule[]): string | undefined {
  for (const [pattern, holes, french] of rules) {
    const filled = pattern.exec(english)?.slice(1);
    if (!filled) continue;
    return french.replace(/\{(\d)\}/g, (_, index: number) => {
      if (holes[index] === '{#}') return filled[index].replaceAll(',', '\u00a0');
      return (holes[index] === '{~}' && translate(filled[index], inner, inner)) || filled[index];
    });
  }
  return undefined;
}

/** `phrases` are known only inside a sentence. The function gives undefined for a line that it does not know. */
export function translator(
  sentences: readonly Pair[],
  phrases: readonly Pair[] = [],
): (line: string) => string | undefined {
  const rules = sentences.map(ruleOf);
  const inner = [...rules, ...phrases.map(ruleOf)];
  return (line) => (line.length > LONGEST_MESSAGE ? undefined : translate(line, rules, inner));
}
