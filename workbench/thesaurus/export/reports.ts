/** A sweep and a measure of stability, as tables. */

import { counted } from '../../catalogue/spelling.ts';
import { toCsv } from '../../report/csv.ts';
import { grouped } from '../../report/grouped.ts';
import { type CutoffSweep, STABLE_CHANGE } from '../sweep.ts';
import type { StabilityReport } from '../update/stability.ts';
import { columns, describeSettings, percent } from './view.ts';

export function sweepVerdict({ zone, suggested }: CutoffSweep): string {
  if (suggested === undefined) return 'No cutoff gives more than one class, so none is suggested.';
  if (zone) return `Zone of stability: ${zone.from} to ${zone.to}. Suggested cutoff: ${suggested}.`;
  return `No zone of stability: every step changes more than ${percent(STABLE_CHANGE)}. Suggested cutoff: ${suggested}, the calmest.`;
}

export function sweepText(sweep: CutoffSweep): string {
  const { settings, rows, zone, suggested, refused } = sweep;
  const decimals = rows.reduce((most, { cutoff }) => Math.max(most, String(cutoff).length - 2), 2);
  const lines = rows.map(({ cutoff, classes, memberships, largest, classed, inSeveral, change }) => [
    cutoff.toFixed(decimals),
    grouped(classes),
    classes > 0 ? (memberships / classes).toFixed(2) : '-',
    ...[largest, classed, inSeveral].map(grouped),
    change === undefined ? '' : percent(change),
    zone && cutoff >= zone.from && cutoff <= zone.to ? `stable${cutoff === suggested ? ', suggested' : ''}` : '',
  ]);
  const table = columns(
    [['Cutoff', 'Classes', 'Mean size', 'Largest', 'Classed', 'In several', 'Change', ''], ...lines],
    [7],
  );
  const skipped = refused.length > 0 ? `Left out, as past the limits of memory: ${refused.join(', ')}.\n` : '';
  return `${describeSettings(settings)}\n\n${table}\n${skipped}${sweepVerdict(sweep)}\n`;
}

export function sweepCsv({ rows }: CutoffSweep): string {
  const names = ['cutoff', 'classes', 'memberships', 'largest', 'classed', 'inSeveral', 'change'] as const;
  return toCsv([names, ...rows.map((row) => names.map((name) => row[name]))]);
}

export function stabilityText({ settings, classes, rows }: StabilityReport): string {
  const lines = rows.map(({ experiment, share, trials, mean }, i) => {
    const unchanged = trials.map((trial) => trial.unchanged);
    const figures = mean && [
      percent(mean.unchanged),
      `${percent(Math.min(...unchanged))} to ${percent(Math.max(...unchanged))}`,
      mean.resemblance.toFixed(2),
    ];
    return [
      experiment === rows[i - 1]?.experiment ? '' : experiment,
      `${Number((100 * share).toFixed(6))}%`,
      ...(figures ?? ['-', '-', '-']),
    ];
  });
  return (
    `${describeSettings(settings)}: ${counted(classes, 'class', 'classes')}\n\n` +
    columns([['Experiment', 'Share', 'Unchanged', 'Over the trials', 'Resemblance'], ...lines], [0]) +
    '\nUnchanged: the classes that stay exactly as they were.\n' +
    'Resemblance: the mean Jaccard index of a class with its closest successor, from 0 to 1.\n'
  );
}

export function stabilityCsv({ rows }: StabilityReport): string {
  const lines = rows.flatMap(({ experiment, share, trials }) =>
    trials.map(({ unchanged, resemblance }, trial) => [experiment, share, trial + 1, unchanged, resemblance]),
  );
  return toCsv([['experiment', 'share', 'trial', 'unchanged', 'resemblance'], ...lines]);
}
