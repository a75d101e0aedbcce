/** Section V.4: the dendrograms of documents and of keywords. */
import { mean, upTo } from '../../../core/numbers.ts';
import { type CollectionName, collectionNames, thesisTables } from '../../reconstruct/thesis.ts';
import { lengthsOf, percentClustered, percentRemaining } from '../../thesis/statistics.ts';
import { HEIGHTS } from '../../thesis/tree-shape.ts';
import type { Observation } from '../ledger.ts';
import { type Fit, type Fits, heldOut, heldOutMean, type Measured, outOf } from './fits.ts';

const table = 'dendrograms';
const { pctDocumentsClustered, meanPctKeywordsClustered, meanTermsOfUnclusteredDocuments } = thesisTables.prose.printed;

export const PRINTED_LEVELS = [0.4, 0.7, 0.9] as const;
export const printedClustered = (name: CollectionName, level: (typeof PRINTED_LEVELS)[number]): number =>
  pctDocumentsClustered[name][level];

/** A document that joins nothing by 0.9 shares next to no keyword, so its keywords must be ones used once. */
export function impossibility(name: 'I' | 'III'): string {
  const alone = Math.round((thesisTables['V.1'].printed[name].documents * (100 - printedClustered(name, 0.9))) / 100);
  const length = meanTermsOfUnclusteredDocuments[name];
  return (
    `The figures for collection ${name} cannot hold as worded: ${alone} documents of ${length} keywords that join ` +
    `nothing need about ${Math.round(alone * length)} keywords used once, and table V.2 has ${thesisTables['V.2'].counts[name][0]}.`
  );
}

const reasonFor = (name: CollectionName): string =>
  name === 'II'
    ? 'The tables do not fix which documents share the frequent keywords.'
    : `${impossibility(name)} "essaim replay --anomaly" tries to explain them.`;

function unclusteredLengths({ collection, trees }: Fit): number[] {
  return lengthsOf(collection).filter((_, document) => trees.documents.firstJoins[document] > 0.9 * HEIGHTS);
}

function meanUnclusteredLength(fits: readonly Fit[]): Measured {
  const withSome = fits.filter((fit) => unclusteredLengths(fit).length > 0);
  if (withSome.length > 0) return heldOut(withSome, (fit) => mean(unclusteredLengths(fit)));
  return { basis: 'held-out', computed: null, note: 'No fit leaves a document unclustered.' };
}

const classedAtPointSix = (fits: Fits): number =>
  mean(collectionNames.map((name) => percentRemaining(fits[name][0], 0.6, 1, Infinity)));

/** The levels, in tenths, over which the thesis finds that completing the documents clusters more of them. */
const GAIN_LEVELS = { I: [3, 9], II: [2, 7] } as const;

function completionGain(fits: Fits, name: 'I' | 'II'): Observation {
  const [from, to] = GAIN_LEVELS[name];
  const levels = upTo(to + 1)
    .slice(from)
    .map((tenths) => tenths / 10);
  return {
    table,
    where: `collection ${name}b, mean gain in % of documents clustered from ${from / 10} to ${to / 10}`,
    printed: 12.5,
    printedAs: '10 to 15',
    tolerance: 2.5,
    ...heldOut(fits[name], (fit) =>
      mean(
        levels.map((level) => percentClustered(fit, 'completed', level) - percentClustered(fit, 'documents', level)),
      ),
    ),
    reason: reasonFor(name),
  };
}

export function dendrogramFigures(fits: Fits): Observation[] {
  const documents = collectionNames.flatMap((name) =>
    PRINTED_LEVELS.map(
      (level): Observation => ({
        table,
        where: `collection ${name}, % of documents clustered at level ${level}`,
        printed: printedClustered(name, level),
        ...heldOut(fits[name], (fit) => percentClustered(fit, 'documents', level)),
        tolerance: outOf(fits[name][0].collection.titles.length).tolerance,
        reason: reasonFor(name),
      }),
    ),
  );
  const keywords = PRINTED_LEVELS.map(
    (level): Observation => ({
      table,
      where: `mean % of keywords clustered at level ${level}`,
      printed: meanPctKeywordsClustered[level],
      ...heldOutMean(fits, (fit) => percentClustered(fit, 'keywords', level)),
      reason: 'The tables stop at a similarity of 0.5, and say nothing of weaker links.',
      ...(level === 0.4 && {
        reason: `COSLNK rounds, so this level takes in similarities from 0.575. The tables’ rows at 0.6 give ${classedAtPointSix(fits).toFixed(1)}, so the 1975 tree of keywords may not have gone through it.`,
        note: 'A weak test: the fitted rows at 0.5 and 0.6 bound it.',
      }),
    }),
  );
  const unclustered = (['I', 'III'] as const).map(
    (name): Observation => ({
      table,
      where: `collection ${name}, mean keywords of the unclustered documents`,
      printed: meanTermsOfUnclusteredDocuments[name],
      ...meanUnclusteredLength(fits[name]),
      reason: reasonFor(name),
    }),
  );
  return [...documents, ...keywords, ...unclustered, completionGain(fits, 'I'), completionGain(fits, 'II')];
}
