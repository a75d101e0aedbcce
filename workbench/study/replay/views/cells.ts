/** How a ledger is laid out and worded, for the terminal and the report alike. */
import type { Part } from '../chapter/parts.ts';
import { type Claim, type ClaimValue, decimalsOf, type Tally, type Verdict, verdicts } from '../ledger.ts';

export const showValue = (value: ClaimValue | undefined): string => (value === undefined ? '' : String(value ?? '-'));

export const showPrinted = ({ printed, printedAs }: Claim): string => printedAs ?? showValue(printed);

/** The range over the fits, or else the computed value with one more decimal than was printed. */
export function showComputed({ printed, emended, computed, range }: Claim): string {
  if (typeof computed !== 'number') return showValue(computed);
  const printedDecimals = [printed, emended?.value].map((value) => (typeof value === 'number' ? decimalsOf(value) : 0));
  const least = Math.abs(computed) < 1 ? 2 : 0;
  const decimals = range
    ? Math.max(1, least, ...printedDecimals)
    : Math.min(4, Math.max(least, ...printedDecimals) + 1);
  return [...new Set((range ?? [computed]).map((value) => Number(value.toFixed(decimals))))].join(' to ');
}

export function showTally(tally: Tally): string {
  return verdicts.flatMap((verdict) => (tally[verdict] > 0 ? [`${tally[verdict]} ${verdict}`] : [])).join(', ');
}

export interface Grid {
  readonly columns: readonly string[];
  readonly rows: readonly { readonly label: string; readonly claims: readonly (Claim | undefined)[] }[];
}

/** The claims that have a cell, in the source's layout. */
export function gridOf(claims: readonly Claim[], { sizesUpTo = 0, asList }: Partial<Part> = {}): Grid | undefined {
  const cells = claims.flatMap(({ cell }) => (cell ? [cell] : []));
  if (asList || cells.length === 0) return undefined;
  const sizes = Array.from({ length: sizesUpTo }, (_, size) => String(size + 1));
  const columns = [...new Set([...sizes, ...cells.map(([, column]) => column)])];
  if (sizesUpTo > 0) columns.sort((a, b) => Number(a) - Number(b));
  const rows = [...new Set(cells.map(([row]) => row))].map((label) => ({
    label,
    claims: columns.map((column) => claims.find(({ cell }) => cell?.[0] === label && cell[1] === column)),
  }));
  return { columns, rows };
}

/** The two sides of a grid. A table of sizes prints nothing for 0. */
export function sidesOf({ sizesUpTo }: Partial<Part> = {}): Record<'Printed' | 'Computed', (claim: Claim) => string> {
  const blanked = (text: string): string => (sizesUpTo && text === '0' ? '' : text);
  return { Printed: (claim) => blanked(showPrinted(claim)), Computed: (claim) => blanked(showComputed(claim)) };
}

export interface Remark {
  readonly verdict: Verdict;
  /** A line for each claim, or one for all of them if they are many. */
  readonly outcomes: readonly string[];
  /** Empty where no reason is known. */
  readonly paragraphs: readonly string[];
}

/** A claim that does not simply agree, in one line. */
function showOutcome(claim: Claim): string {
  const { where, computed, verdict, emended, emendedVerdict } = claim;
  if (computed === undefined) return `${where}: printed ${showPrinted(claim)}, ${verdict}`;
  const second = emended ? `; emended to ${showValue(emended.value)}, ${emendedVerdict}` : '';
  return `${where}: printed ${showPrinted(claim)}, computed ${showComputed(claim)}, ${verdict}${second}`;
}

export function explanationsOf({ emended, reason }: Claim): string[] {
  const grounds = [
    'model-labelled',
    emended?.confidence && `confidence ${emended.confidence}`,
    emended?.origin && `a slip by ${emended.origin}`,
  ];
  return [
    ...(emended ? [`Why it is emended (${grounds.filter(Boolean).join('; ')}): ${emended.reason}`] : []),
    ...(reason ? [reason] : []),
  ];
}

const MOST_SPELLED_OUT = 4;

function outcomesOf(claims: readonly Claim[]): string[] {
  if (claims.length <= MOST_SPELLED_OUT || claims[0].emended) return claims.map(showOutcome);
  const places = gridOf(claims)?.rows.map(
    ({ label, claims: row }) => `${label} (${row.flatMap((claim) => claim?.cell?.[1] ?? []).join(', ')})`,
  );
  return [`${claims.length} cells, by row and column: ${places?.join('; ')}`];
}

/** The cells of a grid that are emended, differ or cannot be checked, gathered by their explanation. */
export function remarksOn(claims: readonly Claim[]): Remark[] {
  const groups = new Map<string, Claim[]>();
  for (const claim of claims) {
    if (!claim.cell || (!claim.emended && claim.verdict !== 'differs' && claim.verdict !== 'uncheckable')) continue;
    const key = [claim.verdict, ...explanationsOf(claim)].join();
    groups.set(key, [...(groups.get(key) ?? []), claim]);
  }
  return [...groups.values()].map((group) => ({
    verdict: group[0].verdict,
    outcomes: outcomesOf(group),
    paragraphs: explanationsOf(group[0]),
  }));
}
