/** A sweep and a measure of stability, as tables. */
import { checkValue } from '../../core/options/check.ts';
import { isObject, objectKind } from '../../core/options/option.ts';
import { ENGLISH as t } from '../../core/words.ts';
import { type Column, type Table, tableCsv, tableText } from '../../report/table.ts';
import { WANTED_HERE } from '../../report/wording/thesaurus.ts';
import { type CutoffSweep, STABLE_CHANGE } from '../sweep.ts';
import type { StabilityReport } from '../update/stability.ts';
import { describeSettings } from './view.ts';

const SWEEP = objectKind<CutoffSweep>(
  ({ settings, rows, refused }) => isObject(settings) && Array.isArray(rows) && Array.isArray(refused),
  WANTED_HERE.sweep(),
);

export const checkSweep = (sweep: CutoffSweep): CutoffSweep => checkValue('sweep', SWEEP, sweep);

export function sweepVerdict({ zone, suggested }: CutoffSweep): string {
  if (suggested === undefined) return 'No cutoff gives more than one class, so none is suggested.';
  if (zone) return `Zone of stability: ${zone.from} to ${zone.to}. Suggested cutoff: ${suggested}.`;
  return `No zone of stability: every step changes more than ${t.percent(STABLE_CHANGE)}. Suggested cutoff: ${suggested}, the calmest.`;
}

function sweepTable(sweep: CutoffSweep): Table {
  const { rows, zone, suggested } = checkSweep(sweep);
  const decimals = rows.reduce((most, { cutoff }) => Math.max(most, String(cutoff).length - 2), 2);
  const count = (heading: string, key: string): Column => ({ heading, key, show: t.number });
  return {
    columns: [
      { heading: 'Cutoff', key: 'cutoff', show: (cutoff) => t.number(cutoff, decimals) },
      count('Classes', 'classes'),
      { heading: 'Mean size', key: 'memberships' },
      count('Largest', 'largest'),
      count('Classed', 'classed'),
      count('In several', 'inSeveral'),
      { heading: 'Change', key: 'change', show: t.percent },
      { heading: '', only: 'reader' },
    ],
    rows: rows.map(({ cutoff, classes, memberships, largest, classed, inSeveral, change }) => [
      cutoff,
      classes,
      { value: memberships, text: classes > 0 ? (memberships / classes).toFixed(2) : '-' },
      ...[largest, classed, inSeveral, change],
      zone && cutoff >= zone.from && cutoff <= zone.to ? `stable${cutoff === suggested ? ', suggested' : ''}` : '',
    ]),
  };
}

export function sweepText(sweep: CutoffSweep): string {
  const table = tableText(sweepTable(sweep));
  const skipped =
    sweep.refused.length > 0 ? `Left out, as past the limits of memory: ${sweep.refused.join(', ')}.\n` : '';
  return `${describeSettings(sweep.settings)}\n\n${table}\n${skipped}${sweepVerdict(sweep)}\n`;
}

export const sweepCsv = (sweep: CutoffSweep): string => tableCsv(sweepTable(sweep));

export function stabilityText({ settings, classes, rows }: StabilityReport): string {
  const figures = ['Share', 'Unchanged', 'Over the trials', 'Resemblance'];
  return tableText({
    title: `${describeSettings(settings)}: ${t.count(classes, 'class', 'classe')}\n`,
    columns: ['Experiment', ...figures.map((heading): Column => ({ heading, align: 'right' }))],
    rows: rows.map(({ experiment, share, trials, mean }, i) => {
      const unchanged = trials.map((trial) => trial.unchanged);
      const range = `${t.percent(Math.min(...unchanged))} to ${t.percent(Math.max(...unchanged))}`;
      return [
        experiment === rows[i - 1]?.experiment ? '' : experiment,
        `${Number((100 * share).toFixed(6))}%`,
        ...(mean ? [t.percent(mean.unchanged), range, mean.resemblance.toFixed(2)] : ['-', '-', '-']),
      ];
    }),
    note:
      '\nUnchanged: the classes that stay exactly as they were.\n' +
      'Resemblance: the mean Jaccard index of a class with its closest successor, from 0 to 1.',
  });
}

export function stabilityCsv({ rows }: StabilityReport): string {
  return tableCsv({
    columns: ['experiment', 'share', 'trial', 'unchanged', 'resemblance'],
    rows: rows.flatMap(({ experiment, share, trials }) =>
      trials.map(({ unchanged, resemblance }, trial) => [experiment, share, trial + 1, unchanged, resemblance]),
    ),
  });
}
