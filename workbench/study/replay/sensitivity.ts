/** How many of the ledger's figures rest on what cannot be known of the 1975 machine and programs. */
import { ALL_DEFECTS } from '../../../fortran-port/defects.ts';
import { countOf } from '../thesis/statistics.ts';
import { byCollection, type Reconstructions, type ReplayOptions, replayThesis } from './chapter/replay.ts';
import { type Claim, claimsByTable } from './ledger.ts';
import type { Findings } from './report.ts';

const MACHINES: Readonly<Record<string, ReplayOptions>> = {
  'Decimal input rounded': { arithmetic: 'rounded' },
  'IEEE arithmetic': { arithmetic: 'ieee' },
  'As printed': { asPrinted: true },
  '  all but D4': { defects: ALL_DEFECTS.filter((defect) => defect !== 'D4') },
};

const DEFECTS_ALONE = Object.fromEntries(ALL_DEFECTS.map((defect) => [`  ${defect} alone`, { defects: [defect] }]));

/** The programs print three decimals at most, so a smaller difference changes no cell. */
const shown = (value: Claim['computed']): unknown => (typeof value === 'number' ? value.toFixed(3) : value);

interface Change {
  readonly table: string;
  readonly changesVerdict: boolean;
}

/** A blank cell has a claim only on the side where a class of its size is found. */
export function changesBetween(usual: readonly Claim[], other: readonly Claim[]): Change[] {
  const [before, after] = [usual, other].map(
    (claims) => new Map(claims.map((claim) => [`${claim.table} ${claim.where}`, claim])),
  );
  return [...new Map([...before, ...after])].flatMap(([place, { table }]) => {
    const [first, second] = [before.get(place), after.get(place)];
    if (shown(first?.computed) === shown(second?.computed)) return [];
    return [
      { table, changesVerdict: first?.verdict !== second?.verdict || first?.emendedVerdict !== second?.emendedVerdict },
    ];
  });
}

/** On the principal fits. With `thorough`, the whole machines also run on each further set of fits. */
export function measureSensitivity(
  reconstructions: Reconstructions,
  { thorough, onProgress }: Pick<ReplayOptions, 'thorough' | 'onProgress'> = {},
): Findings {
  const sets = thorough ? Math.min(...Object.values(reconstructions).map(({ length }) => length)) : 1;
  const trials = Object.entries({ ...MACHINES, ...DEFECTS_ALONE });
  const runs = 1 + trials.length + (sets - 1) * (1 + Object.keys(MACHINES).length);
  let done = 0;
  const claimsOf = (set: number, options: ReplayOptions = {}): readonly Claim[] => {
    onProgress?.('Replaying on other machines', done++, runs);
    return replayThesis(
      byCollection((name) => [reconstructions[name][set]]),
      options,
    ).ledger.claims;
  };
  const usual = Array.from({ length: sets }, (_, set) => claimsOf(set));
  const rows = trials.map(([label, options]) => {
    const changes = changesBetween(usual[0], claimsOf(0, options));
    const onOthers =
      label in MACHINES
        ? usual.slice(1).map((claims, set) => changesBetween(claims, claimsOf(set + 1, options)).length)
        : [];
    const where = [...claimsByTable(changes)].map(([table, { length }]) => `${table}: ${length}`);
    return [
      label,
      changes.length,
      countOf(changes, (change) => change.changesVerdict),
      ...(sets > 1 ? [onOthers.join(', ')] : []),
      where.join(', '),
    ];
  });
  return {
    title: 'How much rests on what we cannot know',
    notice: `The replay’s ${usual[0].length} figures, computed again from the principal reconstructions on other readings of the machine.`,
    sheets: [
      {
        name: 'sensitivity',
        title: 'Figures that change',
        header: ['', 'Figures', 'Verdicts', ...(sets > 1 ? ['On further fits'] : []), 'Where'],
        rows,
        note:
          'The reconstructions were fitted with exact ties passing their threshold, as they do when decimal input is ' +
          'truncated. D4 strikes because our decks run every threshold in one job, after the thesaurus is stored. A ' +
          'job with one cutoff is safe from it.',
      },
    ],
  };
}
