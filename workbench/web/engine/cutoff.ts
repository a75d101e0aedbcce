/** The keywords' graph as the cutoff moves. Cutoffs are given in hundredths. */
import { ARITHMETICS } from '../../../emulator/arithmetic.ts';
import type { Decimal } from '../../../emulator/hex-float.ts';
import { LimitError } from '../../core/errors.ts';
import type { Progress } from '../../core/progress.ts';
import { MACHINE_LIMITS } from '../../jobs/limits.ts';
import { halfwordsOf } from '../../jobs/pack/pack.ts';
import { PassRecorder } from '../../jobs/passes.ts';
import { estimateSteps } from '../../jobs/workload.ts';
import { graphFromEdges } from '../../thesaurus/graph/graph.ts';
import { visitMaximalCliques } from '../../thesaurus/methods/bron-kerbosch.ts';
import type { FinishedJob } from './job.ts';
import { layOut, type Point, type WeightedLink } from './layout.ts';
import { asReal, StoredMatrix } from './stored-matrix.ts';

const USUAL_LOWEST = 40;
const HIGHEST = 100;
/** Links from here up decide where the keywords are drawn. It is the lowest cutoff of the thesis's tables. */
const LAID_OUT_FROM = 50;
/** More steps of CLIMAX than this would hold the slider up. */
const PATIENCE = 1_000_000;

const decimalOf = (hundredths: number): Decimal => ({ negative: false, digits: BigInt(hundredths), exponent: -2 });

function reaching(links: readonly WeightedLink[], hundredths: number): WeightedLink[] {
  const { int, multiply, float } = ARITHMETICS.truncated;
  const least = int(multiply(asReal(decimalOf(hundredths)), float(10_000)));
  return links.filter(({ similarity }) => similarity >= least);
}

function storedLinks({ deck, similarities }: FinishedJob, hundredths: number): WeightedLink[] {
  return deck.collection.keywords.flatMap((_, source) => {
    const row = halfwordsOf(similarities, source + 1, source);
    return reaching(
      row.map((similarity, target) => ({ source, target, similarity })),
      hundredths,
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

function climaxIsQuick({ deck }: FinishedJob, hundredths: number): boolean {
  const cutoffs = [
    { cutoff: hundredths / 100, decimal: decimalOf(hundredths), findsCliques: true, spoilsMatrix: false },
  ];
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
  readonly profile: readonly { readonly hundredths: number; readonly classes: number | undefined }[];
}

export interface CutoffPass {
  readonly hundredths: number;
  readonly bitTable: Uint8Array;
  /** Of two keywords or more. */
  readonly components: readonly number[][];
  /** Undefined if there are more than the machine can count. */
  readonly cliques: readonly number[][] | undefined;
  readonly isolated: number;
  /** False where CLIMAX would take too long, and the faster method stood in. */
  readonly byClimax: boolean;
}

export class CutoffStudy {
  private readonly size: number;
  private readonly lowest: number;
  private readonly links: readonly WeightedLink[];
  /** By the number of links: two cutoffs that keep as many keep the same. */
  private readonly passes = new Map<number, CutoffPass>();

  constructor(private readonly finished: FinishedJob) {
    this.size = finished.deck.collection.keywords.length;
    this.lowest = Math.min(USUAL_LOWEST, Math.floor(100 * finished.aster.passes[0].cutoff));
    this.links = storedLinks(finished, this.lowest);
  }

  survey(onProgress: Progress): Landscape {
    const { size, lowest, links } = this;
    const profile = Array.from({ length: HIGHEST + 1 - lowest }, (_, step) => {
      onProgress('Counting classes', step, HIGHEST - lowest);
      const hundredths = lowest + step;
      return { hundredths, classes: cliquesOf(size, reaching(links, hundredths))?.length };
    });
    return { profile, points: layOut(size, reaching(links, LAID_OUT_FROM), onProgress) };
  }

  passAt(hundredths: number): CutoffPass {
    const links = reaching(this.links, hundredths);
    const pass = this.passes.get(links.length) ?? this.run(hundredths, links);
    this.passes.set(links.length, pass);
    return { ...pass, hundredths };
  }

  private run(hundredths: number, links: readonly WeightedLink[]): CutoffPass {
    const recorder = new PassRecorder();
    const matrix = new StoredMatrix(this.finished, decimalOf(hundredths), recorder.probes);
    matrix.connex();
    const byClimax = climaxIsQuick(this.finished, hundredths);
    if (byClimax) matrix.climax();
    const [{ components, cliques }] = recorder.passes;
    return {
      hundredths,
      bitTable: matrix.bitTable,
      components: components.filter(({ length }) => length > 1),
      cliques: byClimax ? cliques : cliquesOf(this.size, links),
      isolated: components.filter(({ length }) => length === 1).length,
      byClimax,
    };
  }
}
