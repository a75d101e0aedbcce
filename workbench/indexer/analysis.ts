import type { Block, TermTree } from './document.ts';
import type { Language } from './language/language.ts';
import { termTree } from './method/terms.ts';

/** What one pass over a document's words gives. */
export interface Analysis extends TermTree {
  readonly isForeign: boolean;
}

/** The titles and paragraphs from which a tree can be made again. */
export function blocksOf({ titles, paragraphs }: TermTree): Block[] {
  const depths: number[] = [];
  return paragraphs.flatMap(({ text, parent }) => {
    const above = titles.slice(depths.length, parent + 1).map((title) => {
      const depth = (depths[title.parent] ?? 0) + 1;
      depths.push(depth);
      return { text: title.text, depth };
    });
    return [...above, { text }];
  });
}

export function analyseBlocks(blocks: readonly Block[], language: Language): Analysis {
  return { ...termTree(blocks, language), isForeign: false };
}
