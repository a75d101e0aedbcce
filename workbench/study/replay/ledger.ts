/** One claim for each figure that a source prints, with a verdict that is computed and never typed. */

export const verdicts = ['reproduced', 'fitted', 'predicted', 'differs', 'uncheckable'] as const;
export type Verdict = (typeof verdicts)[number];

export const verdictMeanings: Readonly<Record<Verdict, string>> = {
  reproduced: 'comes out of inputs that the source prints',
  fitted: 'the reconstruction was made to match it, so agreement is no evidence',
  predicted: 'kept out of the fit, and inside the range of the shipped fits',
  differs: 'does not come out',
  uncheckable: 'its inputs are not printed',
};

/** Null is a dash or a blank. */
export type ClaimValue = number | string | null;

/** What the computed value rests on: printed inputs, a fit that aimed at this figure, or fits that did not. */
export type Basis = 'printed' | 'fitted' | 'held-out';

const verdictOfAgreement = { printed: 'reproduced', fitted: 'fitted', 'held-out': 'predicted' } as const;

export interface Correction {
  readonly value: ClaimValue;
  readonly reason: string;
  readonly confidence?: string;
  /** Who is thought to have made the slip. */
  readonly origin?: string;
}

/** A printed figure and what was computed for it. */
export interface Observation {
  /** The table or section, such as `V.6`. */
  readonly table: string;
  /** Where it stands there, in words. */
  readonly where: string;
  /** Its row and column, for views that lay the table out. */
  readonly cell?: readonly [row: string, column: string];
  readonly printed: ClaimValue;
  /** As it is written there, where that is not a plain number: `2/√12`. */
  readonly printedAs?: string;
  readonly emended?: Correction;
  readonly basis: Basis;
  /** Absent when the figure cannot be checked. */
  readonly computed?: ClaimValue;
  /** The least and greatest value over all the fits, for a held-out figure. */
  readonly range?: readonly [low: number, high: number];
  /** Printed decimals, where the number has lost its trailing zeros. */
  readonly decimals?: number;
  /** How far off a value may be, where the source computed more coarsely than it printed. */
  readonly tolerance?: number;
  /** Why it differs or cannot be checked, where known. A claim that agrees, as emended if it is, drops it. */
  readonly reason?: string;
  /** Anything else to know about the comparison, whatever the verdict. */
  readonly note?: string;
}

export interface Claim extends Observation {
  /** On the printed value. */
  readonly verdict: Verdict;
  /** On the emended value, so that a corrected error never reads as reproduced. */
  readonly emendedVerdict?: Verdict;
}

export type Tally = Record<Verdict, number>;

export interface LedgerSummary {
  readonly claims: number;
  readonly printed: Tally;
  /** The emended cells alone, judged on their emended values. */
  readonly emended: Tally;
}

export interface Ledger {
  readonly title: string;
  /** What a reader must know before any verdict. */
  readonly notice: string;
  readonly summary: LedgerSummary;
  readonly claims: readonly Claim[];
}

const NOISE = 1e-9;

export function decimalsOf(value: number): number {
  return String(value).split('.')[1]?.length ?? 0;
}

/** A number agrees when some computed value rounds or truncates to it, or lies within the tolerance. */
function agrees(value: ClaimValue, { computed, range, decimals, tolerance = 0 }: Observation): boolean {
  const span = range ?? (typeof computed === 'number' ? [computed, computed] : undefined);
  if (typeof value !== 'number' || !span) return value === computed;
  const unit = 10 ** -Math.max(decimals ?? 0, decimalsOf(value));
  const [low, high] = value < 0 ? [-span[1], -span[0]] : span;
  const size = Math.abs(value);
  return high >= size - Math.max(unit / 2, tolerance) - NOISE && low < size + Math.max(unit, tolerance) - NOISE;
}

function verdictOn(value: ClaimValue, observation: Observation): Verdict {
  if (observation.computed === undefined) return 'uncheckable';
  return agrees(value, observation) ? verdictOfAgreement[observation.basis] : 'differs';
}

export function judge(observation: Observation): Claim {
  const { reason, ...rest } = observation;
  const verdict = verdictOn(observation.printed, observation);
  const emendedVerdict = observation.emended && verdictOn(observation.emended.value, observation);
  const isExplained = reason !== undefined && ['differs', 'uncheckable'].includes(emendedVerdict ?? verdict);
  return { ...rest, verdict, ...(emendedVerdict && { emendedVerdict }), ...(isExplained && { reason }) };
}

export function summarise(claims: readonly Claim[]): LedgerSummary {
  const tally = (of: (claim: Claim) => Verdict | undefined): Tally =>
    Object.fromEntries(
      verdicts.map((verdict) => [verdict, claims.filter((claim) => of(claim) === verdict).length]),
    ) as Tally;
  return {
    claims: claims.length,
    printed: tally((claim) => claim.verdict),
    emended: tally((claim) => claim.emendedVerdict),
  };
}

export function ledgerOf(title: string, notice: string, observations: readonly Observation[]): Ledger {
  const claims = observations.map(judge);
  return { title, notice, summary: summarise(claims), claims };
}

/** The claims of each table, in the order of first mention. */
export function claimsByTable<Item extends Pick<Claim, 'table'>>(claims: readonly Item[]): Map<string, Item[]> {
  const tables = new Map<string, Item[]>();
  for (const claim of claims) tables.get(claim.table)?.push(claim) ?? tables.set(claim.table, [claim]);
  return tables;
}
