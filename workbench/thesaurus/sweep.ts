/** The thesaurus at a series of cutoffs, and the zone of stability of V.2. */
import type { Collection } from '../core/collection.ts';
import { LimitError, OptionError } from '../core/errors.ts';
import { ascending, upTo } from '../core/numbers.ts';
import { checkOptions, checkValue } from '../core/options/check.ts';
import { COLLECTION, type Given, listed } from '../core/options/option.ts';
import { THESAURUS } from '../report/wording/thesaurus.ts';
import { objectsOf } from './graph/objects.ts';
import { SWEEP_OPTIONS } from './options.ts';
import { checkSettings, type Job, jobOf, settingsOf, type ThesaurusSettings } from './settings.ts';
import { summarise, type ThesaurusSummary } from './summary.ts';
import { cluster, prepared } from './thesaurus.ts';

/** The steps within the thesis's zone change the number of cliques by up to 9.9%; those at its edges by 15% or more. */
export const STABLE_CHANGE = 0.1;

export interface SweepRow extends ThesaurusSummary {
  readonly cutoff: number;
  /** Since the cutoff before: the relative change in the number of classes or of memberships, whichever is greater. */
  readonly change?: number;
}

export interface CutoffSweep {
  readonly settings: Omit<ThesaurusSettings, 'cutoff'>;
  readonly rows: readonly SweepRow[];
  /** The cutoffs at and below one that went past the limits. */
  readonly refused: readonly number[];
  readonly zone?: { readonly from: number; readonly to: number };
  /** The middle of the zone or, when there is none, the cutoff before the smallest change. */
  readonly suggested?: number;
}

const relativeChange = (one: number, other: number): number => Math.abs(one - other) / Math.max(one, other, 1);

export function withChanges(rows: readonly SweepRow[]): SweepRow[] {
  return rows.map((row, i) => {
    if (i === 0) return row;
    const { classes, memberships } = rows[i - 1];
    return {
      ...row,
      change: Math.max(relativeChange(classes, row.classes), relativeChange(memberships, row.memberships)),
    };
  });
}

/** The lowest run of three or more stable cutoffs, or else of two: higher zones leave little to substitute. */
export function findZone(rows: readonly SweepRow[]): Pick<CutoffSweep, 'zone' | 'suggested'> {
  // One class, or none, is stable and of no use.
  const useful = rows.filter((row) => row.classes > 1);
  const runs: SweepRow[][] = [];
  for (const row of useful) {
    if (runs.length > 0 && (row.change ?? 1) <= STABLE_CHANGE) runs[runs.length - 1].push(row);
    else runs.push([row]);
  }
  const run = runs.find(({ length }) => length >= 3) ?? runs.find(({ length }) => length === 2);
  if (run) {
    return { zone: { from: run[0].cutoff, to: run[run.length - 1].cutoff }, suggested: run[run.length >> 1].cutoff };
  }
  const changeAfter = (row: SweepRow): number => rows[rows.indexOf(row) + 1]?.change ?? Infinity;
  return { suggested: useful.toSorted((one, other) => changeAfter(one) - changeAfter(other))[0]?.cutoff };
}

/** From 0.5 to 0.9 in steps of 0.05, as in the thesis. Tanimoto's measure and a correlation are lower. */
function usualCutoffs({ method, measure }: Job): number[] {
  const [first, last] = method === 'evidence' ? [2, 10] : [measure === 'cosine' ? 10 : 6, 18];
  return upTo(last + 1)
    .slice(first)
    .map((twentieths) => twentieths / 20);
}

export function sweepCutoffs(collection: Collection, options: Given<typeof SWEEP_OPTIONS> = {}): CutoffSweep {
  checkValue('collection', COLLECTION, collection);
  const { cutoffs: given, ...others } = checkOptions(SWEEP_OPTIONS, options);
  const job = jobOf(checkSettings(others));
  const { cutoff: _, ...settings } = settingsOf(job);
  const cutoffs = [...new Set(listed(given ?? usualCutoffs(job)))].sort(ascending);
  if (cutoffs.length < 2) throw new OptionError(THESAURUS.shortSweep());
  const objects = objectsOf(prepared(collection, job), job.of);
  const measured: SweepRow[] = [];
  for (const cutoff of cutoffs.toReversed()) {
    const onProgress = (): void => options.onProgress?.(`Cutoff ${cutoff}`, measured.length, cutoffs.length);
    try {
      const classes = cluster(objects, { ...job, cutoff, onProgress });
      measured.unshift({ cutoff, ...summarise(classes, objects.titles.length) });
    } catch (error) {
      if (!(error instanceof LimitError) || measured.length === 0) throw error;
      break;
    }
  }
  const rows = withChanges(measured);
  return { settings, rows, refused: cutoffs.slice(0, -rows.length), ...findZone(rows) };
}
