/** The witnesses of ASTER's defects. A test holds each to what running the job again with its mend shows. */
import type { Real } from '../../../emulator/arithmetic.ts';
import type { DiskFile, DiskRecord } from '../../../emulator/disk.ts';
import { writeFixed } from '../../../emulator/format/fields.ts';
import { type Probe, watch } from '../../../emulator/probe.ts';
import { CLIMAX } from '../../../fortran-port/aster/climax.ts';
import { CONNEX } from '../../../fortran-port/aster/connex.ts';
import { COSINE } from '../../../fortran-port/aster/cosine.ts';
import { fourDigits } from '../../../fortran-port/aster/cutoff-rule.ts';
import { ISOLE } from '../../../fortran-port/aster/isole.ts';
import { ascending, upTo } from '../../core/numbers.ts';
import { graphFromEdges, neighboursOf, type SimilarityGraph } from '../../thesaurus/graph/graph.ts';
import { visitMaximalCliques } from '../../thesaurus/methods/bron-kerbosch.ts';
import type { Step, Witness } from '../job.ts';
import { halfwordAt, membersOf, type PackFiles } from '../pack/pack.ts';
import type { AsterPass, PassRecorder } from '../passes.ts';

/** The titles are always listed in another place. */
export const BARE_TITLES: Witness = { sawChange: () => true };

/** The links that COSINE should have put in the bit table. */
function storedGraph(similarities: DiskFile, keywords: number, least: number): SimilarityGraph {
  const edges = upTo(keywords).flatMap((row) =>
    (least > 0 ? membersOf(similarities, row + 1, row) : upTo(row))
      .filter((column) => halfwordAt(similarities, row + 1, column) >= least)
      .map((column): [number, number] => [row, column]),
  );
  return graphFromEdges(keywords, edges);
}

/** In CONNEX's order. */
function componentsOf(graph: SimilarityGraph): number[][] {
  const left = new Set(upTo(graph.size));
  const components: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const members = [first];
    for (const member of members)
      for (const next of neighboursOf(graph, member)) if (left.delete(next)) members.push(next);
    components.push(members.sort(ascending));
  }
  return components;
}

function hasCliques(graph: SimilarityGraph, { cliques, isolated }: AsterPass): boolean {
  const printed = new Set([...cliques, ...isolated.map((keyword) => [keyword])].map(String));
  const isAllPrinted = visitMaximalCliques(graph, (clique) => printed.delete(String(clique.toSorted(ascending))));
  return isAllPrinted && printed.size === 0;
}

/** D2: the classes printed are not those of the stored similarities. */
function leftovers(files: PackFiles, recorder: PassRecorder): Witness {
  let graph: SimilarityGraph;
  let differs = false;
  const probes = [
    watch(COSINE, {
      onReturn({ real }, { nbterm, cutoff }) {
        if (!differs) graph = storedGraph(files.NFICH3, nbterm, fourDigits(real, cutoff));
      },
    }),
    watch(CONNEX, {
      onReturn(_, { iconn }) {
        differs ||= iconn !== 2 && componentsOf(graph).join(';') !== recorder.current.components.join(';');
      },
    }),
    watch(CLIMAX, {
      // ISW 3 and 4 change the clique under CLIMAX's feet, mended or not.
      onReturn(_, { isw, iclim }) {
        differs ||= iclim !== 2 && isw !== 3 && isw !== 4 && !hasCliques(graph, recorder.current);
      },
    }),
  ];
  return { probes, sawChange: () => differs };
}

/** D3: a mean is not that of the counts printed just above it. */
function runningMean(): Witness {
  let [members, classes] = [0, 0];
  let differs = false;
  const onPrint: Probe['onPrint'] = ({ real }, items) => {
    const [first, second] = items as number[];
    if (items.length === 2) [members, classes] = [members + first * second, classes + second];
    if (items.length !== 1) return;
    const own = real.divide(real.float(members), real.float(classes));
    differs ||= writeFixed(real.value(first as Real), 12, 4) !== writeFixed(real.value(own), 12, 4);
    [members, classes] = [0, 0];
  };
  return { probes: [watch(CONNEX, { onPrint }), watch(CLIMAX, { onPrint })], sawChange: () => differs };
}

/** D4: a record that ISOLE should have left alone ends with other bytes. */
function lostClass(thesaurus: DiskFile): Witness {
  const overwritten = new Map<number, { readonly was: DiskRecord; readonly is: DiskRecord }>();
  let before: DiskRecord;
  const probe = watch(ISOLE, {
    onCall(_, { noclum }) {
      const earlier = overwritten.get(noclum);
      before = earlier?.is === thesaurus.record(noclum) ? earlier.was : thesaurus.record(noclum);
    },
    onReturn(_, { isw, noclum }) {
      if (isw > 1) overwritten.set(noclum, { was: before, is: thesaurus.record(noclum) });
    },
  });
  const sawChange = (): boolean =>
    [...overwritten].some(
      ([number, { was, is }]) => is === thesaurus.record(number) && `${was.bytes}` !== `${is.bytes}`,
    );
  return { probes: [probe], sawChange };
}

export function asterWitnesses(files: PackFiles, recorder: PassRecorder): Step['witnesses'] {
  return { D1: BARE_TITLES, D2: leftovers(files, recorder), D3: runningMean(), D4: lostClass(files.NFICH6) };
}
