import { describe, expect, test } from 'vitest';
import { collectionFromRows, keywordsOf } from '../../../workbench/core/collection.ts';
import { readAsterDeck } from '../../../workbench/jobs/deck/aster-deck.ts';
import { punchAster } from '../../../workbench/jobs/deck/punch.ts';
import { searchAnomaly } from '../../../workbench/study/reconstruct/anomaly.ts';
import { allShippedReconstructions } from '../../../workbench/study/reconstruct/shipped.node.ts';
import { emendations, thesisTables } from '../../../workbench/study/reconstruct/thesis.ts';
import { THESIS_PARTS } from '../../../workbench/study/replay/chapter/parts.ts';
import { byCollection, replayThesis } from '../../../workbench/study/replay/chapter/replay.ts';
import { changesBetween } from '../../../workbench/study/replay/sensitivity.ts';
import { studyOnMachine } from '../../../workbench/study/thesis/study.ts';

const shipped = allShippedReconstructions();
const principal = byCollection((name) => shipped[name].slice(0, 1));
const replay = replayThesis(shipped);
const { claims } = replay.ledger;
const of = (table, among = claims) => among.filter((claim) => claim.table === table);
const failing = (among) => among.filter((claim) => (claim.emendedVerdict ?? claim.verdict) === 'differs');

test('every printed figure has one claim, in a part that the command names', () => {
  expect(claims.length).toBeGreaterThan(900);
  expect(new Set(claims.map(({ table, where }) => `${table} ${where}`)).size).toBe(claims.length);
  expect([...new Set(claims.map(({ table }) => table))]).toEqual(Object.keys(THESIS_PARTS));
});

test('every emendation reaches the ledger, with two verdicts', () => {
  const cells = emendations.flatMap(({ printed, emended }) =>
    Array.isArray(printed) ? printed.filter((value, place) => value !== (emended as unknown[])[place]) : [printed],
  );
  expect(claims.filter((claim) => claim.emended && claim.emendedVerdict)).toHaveLength(cells.length);
});

test('nothing that rests on a reconstruction, and no corrected error, reads as reproduced', () => {
  const reproduced = claims.filter(({ verdict }) => verdict === 'reproduced');
  expect([...new Set(reproduced.map(({ table }) => table))]).toEqual([
    'II.2',
    'II.3.1',
    'IV.6',
    'matrices',
    'tanimoto',
  ]);
  expect(reproduced.filter(({ emended }) => emended)).toEqual([]);
});

test.each(['V.5', 'V.6', 'V.7', 'V.8'])('the port gives table %s as emended, and no other class', (table) => {
  const computed = {};
  for (const { cell, computed: count } of of(table)) {
    const [cutoff, size] = cell ?? [];
    if (count) computed[Number(cutoff)] = { ...computed[Number(cutoff)], [Number(size)]: count };
  }
  expect(computed).toEqual(thesisTables[table].emended);
});

test('the port puts collection I at the distance that its manifest states', () => {
  const distance = [...of('V.3'), ...of('V.4')].reduce(
    (total, { printed, emended, computed }) => total + Math.abs(Number(emended?.value ?? printed) - Number(computed)),
    0,
  );
  expect(distance).toBe(shipped.I[0].manifest.distance);
});

test('a damaged collection turns verdicts to differs, in its own tables only', () => {
  const { collection, cutoffs } = readAsterDeck(shipped.II[0].asterDeck);
  const { titles, keywords } = collection;
  const rows = titles.map((_, document) => keywordsOf(collection, document).subarray(document % 2));
  const asterDeck = punchAster(collectionFromRows(titles, keywords, rows), {
    cutoffs: cutoffs.map(({ cutoff }) => cutoff),
  });
  const damaged = replayThesis({ ...principal, II: [{ ...shipped.II[0], asterDeck }] }).ledger.claims;
  for (const table of ['V.1', 'V.2', 'V.5', 'V.6', 'V.9', 'questions', 'keywords']) {
    const fitted = (among) => failing(of(table, among)).filter(({ basis }) => basis === 'fitted');
    expect(fitted(damaged).length, table).toBeGreaterThan(fitted(claims).length);
  }
  expect(of('V.8', damaged)).toEqual(of('V.8'));
  expect(changesBetween(claims, damaged).filter(({ table }) => table === 'V.6').length).toBeGreaterThan(10);
  expect(changesBetween(claims, claims)).toEqual([]);
});

test('a held-out figure has the range of all the fits', () => {
  const clustered = replay.fits.II.map(
    ({ trees }) => trees.documents.firstJoins.filter((height) => height <= 14).length,
  );
  const { range } = claims.find(({ where }) => where === 'collection II, % of documents clustered at level 0.7') ?? {};
  expect(range).toEqual([Math.min(...clustered), Math.max(...clustered)].map((count) => (100 * count) / 63));
});

test.each(['I', 'II', 'III'] as const)('the short cut for further fits of %s gives what ASTER gives', (name) => {
  const reconstruction = shipped[name][shipped[name].length - 1];
  const [slow, quick] = (['aster', 'modern'] as const).map((classesBy) => {
    const { levels, completed, trees, answers } = studyOnMachine(name, reconstruction, {}, classesBy);
    const sorted = levels.map(({ cliques, components }) =>
      [cliques, components].map((classes) => classes.map(String).sort()),
    );
    return { sorted, completed, trees, answers };
  });
  expect(quick).toEqual(slow);
});

describe('the worked examples', () => {
  test('come out, but for the last bar of figure II.1 and the order of one level in IV.6', () => {
    expect(failing([...of('II.2'), ...of('matrices')])).toEqual([]);
    expect(failing(of('II.3.1')).map(({ where }) => where)).toEqual(['h(10)']);
    expect(
      failing(of('IV.6'))
        .slice(0, 2)
        .map(({ where }) => where),
    ).toEqual(['NUM(7)', 'NUM(9)']);
  });

  test('IV.6 gives the printed tree under other numbers, as its reason says', () => {
    const shape = (value) => {
      const [son, bro] = ['SON', 'BRO'].map((name) => [
        0,
        ...of('IV.6')
          .filter(({ cell }) => cell?.[0] === name)
          .map(value),
      ]);
      const brothers = (node) => (node > 0 ? [under(node), ...brothers(bro[node])] : []);
      const under = (node) => (son[node] ? `(${brothers(son[node]).sort()})` : String(node));
      return under(21);
    };
    expect(shape((claim) => claim.computed)).toBe(shape((claim) => claim.emended?.value ?? claim.printed));
    expect(shape((claim) => claim.computed).match(/\d+/g)).toHaveLength(12);
  });
});

test('the search on section V.4 starts from the figures of the ledger', () => {
  const [{ rows }] = searchAnomaly(principal).sheets;
  const figures = of('dendrograms')
    .slice(0, 9)
    .map(({ computed }) => Math.round(Number(computed)));
  const asWorded = rows.find(([label]) => label === 'As worded') ?? [];
  expect(asWorded.slice(1, 4).join(' ').match(/\d+/g)?.map(Number)).toEqual(figures);
});
