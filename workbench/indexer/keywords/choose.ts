/** A document's keywords for a catalogue: its terms ranked by count, which does this job better than P(t). */
import { mainTitle, type TermTree } from '../document.ts';
import type { Scoring } from '../method/scoring.ts';

/** An occurrence in the main title counts as this many. */
const MAIN_TITLE_WEIGHT = 4;

/** Ties go to the term met first. */
export function chooseKeywords(tree: TermTree, { settings }: Scoring): string[] {
  const main = mainTitle(tree);
  const counts = new Array<number>(tree.terms.length).fill(0);
  for (const passage of [...tree.titles, ...tree.paragraphs])
    for (const sentence of passage.sentences)
      for (const term of sentence) counts[term] += passage === main ? MAIN_TITLE_WEIGHT : 1;
  return [...counts.keys()]
    .sort((a, b) => counts[b] - counts[a])
    .map((term) => tree.terms[term].lemma)
    .slice(0, settings.keywords);
}
