/** The worked examples whose inputs are printed, each through the routines that the thesis wrote for it. */

import type { Halfwords } from '../../../../emulator/arrays.ts';
import { Machine } from '../../../../emulator/machine.ts';
import { EXLINK } from '../../../../fortran-port/search/exlink.ts';
import { MINUS } from '../../../../fortran-port/search/minus.ts';
import { SLINK1 } from '../../../../fortran-port/search/slink1.ts';
import { SLINK2 } from '../../../../fortran-port/search/slink2.ts';
import { collectionFromRows } from '../../../core/collection.ts';
import { sum } from '../../../core/numbers.ts';
import { type AsterResult, runAster } from '../../../jobs/aster.ts';
import { punchAster } from '../../../jobs/deck/punch.ts';
import type { JobOptions } from '../../../jobs/job.ts';
import { halfwordsOf } from '../../../jobs/pack/pack.ts';
import { similarity } from '../../../thesaurus/graph/similarity.ts';
import { thesisTables } from '../../reconstruct/thesis.ts';
import { HEIGHTS } from '../../thesis/tree-shape.ts';
import type { ClaimValue, Observation } from '../ledger.ts';
import { emendationAt } from './fits.ts';

type Matrix = readonly (readonly number[])[];

/** SEARCH's height for infinity. */
const TOP = 25;
/** COSINE cuts a similarity to four digits. */
const STORED_UNIT = 1e-4;

const transposed = (matrix: Matrix): Matrix => matrix[0].map((_, column) => matrix.map((row) => row[column]));

/** ASTER on a matrix whose columns are its keywords. */
function asterOn(matrix: Matrix, cutoff: number, options: JobOptions): AsterResult {
  const collection = collectionFromRows(
    matrix.map((_, row) => `D${row + 1}`),
    matrix[0].map((_, column) => `T${column + 1}`),
    matrix.map((row) => row.flatMap((cell, column) => (cell === 1 ? [column] : []))),
  );
  // The second pass is past what COSINE leaves behind as printed.
  return runAster(punchAster(collection, { cutoffs: [cutoff, cutoff] }), options);
}

/** What COSINE stored for two columns, numbered from 1. */
function storedCosine({ pack }: AsterResult, first: number, second: number): number {
  const [low, high] = [Math.min(first, second), Math.max(first, second)];
  return halfwordsOf(pack.files.NFICH3, high, low)[low - 1] / 10_000;
}

/** The value of `2/5` or `2/sqrt(12)`. */
function valueOfFraction(fraction: string): number {
  const [above, below = 1] = (fraction.match(/\d+/g) ?? []).map(Number);
  return above / (fraction.includes('sqrt') ? Math.sqrt(below) : below);
}

function similarityMatrices(options: JobOptions): Observation[] {
  const { printed } = thesisTables['II.2'];
  const objects = { Documents: ['a', printed.matrix], Terms: ['c', transposed(printed.matrix)] } as const;
  return (['Documents', 'Terms'] as const).flatMap((of) => {
    const [letter, vectors] = objects[of];
    const aster = asterOn(transposed(vectors), 1, options);
    // The 1975 programs have only the cosine.
    const tanimoto = (i: number, j: number): number =>
      similarity('tanimoto', sum(vectors[i].map((cell, k) => cell * vectors[j][k])), sum(vectors[i]), sum(vectors[j]));
    return (['tanimoto', 'cosine'] as const).flatMap((measure) =>
      (printed[`${measure}${of}`] as string[][]).flatMap((row, i) =>
        row.map((fraction, j): Observation => {
          const { emended } = emendationAt('II.2', `${measure}${of}`, i, j);
          const label = `${measure === 'cosine' ? 'cosine' : 'Tanimoto'} ${letter}${i + 1}`;
          const rounded = (text: string): number => Number(valueOfFraction(text).toFixed(4));
          return {
            table: 'II.2',
            where: `${label} and ${letter}${j + 1}`,
            cell: [label, String(j + 1)],
            printed: rounded(fraction),
            ...(emended && { emended: { ...emended, value: rounded(String(emended.value)) } }),
            basis: 'printed',
            computed: measure === 'cosine' ? storedCosine(aster, i + 1, j + 1) : tanimoto(i, j),
            decimals: 4,
            tolerance: STORED_UNIT,
            printedAs: fraction.replace(/sqrt\((\d+)\)/, '√$1'),
          };
        }),
      ),
    );
  });
}

function sectionThreeMatrices(options: JobOptions): Observation[] {
  const table = 'matrices';
  const { matrix, similarities, kernelMatrix } = thesisTables['V.3-examples'].printed;
  const aster = asterOn(matrix, 0.7, options);
  const cosines = Object.entries(similarities).map(([pair, printed]): Observation => {
    const [first, second] = pair.split(',').map((term) => Number(term.slice(1)));
    return {
      table,
      where: `first matrix, S(${pair})`,
      printed,
      ...emendationAt('V.3-examples', 'similarities', pair),
      basis: 'printed',
      computed: storedCosine(aster, first, second),
      decimals: 2,
    };
  });
  const { cliques } = asterOn(kernelMatrix, 0.7, options).passes[1];
  const kernels = [5, 6, 7].map(
    (added, place): Observation => ({
      table,
      where: `second matrix, class ${place + 1} at 0.7`,
      printed: `t1 t2 t3 t4 t${added}`,
      basis: 'printed',
      computed: cliques[place]?.map((keyword) => `t${keyword + 1}`).join(' ') ?? null,
    }),
  );
  return [...cosines, ...kernels];
}

/** A machine with vectors of our own in its storage, for calling one routine at a time. */
function bareMachine(): { machine: Machine; vector: (values?: readonly number[]) => Halfwords } {
  const machine = new Machine();
  const vector = (values: readonly number[] = []): Halfwords => {
    const array = machine.loader.local('EXAMPLE').halfwords('VECTOR', 2000);
    for (const [place, value] of values.entries()) array.set(place + 1, value);
    return array;
  };
  return { machine, vector };
}

const heightsOf = (levels: readonly (number | null)[]): number[] =>
  levels.map((level) => (level === null ? TOP : Math.round(level * HEIGHTS)));
const levelsOf = (heights: readonly number[]): ClaimValue[] =>
  heights.map((height) => (height === TOP ? '∞' : height / HEIGHTS));

function vectorClaims(
  table: string,
  name: string,
  printed: readonly ClaimValue[],
  computed: readonly ClaimValue[],
): Observation[] {
  return printed.map((value, place) => ({
    table,
    where: `${name}(${place + 1})`,
    cell: [name, String(place + 1)],
    printed: value,
    ...emendationAt(table, name, place),
    basis: 'printed',
    computed: computed[place] ?? null,
    // A level is an exact twentieth, and never a rounded figure.
    ...(typeof value === 'number' && !Number.isInteger(value) && { decimals: 2 }),
  }));
}

interface PrintedTree {
  readonly pi: readonly number[];
  readonly lambda: readonly (number | null)[];
  readonly SON: readonly number[];
  readonly BRO: readonly number[];
}

function treeClaims(table: string, { pi, lambda, SON, BRO }: PrintedTree): Observation[] {
  const { machine, vector } = bareMachine();
  const [bro, son] = [vector(), vector()];
  const { length } = machine.link(EXLINK)(
    bro,
    son,
    vector(heightsOf(lambda)),
    vector(pi),
    vector(),
    vector(),
    pi.length,
  );
  return [
    ...vectorClaims(table, 'SON', SON, son.values(length)),
    ...vectorClaims(table, 'BRO', BRO, bro.values(length)),
  ];
}

/** The drawing of figure II.1 is lost, so its pointers are computed from its drawing vectors, and those from its pointers. */
function pointers(): Observation[] {
  const table = 'II.3.1';
  const { printed } = thesisTables[table];
  const { length } = printed.pi;
  const { machine, vector } = bareMachine();
  const bars = heightsOf(printed.h);
  const between = (first: number, second: number): number => {
    const places = [first, second].map((object) => printed.y.indexOf(object));
    return Math.max(...bars.slice(Math.min(...places), Math.max(...places)));
  };
  const [pi, lambda] = [vector(printed.y.map((_, place) => place + 1)), vector(bars.map(() => TOP))];
  for (let known = 1; known < length; known++) {
    const row = Array.from({ length: known }, (_, place) => between(place + 1, known + 1));
    machine.link(SLINK1)(pi, lambda, vector(row), known, length);
  }
  const [y, h] = [vector(printed.pi), vector(heightsOf(printed.lambda))];
  machine.link(SLINK2)(y, vector(), h, vector(), length);
  return [
    ...vectorClaims(table, 'π', printed.pi, pi.values(length)),
    ...vectorClaims(table, 'λ', levelsOf(heightsOf(printed.lambda)), levelsOf(lambda.values(length))),
    ...vectorClaims(table, 'y', printed.y, y.values(length)),
    ...vectorClaims(table, 'h', printed.h, levelsOf(h.values(length))).map((claim) => ({
      ...claim,
      reason: 'The last bar joins nothing. The thesis draws it at 0.5, where SLINK leaves its stand-in for infinity.',
    })),
    ...treeClaims(table, printed),
  ];
}

const UNSTABLE_SORT =
  'The example keeps the links of one level in the order of their objects, and MINUS’s exchange sort does not: it ' +
  'swaps (2,5) and (8,10). The tree is the same, with nodes 18 and 19 exchanged and some brothers in another order.';

function treeConstruction(): Observation[] {
  const table = 'IV.6';
  const { printed } = thesisTables[table];
  const { length } = printed.pi;
  const { machine, vector } = bareMachine();
  const [pisom, num] = [vector(printed.pi), vector()];
  machine.link(MINUS)(pisom, vector(heightsOf(printed.lambda)), num, length);
  return [
    ...vectorClaims(table, 'NUM', printed.NUM, num.values(length)),
    ...vectorClaims(table, 'PISOM', printed.PISOM, pisom.values(length)),
    ...treeClaims(table, printed),
  ].map((claim) => ({ ...claim, reason: UNSTABLE_SORT }));
}

export const workedExamples = (options: JobOptions): Observation[] => [
  ...similarityMatrices(options),
  ...pointers(),
  ...treeConstruction(),
  ...sectionThreeMatrices(options),
];
