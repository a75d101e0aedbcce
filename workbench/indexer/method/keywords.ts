/** A document's keywords for a catalogue: its terms ranked by count, which does this job better than P(t). */
import type { Passage, TermTree } from '../document.ts';

/** An occurrence in the main title counts as this many. */
const MAIN_TITLE_WEIGHT = 4;

/** The one title that stands above all the others. */
export function mainTitle({ titles }: TermTree): Passage | undefined {
  const tops = titles.filter(({ parent }) => parent < 0);
  return tops.length === 1 ? tops[0] : undefined;
}

/** Ties go to the term met first. */
export function rankTerms(tree: TermTree): string[] {
  const main = mainTitle(tree);
  const counts = new Array<number>(tree.terms.length).fill(0);
  for (const passage of [...tree.titles, ...tree.paragraphs])
    for (const sentence of passage.sentences)
      for (const term of sentence) counts[term] += passage === main ? MAIN_TITLE_WEIGHT : 1;
  return [...counts.keys()].sort((a, b) => counts[b] - counts[a]).map((term) => tree.terms[term].lemma);
}
