import { toCsv } from '../../../report/csv.ts';
import type { Claim } from '../ledger.ts';
import type { ReportPart } from '../report.ts';
import type { Sheet } from '../sheet.ts';
import { gridOf } from './cells.ts';

export function claimsCsv(claims: readonly Claim[]): string {
  const header = [
    'table',
    'where',
    'printed',
    'computed',
    'low',
    'high',
    'verdict',
    'emended',
    'emended verdict',
    'why emended',
    'reason',
    'note',
  ];
  const rows = claims.map(
    ({ table, where, printed, computed, range, verdict, emended, emendedVerdict, reason, note }) => [
      ...[table, where, printed, computed, range?.[0], range?.[1], verdict],
      ...[emended?.value, emendedVerdict, emended?.reason, reason, note],
    ],
  );
  return toCsv([header, ...rows]);
}

export const sheetCsv = ({ header, rows }: Sheet): string => toCsv([header, ...rows]);

/** A table in its source's layout, each printed row above its computed one. A part with no grid lists its claims. */
export function partCsv(part: ReportPart): string {
  const grid = gridOf(part.claims, part);
  if (!grid) return claimsCsv(part.claims);
  const rows = grid.rows.flatMap(({ label, claims }) => [
    [label, 'printed', ...claims.map((claim) => claim?.printed)],
    ...(claims.some((claim) => claim?.emended)
      ? [[label, 'emended', ...claims.map((claim) => claim?.emended?.value ?? claim?.printed)]]
      : []),
    [
      label,
      part.isReconstructed ? 'computed from a reconstruction' : 'computed',
      ...claims.map((claim) => claim?.computed),
    ],
  ]);
  return toCsv([['row', 'value', ...grid.columns], ...rows]);
}
