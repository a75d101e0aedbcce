/** What SEARCH would print for a question, without the machine. A test holds the two equal. */
import type { SearchAnswer } from '../../jobs/search.ts';
import type { Descriptions, ModernStudy } from './study.ts';
import { heightAt } from './tree-shape.ts';

export interface SearchSettings {
  readonly severityX: number;
  readonly severityY: number;
  /** What FGQ adds to the number of keywords asked: 1 under defect D7. */
  readonly miscount: number;
  /** The height at which documents that share nothing meet. */
  readonly highest: number;
}

/** LISDOC prints three decimals, and the author copied from those. An exact half goes up. */
export const asListed = (correlation: number): number => Math.round(correlation * 1000 + 1e-6) / 1000;

/** `weights` gives the weight of each keyword of the question. */
export function answerOffMachine(
  study: ModernStudy,
  descriptions: Descriptions,
  weights: ReadonlyMap<number, number>,
  { severityX, severityY, miscount, highest }: SearchSettings,
): SearchAnswer['documents'] {
  const { starts, postings, keywords } = descriptions === 'completed' ? study.completed() : study.collection;
  const { leaves, parents, similarities } = study.dendrogram(descriptions);
  const question = new Float64Array(keywords.length);
  let squares = 0;
  for (const [keyword, weight] of weights) {
    question[keyword] = weight;
    squares += weight * weight;
  }
  const [evidence, sizes, products] = [0, 0, 0].map(() => new Float64Array(parents.length));
  for (let document = 0; document < leaves; document++) {
    sizes[document] = 1;
    for (let at = starts[document]; at < starts[document + 1]; at++) {
      products[document] += question[postings[at]];
      if (question[postings[at]] > 0) evidence[document]++;
    }
  }
  const root = parents.length - 1;
  for (let node = 0; node < root; node++) {
    evidence[parents[node]] += evidence[node];
    sizes[parents[node]] += sizes[node];
  }
  // F only falls on the way down, so a node that passes has no ancestor that was dropped.
  const isListed = new Uint8Array(parents.length);
  const documents: SearchAnswer['documents'] = [];
  for (let node = root - 1; node >= 0; node--) {
    const passes = evidence[node] / (weights.size + miscount) >= severityX;
    // SEARCH has 21 heights, and no node at the height of its parent.
    const isTakenWhole =
      node < leaves ||
      (evidence[node] / sizes[node] >= severityY &&
        heightAt(similarities[node], highest) < heightAt(similarities[parents[node]], highest));
    isListed[node] = isListed[parents[node]] || Number(passes && isTakenWhole);
    if (node >= leaves || !isListed[node]) continue;
    const correlation = products[node] && products[node] / Math.sqrt(squares * (starts[node + 1] - starts[node]));
    documents.push({ document: node, correlation });
  }
  return documents;
}
