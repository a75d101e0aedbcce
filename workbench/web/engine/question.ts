/** One question put to SEARCH, with every node that BSTRA examined on the way. */
import { type Probe, watch } from '../../../emulator/probe.ts';
import { BSTRA } from '../../../fortran-port/search/bstra.ts';
import { FGQ } from '../../../fortran-port/search/fgq.ts';
import { LISDOC } from '../../../fortran-port/search/lisdoc.ts';
import type { Progress } from '../../core/progress.ts';
import { keywordLabels } from '../../jobs/deck/labels.ts';
import { punchSearch } from '../../jobs/deck/punch.ts';
import { type DrawnTree, runSearch, type SearchAnswer } from '../../jobs/search.ts';
import type { FinishedJob } from './job.ts';

export interface Question {
  /** Numbered from 0. */
  readonly keywords: readonly number[];
  readonly withThesaurus: boolean;
  readonly weight: number;
  readonly x: number;
  readonly y: number;
}

export type Verdict = 'dropped' | 'opened' | 'listed';

export interface Visit {
  /** As the machine numbers them: the documents from 1, then the inner nodes. */
  readonly node: number;
  readonly f: number;
  readonly g: number;
  verdict: Verdict;
}

export interface TreeNode {
  /** 0 for the root. */
  readonly father: number;
  readonly depth: number;
  /** The places of its first and last documents in the dendrogram, from 0. */
  readonly first: number;
  readonly last: number;
  /** From 0 to 20. */
  readonly height: number;
}

export interface Walk {
  /** `nodes[n - 1]` is node n, and the root is the last. */
  readonly nodes: readonly TreeNode[];
  readonly visits: readonly Visit[];
  readonly question: Question;
  readonly added: readonly number[];
  readonly documents: SearchAnswer['documents'];
}

/** Keeps the last walk of a job. */
class WalkRecorder {
  visits: Visit[] = [];
  /** By node, from 1. */
  fathers: number[] = [];

  readonly probes: Probe[] = [
    watch(BSTRA, {
      onCall: (_, { son, bro, racine }) => {
        this.visits = [];
        this.fathers = new Array<number>(racine + 1).fill(0);
        for (let node = 1; node <= racine; node++) {
          for (let child = son.get(node); child > 0; child = bro.get(child)) this.fathers[child] = node;
        }
      },
    }),
    watch(FGQ, {
      onReturn: ({ real }, { node }, { fcq, gcq }) => {
        const previous = this.visits.at(-1);
        if (previous?.node === this.fathers[node]) previous.verdict = 'opened';
        this.visits.push({ node, f: real.value(fcq), g: real.value(gcq), verdict: 'dropped' });
      },
    }),
    watch(LISDOC, {
      onCall: () => {
        this.visits[this.visits.length - 1].verdict = 'listed';
      },
    }),
  ];
}

/** EXLINK numbers each node after its sons. */
function placeNodes(fathers: readonly number[], { order, heights }: DrawnTree): TreeNode[] {
  const spans = fathers.map((father) => ({ father, depth: 0, first: Infinity, last: -1 }));
  for (const [place, document] of order.entries()) Object.assign(spans[document + 1], { first: place, last: place });
  const nodes = spans.slice(1);
  for (const { father, first, last } of nodes) {
    spans[father].first = Math.min(spans[father].first, first);
    spans[father].last = Math.max(spans[father].last, last);
  }
  for (const node of nodes.toReversed()) if (node.father > 0) node.depth = spans[node.father].depth + 1;
  return nodes.map((node) => ({ ...node, height: Math.max(0, ...heights.slice(node.first, node.last)) }));
}

export function ask({ job, deck, aster }: FinishedJob, question: Question, onProgress: Progress): Walk {
  const { keywords, withThesaurus, weight, x, y } = question;
  const cards = punchSearch(deck.collection, { questions: [keywords], weights: withThesaurus ? [weight] : [], x, y });
  // A hand-punched deck may spell its keywords otherwise than `punchSearch` would, and SEARCH does not mind.
  const label = { ...aster.pack.label, keywords: keywordLabels(deck.collection.keywords).map((key) => key.label) };
  const recorder = new WalkRecorder();
  const options = { asPrinted: job.asPrinted, onProgress, probes: recorder.probes };
  const { answers, tree } = runSearch(cards, { ...aster.pack, label }, options);
  const answer = answers[answers.length - 1];
  return {
    nodes: placeNodes(recorder.fathers, tree),
    visits: recorder.visits,
    question,
    added: answer.keywords.filter((keyword) => !keywords.includes(keyword)),
    documents: answer.documents,
  };
}
