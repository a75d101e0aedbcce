/** What the documents say of pairs of concepts. The method `evidence` is ours, and not in the thesis. */
import { type Collection, transpose } from '../../core/collection.ts';
import { LinkList } from '../graph/graph.ts';
import { shortestFirst, sizeOf } from '../graph/objects.ts';
import type { Job } from '../settings.ts';

/** A catalogue is taken to have this many more documents, on other subjects: in a tiny one, all would look like chance. */
const UNSEEN_DOCUMENTS = 20;

export type PairVisitor = (rarer: number, commoner: number, shared: number) => void;

export class Evidence {
  /** Row d lists the concepts of document d. */
  readonly documents: Collection;
  /** Row c lists the documents of concept c. */
  readonly holders: Collection;
  readonly counts: Int32Array;
  readonly total: number;
  readonly job: Job;

  constructor(documents: Collection, job: Job) {
    this.documents = documents;
    this.holders = transpose(documents);
    this.counts = Int32Array.from(documents.keywords, (_, concept) => sizeOf(this.holders, concept));
    this.total = documents.titles.length + UNSEEN_DOCUMENTS;
    this.job = job;
  }

  /** Pearson's phi for concepts of `first` and `second` documents: their cosine, less what chance would give. */
  correlation(shared: number, first: number, second: number): number {
    const { total } = this;
    return (shared * total - first * second) / Math.sqrt(first * (total - first) * (second * (total - second)));
  }

  isLink(shared: number, first: number, second: number): boolean {
    return shared >= this.job.minDocuments && this.correlation(shared, first, second) >= this.job.cutoff - 1e-12;
  }

  /** Visits once each pair that shares enough documents. The pairs of one `rarer` come together, and after those of any commoner concept. */
  visitPairs(visit: PairVisitor): void {
    const { holders, counts, job } = this;
    const { starts } = this.documents;
    const commonestFirst = shortestFirst(holders.starts).reverse();
    // Each document lists the concepts taken so far, by rank, so a concept meets only the commoner ones.
    const taken = new Int32Array(holders.postings.length);
    const ends = starts.slice();
    const shared = new Int32Array(counts.length);
    const met = new Int32Array(counts.length);
    for (let rank = 0; rank < counts.length && counts[commonestFirst[rank]] >= job.minDocuments; rank++) {
      if (rank % 256 === 0) job.onProgress?.('Weighing the evidence', rank, counts.length);
      const concept = commonestFirst[rank];
      let found = 0;
      for (let at = holders.starts[concept], last = holders.starts[concept + 1]; at < last; at++) {
        const document = holders.postings[at];
        const end = ends[document]++;
        for (let i = starts[document]; i < end; i++) if (shared[taken[i]]++ === 0) met[found++] = taken[i];
        taken[end] = rank;
      }
      for (let i = 0; i < found; i++) {
        if (shared[met[i]] >= job.minDocuments) visit(concept, commonestFirst[met[i]], shared[met[i]]);
        shared[met[i]] = 0;
      }
    }
  }

  /** Every link, with its correlation. */
  links(): LinkList {
    const { counts } = this;
    const links = new LinkList();
    this.visitPairs((one, other, shared) => {
      if (this.isLink(shared, counts[one], counts[other]))
        links.add(one, other, this.correlation(shared, counts[one], counts[other]));
    });
    return links;
  }
}
