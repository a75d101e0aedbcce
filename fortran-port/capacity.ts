/** The 13 dimensions and bounds that the port raises to chapter IV's 1000 documents, unless it is linked as printed. */
import type { Dimension } from '../emulator/capacity.ts';
import type { MapEntry } from '../emulator/loader.ts';
import type { Machine } from '../emulator/machine.ts';

export interface Bound extends Dimension {
  readonly programs: readonly ('ASTER' | 'SEARCH')[];
  readonly routine: string;
  readonly line: number;
  /** The array that is dimensioned, or that the loop fills. A file has its name on the pack: RWDATA's NFICH2 is NFICH1. */
  readonly array: string;
  /** A dummy array is the caller's own, so its dimension reserves nothing and limits nothing. */
  readonly kind: 'dimension' | 'loop' | 'dummy';
  readonly counts: 'keywords' | 'documents';
  /** How many of those the printed figure allows. */
  readonly holds: number;
}

type Row = [Bound['programs'], array: string, Bound['kind'], printed: number, raised: number, Bound['counts'], number];

const [ASTER, SEARCH, BOTH] = [['ASTER'], ['SEARCH'], ['ASTER', 'SEARCH']] as const;

// biome-ignore format: a table
const ROWS = {
  'ASTER 40':  [ASTER,  'MOTCLE', 'dimension', 5000, 20_000, 'keywords',  250],
  'TITKW 9':   [ASTER,  'MOTCLE', 'dimension', 5000, 20_000, 'keywords',  250],
  // RWDATA clears 250 records of 250 halfwords, and later reads one record a keyword, of one halfword a document.
  'RWDATA 25': [ASTER,  'NFICH1', 'loop',       250,   1000, 'keywords',  250],
  'RWDATA 26': [ASTER,  'IAUX',   'loop',       250,   1000, 'documents', 250],
  'GAMMA 15':  [ASTER,  'CANDI',  'dummy',      250,   1000, 'keywords',  Infinity],
  'SEARCH 40': [SEARCH, 'MOTCLE', 'dimension', 5000, 20_000, 'keywords',  250],
  'ENUMER 11': [BOTH,   'IAUX',   'dimension',  250,   1000, 'keywords',  250],
  'SLINK 20':  [SEARCH, 'MOTCLE', 'dummy',     2000, 20_000, 'keywords',  Infinity],
  // NEWNAM is set for 1000 nodes, and the tree of n documents has up to 2n - 1.
  'EXLINK 18': [SEARCH, 'NEWNAM', 'loop',      1000,   2000, 'documents', 500],
  'VECNOD 12': [SEARCH, 'ZONA',   'dimension',  250,   1000, 'keywords',  250],
  'DEQUES 8':  [SEARCH, 'DOCTER', 'dimension',  250,   1000, 'keywords',  250],
  'FGQ 9':     [SEARCH, 'REP',    'dimension',  250,   1000, 'keywords',  250],
  'LISDOC 10': [SEARCH, 'ZONA',   'dimension',  250,   1000, 'keywords',  250],
} satisfies Record<string, Row>;

/** By routine and line. */
export const BOUNDS = Object.fromEntries(
  Object.entries(ROWS).map(([place, [programs, array, kind, printed, raised, counts, holds]]): [string, Bound] => {
    const [routine, line] = place.split(' ');
    return [place, { programs, routine, line: Number(line), array, kind, printed, raised, counts, holds }];
  }),
) as Readonly<Record<keyof typeof ROWS, Bound>>;

export type Sizes = Readonly<Record<Bound['counts'], number>>;

const boundsOf = (program: Bound['programs'][number]): Bound[] =>
  Object.values(BOUNDS).filter(({ programs }) => programs.includes(program));

/** The printed bounds of a program that a collection of these sizes is past. */
export const boundsPassed = (program: 'ASTER' | 'SEARCH', sizes: Sizes): Bound[] =>
  boundsOf(program).filter(({ counts, holds }) => sizes[counts] > holds);

const least = (counts: Bound['counts']): number =>
  Math.min(...Object.values(BOUNDS).flatMap((bound) => (bound.counts === counts ? bound.holds : [])));

/** What the two printed programs hold together. */
export const PRINTED_CAPACITY: Sizes = { keywords: least('keywords'), documents: least('documents') };

/** A printed bound that a program went past. */
export interface Overrun {
  readonly bound: Bound;
  /** The array as the bound's routine names it. One line may dimension two. */
  readonly array: string;
  /** The highest subscript used or, for a loop, the last that it should have reached. */
  readonly reached: number;
  /** The arrays that lie under the excess in our layout of storage, with the bytes of each that are covered. */
  readonly over: readonly { readonly routine: string; readonly array: string; readonly bytes: number }[];
}

const endOf = ({ array, length }: MapEntry): number => array.addressOf(length + 1);

/** Of a machine that was linked as printed, whether its program ended well or not. */
export function overrunsOf({ extents, loader: { map } }: Machine): Overrun[] {
  return Object.values(BOUNDS).flatMap((bound): Overrun[] => {
    const reached = extents.passed.get(bound);
    if (reached === undefined) return [];
    if (bound.kind === 'loop') return [{ bound, array: bound.array, reached, over: [] }];
    const declared = map.filter((entry) => entry.dimension === bound && entry.array.highest > entry.length);
    const ownOnly = declared.filter(({ routine }) => routine === bound.routine);
    return (ownOnly.length > 0 ? ownOnly : declared.slice(0, 1)).map((entry) => {
      const [from, to] = [endOf(entry), entry.array.addressOf(entry.array.highest + 1)];
      const over = map.flatMap((other) => {
        const bytes = Math.min(to, endOf(other)) - Math.max(from, other.array.address);
        return bytes > 0 ? { routine: other.routine, array: other.name, bytes } : [];
      });
      return { bound, array: entry.name, reached: entry.array.highest, over };
    });
  });
}
