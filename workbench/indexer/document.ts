import type { LanguageCode } from './language/language.ts';

/** A title, with its depth, or a paragraph. */
export interface Block {
  readonly text: string;
  /** Lower for a title that stands higher. Absent for a paragraph. */
  readonly depth?: number;
}

export interface Term {
  readonly lemma: string;
  /** The noun of a noun with its modifier, and otherwise the lemma itself. */
  readonly head: string;
}

/** A title or a paragraph. */
export interface Passage {
  readonly text: string;
  /** The number of the title just above, or -1. */
  readonly parent: number;
  /** The numbers of each sentence's terms, in order and with repeats. */
  readonly sentences: readonly (readonly number[])[];
}

/** A document after step 1: a tree of titles and paragraphs, over terms numbered in order of first occurrence. */
export interface TermTree {
  readonly language: LanguageCode;
  readonly terms: readonly Term[];
  readonly titles: readonly Passage[];
  readonly paragraphs: readonly Passage[];
}

/** The titles above a passage, nearest first. */
export function titlesAbove({ titles }: TermTree, passage: Passage): Passage[] {
  const above: Passage[] = [];
  for (let title = passage.parent; title >= 0; title = titles[title].parent) above.push(titles[title]);
  return above;
}

/** The one title that stands above all the others. */
export function mainTitle({ titles }: TermTree): Passage | undefined {
  const tops = titles.filter(({ parent }) => parent < 0);
  return tops.length === 1 ? tops[0] : undefined;
}

export interface IndexedPair {
  readonly terms: readonly [string, string];
  /** The title term that the pair is scored against, or null where no title has a term. */
  readonly context: string | null;
  readonly score: number;
  /** `title`: inherited from a title above. `fallback`: the paper would leave this paragraph without a pair. */
  readonly origin: 'paragraph' | 'title' | 'fallback';
}

export interface IndexedParagraph {
  /** From 1, among the paragraphs that have a term. */
  readonly number: number;
  /** From the top down. */
  readonly titles: readonly string[];
  readonly text: string;
  readonly pairs: readonly IndexedPair[];
}

export interface IndexedDocument {
  readonly path: string;
  readonly title: string;
  readonly language: LanguageCode;
  readonly salient: readonly string[];
  /** The best phrases for a catalogue, best first. */
  readonly keywords: readonly string[];
  /** True until queries cover the salient terms. */
  readonly provisional: boolean;
  readonly paragraphs: readonly IndexedParagraph[];
}
