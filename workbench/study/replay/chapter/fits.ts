/** From the runs on every fit to the two kinds of observation that they support. */
import { InputError } from '../../../core/errors.ts';
import { mean } from '../../../core/numbers.ts';
import type { ReconstructionManifest } from '../../reconstruct/manifest.ts';
import { type CollectionName, collectionNames, emendations, punchedKeywords } from '../../reconstruct/thesis.ts';
import type { Study } from '../../thesis/study.ts';
import type { ClaimValue, Observation } from '../ledger.ts';

export interface Fit extends Study {
  readonly manifest: ReconstructionManifest;
}

/** For each collection, the principal fit and then the others. */
export type Fits = Readonly<Record<CollectionName, readonly Fit[]>>;

export type Measured = Pick<Observation, 'basis' | 'computed' | 'range' | 'note' | 'reason'>;

/** A figure that the search aimed at, or that follows from those. It is taken from the principal fit. */
export function fitted(fits: readonly Fit[], measure: (fit: Fit) => ClaimValue): Measured {
  const { collection, distance, unmet } = fits[0].manifest;
  const others = unmet.length > 0 ? `, and misses ${unmet.join('; ')}` : '';
  const reason =
    distance > 0 || others
      ? `This fit of collection ${collection} is at a distance of ${distance} from its tables${others}.`
      : undefined;
  return { basis: 'fitted', computed: measure(fits[0]), reason };
}

function spread(values: readonly number[]): Required<Pick<Observation, 'range'>> & { computed: number } {
  return { computed: values[0], range: [Math.min(...values), Math.max(...values)] };
}

export function heldOut(fits: readonly Fit[], measure: (fit: Fit) => number): Measured {
  return { basis: 'held-out', ...spread(fits.map(measure)) };
}

/** A held-out mean over the three collections, with its range over every choice of their fits. */
export function heldOutMean(fits: Fits, measure: (fit: Fit) => number): Measured {
  const spreads = collectionNames.map((name) => spread(fits[name].map(measure)));
  const meanOf = (end: 0 | 1): number => mean(spreads.map(({ range }) => range[end]));
  return { basis: 'held-out', computed: mean(spreads.map(({ computed }) => computed)), range: [meanOf(0), meanOf(1)] };
}

export const yesOrNo = (holds: boolean): string => (holds ? 'yes' : 'no');

/** A held-out statement is inside the range of the fits if one of them bears it out. */
export function heldOutStatement(fits: readonly Fit[], holds: (fit: Fit) => boolean): Measured {
  const { length } = fits.filter(holds);
  return { basis: 'held-out', computed: yesOrNo(length > 0), note: `True of ${length} of ${fits.length} fits.` };
}

/** The thesis's percentages were worked by hand, so one agrees when it stands for the same count out of `whole`. */
export const outOf = (whole: number): Pick<Observation, 'tolerance' | 'decimals'> => ({
  tolerance: 50 / whole,
  decimals: 1,
});

const ORIGINS = { ocr: 'the scan', author: 'the author', either: 'the author or the scan' } as const;

/** The emendation of a cell of data/thesis/tables.json, if it has one. It may emend the cell's whole row. */
export function emendationAt(table: string, ...path: (string | number)[]): Pick<Observation, 'emended'> {
  const found = emendations.find(
    ({ table: other, cell }) => other === table && cell.every((key, depth) => String(key) === String(path[depth])),
  );
  if (!found) return {};
  const cellOf = (row: unknown): ClaimValue => (Array.isArray(row) ? row[Number(path.at(-1))] : (row as ClaimValue));
  const { printed, emended, reason, confidence, origin } = found;
  if (cellOf(printed) === cellOf(emended)) return {};
  return { emended: { value: cellOf(emended), reason, confidence, origin: ORIGINS[origin] } };
}

/** The number, in a fit, of a keyword that the thesis names. */
export function keywordNumber({ name, collection }: Study, keyword: string): number {
  const number = collection.keywords.indexOf(punchedKeywords[keyword]);
  if (number >= 0) return number;
  throw new InputError(`The deck of collection ${name} lacks the keyword ${punchedKeywords[keyword]}.`);
}

export const threshold = (cutoff: number): string => cutoff.toFixed(2);
