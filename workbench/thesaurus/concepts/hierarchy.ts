/** Broader terms, from inclusion. A broader term has twice the documents or more, so there can be no cycle. */
import { NONE } from './concepts.ts';
import type { Evidence, PairVisitor } from './evidence.ts';
import { formWords } from './forms.ts';

/** The share of a concept's documents that a broader one must carry, as in Sanderson and Croft's subsumption. */
const INCLUDED_SHARE = 0.8;
const TIMES_COMMONER = 2;
const MOST_BROADER = 3;

/** A concept within more than this many comes from copies of one long list of keywords. */
const MOST_INCLUDING = 50;

/** Were there a concept for each document, chance alone would put at most this many below one broader term. */
const CHANCE_INCLUSIONS = 3;

/** A broader term misses at most this share of the documents that it would miss by chance. */
const MISSED_SHARE = 0.25;

/** A shorter word, such as "of", says nothing of the subject. */
const SHORTEST_WORD = 4;

/** The concepts above one, at any height. */
export function ancestorsOf(concept: number, broaderOf: (concept: number) => readonly number[]): Set<number> {
  const ancestors = new Set(broaderOf(concept));
  for (const ancestor of ancestors) for (const above of broaderOf(ancestor)) ancestors.add(above);
  return ancestors;
}

export class Hierarchy {
  private readonly evidence: Evidence;
  private readonly broader: (readonly number[])[];
  /** The concept whose pairs are being visited, and those that include it. */
  private current = -1;
  private including: number[] = [];

  constructor(evidence: Evidence) {
    this.evidence = evidence;
    this.broader = new Array(evidence.counts.length).fill(NONE);
  }

  readonly consider: PairVisitor = (rarer, commoner, shared) => {
    const { evidence } = this;
    const [few, many] = [evidence.counts[rarer], evidence.counts[commoner]];
    if (shared < INCLUDED_SHARE * few - 1e-9 || many < TIMES_COMMONER * few) return;
    // A very common keyword includes many a rare one by chance alone, and most of many a common one.
    const chance = many / evidence.total;
    if (chance ** shared > CHANCE_INCLUSIONS / evidence.total || few - shared > MISSED_SHARE * (1 - chance) * few)
      return;
    if (rarer !== this.current) this.settle();
    this.current = rarer;
    this.including.push(commoner);
  };

  /** Keeps the nearest of those that include the current concept. Commoner concepts are settled already. */
  private settle(): void {
    const { current, including, broader } = this;
    if (including.length === 0) return;
    this.including = [];
    if (including.length > MOST_INCLUDING) return;
    const { keywords: labels } = this.evidence.documents;
    const words = formWords(labels[current]);
    // "Hashing methods" is not broader than "hashing", whatever the documents say.
    const candidates = including.filter((other) => !words.every((word) => formWords(labels[other]).includes(word)));
    const higher = new Set(candidates.flatMap((other) => [...ancestorsOf(other, (concept) => broader[concept])]));
    const nearest = candidates.filter((other) => !higher.has(other));
    const akin = nearest.filter((other) =>
      formWords(labels[other]).some((word) => word.length >= SHORTEST_WORD && words.includes(word)),
    );
    const chosen = akin.length > 0 ? akin : nearest;
    // A series of papers repeats its whole list of keywords, which then all include each other's rare ones.
    if (chosen.length <= Math.min(MOST_BROADER, this.evidence.counts[current] - 1)) {
      broader[current] = chosen.sort((one, other) => one - other);
    }
  }

  /** For each concept, those just above it. Call it once every pair is considered. */
  broaderTerms(): (readonly number[])[] {
    this.settle();
    return this.broader;
  }
}
