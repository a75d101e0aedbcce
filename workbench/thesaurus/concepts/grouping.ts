/** Classes that rest on evidence: each grows from one of a concept's strongest links, and all its members are linked. */
import { keywordsOf } from '../../core/collection.ts';
import { rowHolds } from '../graph/objects.ts';
import type { Evidence, PairVisitor } from './evidence.ts';

export interface CountedClass {
  /** Commonest first. */
  readonly members: number[];
  /** How many documents carry them all. */
  readonly documents: number;
}

interface Link {
  readonly ends: readonly [number, number];
  readonly strength: number;
  /** It has no document to spare, and less than twice the cutoff. */
  readonly isSlight: boolean;
}

/** How many of its links each concept offers as the start of a class. */
const LINKS_OFFERED = 2;

/** A class keeps at least this share of the documents of the link that it starts from. */
const KEPT_SHARE = 0.6;

/** Two classes share at most this many members, or a series of papers would give a class for each variant of its list. */
const MOST_IN_COMMON = 2;

export class Grouping {
  private readonly evidence: Evidence;
  private readonly offered: Link[][];
  private readonly holders: (Set<CountedClass> | undefined)[];
  /** Scratch, by concept; all zero between calls. */
  private readonly tally: Int32Array;

  constructor(evidence: Evidence) {
    this.evidence = evidence;
    this.offered = new Array(evidence.counts.length);
    this.holders = new Array(evidence.counts.length);
    this.tally = new Int32Array(evidence.counts.length);
  }

  /** Ties go by label, so that the order of the catalogue does not matter (P3). */
  private readonly byLabel = (one: number, other: number): number => {
    const { keywords } = this.evidence.documents;
    return Number(keywords[one] > keywords[other]) - Number(keywords[one] < keywords[other]);
  };

  private readonly strongestFirst = (one: Link, other: Link): number =>
    other.strength - one.strength ||
    this.byLabel(one.ends[0], other.ends[0]) ||
    this.byLabel(one.ends[1], other.ends[1]);

  readonly consider: PairVisitor = (rarer, commoner, shared) => {
    const { evidence, offered } = this;
    const [first, second] = [evidence.counts[rarer], evidence.counts[commoner]];
    if (!evidence.isLink(shared, first, second)) return;
    const correlation = evidence.correlation(shared, first, second);
    const link: Link = {
      ends: this.byLabel(rarer, commoner) < 0 ? [rarer, commoner] : [commoner, rarer],
      strength: shared * correlation,
      isSlight: shared === evidence.job.minDocuments && correlation < 2 * evidence.job.cutoff,
    };
    for (const end of link.ends) {
      offered[end] ??= [];
      const links = offered[end];
      if (links.length === LINKS_OFFERED && this.strongestFirst(link, links[LINKS_OFFERED - 1]) > 0) continue;
      offered[end] = [...links, link].sort(this.strongestFirst).slice(0, LINKS_OFFERED);
    }
  };

  private carrying(documents: Int32Array, concept: number): Int32Array {
    const { starts, postings } = this.evidence.documents;
    return documents.filter((document) => rowHolds(starts, postings, document, concept));
  }

  /** The other concepts on at least `least` of the documents, those that are seldom elsewhere first. */
  private companions(documents: Int32Array, least: number): [concept: number, shared: number][] {
    const { tally, evidence } = this;
    const met: number[] = [];
    for (const document of documents) {
      for (const concept of keywordsOf(evidence.documents, document)) if (tally[concept]++ === 0) met.push(concept);
    }
    const found = met
      .filter((concept) => tally[concept] >= least)
      .map((concept): [number, number] => [concept, tally[concept]]);
    for (const concept of met) tally[concept] = 0;
    const fit = ([concept, shared]: [number, number]): number => shared ** 2 / evidence.counts[concept];
    return found.sort((one, other) => fit(other) - fit(one) || this.byLabel(one[0], other[0]));
  }

  private grow({ ends }: Link): CountedClass {
    const { evidence, holders } = this;
    const { counts } = evidence;
    const members = ends.toSorted((one, other) => counts[one] - counts[other]);
    const start = this.carrying(keywordsOf(evidence.holders, members[0]), members[1]);
    const least = Math.ceil(KEPT_SHARE * start.length);
    let documents = start;
    // If the documents of the whole class link its two commonest members, they link every pair.
    let [second, first] = members.map((member) => counts[member]);
    const isEchoed = (earlier: CountedClass): boolean =>
      members.filter((member) => holders[member]?.has(earlier)).length >= MOST_IN_COMMON;
    for (const [concept, shared] of this.companions(start, least)) {
      if (ends.includes(concept)) continue;
      const left = shared === start.length ? documents : this.carrying(documents, concept);
      const [high, low] = [Math.max(first, counts[concept]), Math.max(second, Math.min(first, counts[concept]))];
      if (left.length < least || !evidence.isLink(left.length, high, low)) continue;
      if ([...(holders[concept] ?? [])].some(isEchoed)) continue;
      [documents, first, second] = [left, high, low];
      members.push(concept);
    }
    members.sort((one, other) => counts[other] - counts[one] || this.byLabel(one, other));
    return { members, documents: documents.length };
  }

  /** A link starts no class if its ends share one already, or if it is slight and both have one. */
  private isWanted({ ends, isSlight }: Link): boolean {
    const [one, other] = ends.map((end) => this.holders[end]);
    if (!one || !other) return true;
    const [few, many] = one.size < other.size ? [one, other] : [other, one];
    return !isSlight && ![...few].some((holder) => many.has(holder));
  }

  /** Those on most documents first. Call it once every pair is considered. */
  classes(): CountedClass[] {
    const { holders } = this;
    const links = [...new Set(this.offered.flat())].sort(this.strongestFirst);
    const found: CountedClass[] = [];
    links.forEach((link, done) => {
      if (done % 256 === 0) this.evidence.job.onProgress?.('Forming classes', done, links.length);
      if (!this.isWanted(link)) return;
      const grown = this.grow(link);
      found.push(grown);
      for (const member of grown.members) holders[member] = (holders[member] ?? new Set()).add(grown);
    });
    return found.sort((one, other) => other.documents - one.documents);
  }
}
