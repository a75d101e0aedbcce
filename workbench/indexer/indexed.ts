/** From the method's numbered terms and passages to what a reader is given. */
import {
  type IndexedDocument,
  type IndexedPair,
  type IndexedParagraph,
  mainTitle,
  type TermTree,
  titlesAbove,
} from './document.ts';
import type { Scoring } from './method/scoring.ts';

export function indexedParagraph(tree: TermTree, number: number, pairs: readonly IndexedPair[]): IndexedParagraph {
  const paragraph = tree.paragraphs[number - 1];
  const titles = titlesAbove(tree, paragraph).map(({ text }) => text);
  return { number, titles: titles.reverse(), text: paragraph.text, pairs };
}

/** A document with no main title takes its file's name. */
export const titleOf = (tree: TermTree, path: string): string =>
  mainTitle(tree)?.text ?? path.replace(/^.*[/\\]/s, '').replace(/(?<=.)\.\w+$/, '');

export function indexedDocument(path: string, scoring: Scoring, keywords: readonly string[] = []): IndexedDocument {
  const { tree, weights } = scoring;
  const lemma = (term: number): string => tree.terms[term].lemma;
  return {
    path,
    title: titleOf(tree, path),
    language: tree.language,
    salient: tree.terms.filter((_, term) => weights.isSalient[term]).map((term) => term.lemma),
    keywords,
    provisional: !scoring.usage,
    paragraphs: tree.paragraphs.map((paragraph, i) =>
      indexedParagraph(
        tree,
        i + 1,
        scoring.kept(paragraph).map(({ candidate, context, score }) => ({
          terms: [lemma(candidate.first), lemma(candidate.second)],
          context: context < 0 ? null : lemma(context),
          // Pairs are ranked on the raw value, which may pass 1.
          score: Math.min(1, score),
          origin: candidate.origin,
        })),
      ),
    ),
  };
}
