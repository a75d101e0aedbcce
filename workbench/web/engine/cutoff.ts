/** The keywords' graph as the cutoff moves. */
import type { Decimal } from '../../../emulator/hex-float.ts';
import { leastLinked } from '../../../fortran-port/aster/cutoff-rule.ts';
import { LimitError } from '../../core/errors.ts';
import { MACHINE_LIMITS } from '../../jobs/limits.ts';
import { halfwordsOf } from '../../jobs/pack/pack.ts';
import { PassRecorder } from '../../jobs/passes.ts';
import { estimateSteps } from '../../jobs/workload.ts';
import { graphFromEdges } from '../../thesaurus/graph/graph.ts';
import { visitMaximalCliques } from '../../thesaurus/methods/bron-kerbosch.ts';
import type { FinishedJob } from './job.ts';
import { layOut, type Point, type WeightedLink } from './layout.ts';
import type { During } from './phase.ts';
import { stopsAround } from './stops.ts';
import { StoredMatrix } from './stored-matrix.ts';

/** Links from here up decide where the keywords are drawn. It is the lowest cutoff of the thesis's tables. */
const LAID_OUT_FROM = 0.5;
/** More steps of CLIMAX than this would hold the slider up. */
const PATIENCE = 1_000_000;

/** A break takes this many of the classes in one step. In the thesis's collections it takes a third or more. */
const LEAST_BREAK = { classes: 3, share: 0.25 };

/** A card has room for four decimals. */
const decimalOf = (cutoff: number): Decimal => ({
  negative: false,
  digits: BigInt(Math.round(cutoff * 10_000)),
  exponent: -4,
});

function reaching(links: readonly WeightedLink[], cutoff: number): WeightedLink[] {
  const least = leastLinked(cutoff);
  return links.filter(({ similarity }) => similarity >= least);
}

function storedLinks({ deck, similarities }: FinishedJob, cutoff: number): WeightedLink[] {
  return deck.collection.keywords.flatMap((_, source) => {
    const row = halfwordsOf(similarities, source + 1, source);
    return reaching(
      row.map((similarity, target) => ({ source, target, similarity })),
      cutoff,
    );
  });
}

/** What CLIMAX would find, by a faster method. Undefined for more classes than it can count. */
function cliquesOf(size: number, links: readonly WeightedLink[]): number[][] | undefined {
  const cliques: number[][] = [];
  const graph = graphFromEdges(
    size,
    links.map(({ source, target }) => [source, target]),
  );
  visitMaximalCliques(graph, (clique) => clique.length < 2 || cliques.push([...clique]) <= MACHINE_LIMITS.classes);
  return cliques.length > MACHINE_LIMITS.classes ? undefined : cliques;
}

function climaxIsQuick({ deck }: FinishedJob, cutoff: number): boolean {
  const cutoffs = [{ cutoff, decimal: decimalOf(cutoff), findsCliques: true, spoilsMatrix: false }];
  try {
    estimateSteps({ ...deck, cutoffs }, PATIENCE);
    return true;
  } catch (error) {
    if (error instanceof LimitError) return false;
    throw error;
  }
}

export interface Landscape {
  /** Each keyword's place, which stays the same at every cutoff. */
  readonly points: readonly Point[];
  /** The number of classes at each cutoff that the slider offers. */
  readonly profile: readonly { readonly cutoff: number; readonly classes: number | undefined }[];
  /** Whether the classes fall away at 1/√2, as they do in the thesis. */
  readonly hasBreak: boolean;
}

function breaksAtRootHalf(profile: Landscape['profile']): boolean {
  const above = profile.findIndex(({ cutoff }) => cutoff > Math.SQRT1_2);
  const [before = 0, after = Infinity] = [profile[above - 1].classes, profile[above].classes];
  return before - after >= Math.max(LEAST_BREAK.classes, LEAST_BREAK.share * before);
}

export interface CutoffPass {
  readonly cutoff: number;
  readonly bitTable: Uint8Array;
  /** Of two keywords or more. */
  readonly components: readonly number[][];
  /** Undefined if there are more than the machine can count. */
  readonly cliques: readonly number[][] | undefined;
  readonly isolated: readonly number[];
  /** False where CLIMAX would take too long, and the faster method stood in. */
  readonly byClimax: boolean;
}

export class CutoffStudy {
  private readonly size: number;
  private readonly stops: readonly number[];
  private readonly links: readonly WeightedLink[];
  /** By the number of links: two cutoffs that keep as many keep the same. */
  private readonly passes = new Map<number, CutoffPass>();

  constructor(private readonly finished: FinishedJob) {
    this.size = finished.deck.collection.keywords.length;
    this.stops = stopsAround(finished.aster.passes[0].cutoff);
    this.links = storedLinks(finished, this.stops[0]);
  }

  survey(during: During): Landscape {
    const { size, stops, links } = this;
    const profile = stops.map((cutoff, step) => {
      during('counting')('classes', step, stops.length);
      return { cutoff, classes: cliquesOf(size, reaching(links, cutoff))?.length };
    });
    return {
      profile,
      hasBreak: breaksAtRootHalf(profile),
      points: layOut(size, reaching(links, LAID_OUT_FROM), during('drawing')),
    };
  }

  passAt(cutoff: number): CutoffPass {
    const links = reaching(this.links, cutoff);
    const pass = this.passes.get(links.length) ?? this.run(cutoff, links);
    this.passes.set(links.length, pass);
    return { ...pass, cutoff };
  }

  private run(cutoff: number, links: readonly WeightedLink[]): CutoffPass {
    const recorder = new PassRecorder();
    const matrix = new StoredMatrix(this.finished, decimalOf(cutoff), recorder.probes);
    matrix.connex();
    const byClimax = climaxIsQuick(this.finished, cutoff);
    if (byClimax) matrix.climax();
    const [{ components, cliques }] = recorder.passes;
    return {
      cutoff,
      bitTable: matrix.bitTable,
      components: components.filter(({ length }) => length > 1),
      cliques: byClimax ? cliques : cliquesOf(this.size, links),
      isolated: components.filter(({ length }) => length === 1).flat(),
      byClimax,
    };
  }
}
