import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { accountOf } from '../../emulator/account.ts';
import { watch } from '../../emulator/probe.ts';
import { Stop } from '../../emulator/program-check.ts';
import { BOUNDS, boundsPassed, overrunsOf, PRINTED_CAPACITY } from '../../fortran-port/capacity.ts';
import { EXLINK } from '../../fortran-port/search/exlink.ts';
import { collectionFromRows } from '../../workbench/core/collection.ts';
import { upTo } from '../../workbench/core/numbers.ts';
import { runAster } from '../../workbench/jobs/aster.ts';
import { punchAster, punchSearch } from '../../workbench/jobs/deck/punch.ts';
import { runSearch } from '../../workbench/jobs/search.ts';
import { root } from '../support/cli.ts';
import { fixture } from '../support/fixtures.ts';

const PRINTED = { asPrinted: true, defects: 'none', check: false };
const placeOf = ({ routine, line }) => `${routine} ${line}`;
const names = (count, prefix) => upTo(count).map((index) => `${prefix} ${index + 1}`);

/** Each document has the last keyword, and the question asks for it. */
function bothPrograms(documents, keywords, options, rowOf = (document) => [document % keywords, keywords - 1]) {
  const collection = collectionFromRows(
    names(documents, 'TITLE'),
    names(keywords, 'KEYWORD'),
    upTo(documents).map(rowOf),
  );
  const aster = runAster(punchAster(collection), options);
  return [aster, runSearch(punchSearch(collection, { questions: [[keywords - 1]] }), aster.pack, options)];
}

test('the bounds are the 13 readings that raise a capacity', () => {
  const { data } = Papa.parse(readFileSync(join(root, 'data/readings.tsv'), 'utf8'), { header: true, delimiter: '\t' });
  const raised = data.filter((reading) => Object.values(reading).includes('capacity'));
  const listed = raised.map(({ routine, line, ocr }) => `${routine} ${line} ${/\d+/.exec(ocr)}`);
  expect(listed).toHaveLength(13);
  expect(
    Object.values(BOUNDS)
      .map((bound) => `${placeOf(bound)} ${bound.printed}`)
      .sort(),
  ).toEqual(listed.sort());
});

test('the printed programs hold 250 documents by 250 keywords, and give the same listing there', () => {
  expect(PRINTED_CAPACITY).toEqual({ keywords: 250, documents: 250 });
  const [printed, raised] = [PRINTED, {}].map((options) => bothPrograms(250, 250, options));
  expect(printed.map(({ machine }) => overrunsOf(machine))).toEqual([[], []]);
  expect(printed.map(({ listing }) => listing)).toEqual(raised.map(({ listing }) => listing));
  expect(accountOf(printed[0].machine).storage.used).toBeLessThan(accountOf(raised[0].machine).storage.used);
});

test('a 251st keyword passes just the bounds that the check foresees, and is printed wrong', () => {
  const [aster, search] = bothPrograms(20, 251, PRINTED);
  for (const [program, { machine }] of Object.entries({ ASTER: aster, SEARCH: search })) {
    const passed = new Set(overrunsOf(machine).map(({ bound }) => placeOf(bound)));
    const foreseen = boundsPassed(program, { documents: 20, keywords: 251 }).map(placeOf);
    // SEARCH has ENUMER print, and never store.
    expect([...passed]).toEqual(foreseen.filter((place) => program === 'ASTER' || place !== 'ENUMER 11'));
  }
  expect(overrunsOf(search.machine)[0]).toMatchObject({
    array: 'MOTCLE',
    reached: 5020,
    over: [{ routine: 'DENDR', array: 'LINE', bytes: 20 }],
  });
  const namesIt = ({ listing }) => listing.some((line) => line.includes('KEYWORD 251'));
  expect([namesIt(search), namesIt(bothPrograms(20, 251, {})[1])]).toEqual([false, true]);
});

test('enough keywords overwrite the object code of BYTBIT, which then cannot run', () => {
  expect(() => bothPrograms(20, 840, PRINTED)).toThrow(/^program check in BYTBIT/);
});

test('EXLINK 18 is passed only when a node past 1000 is looked up', () => {
  // Twins, then pairs of twins, make a tree with many inner nodes.
  const rowOf = (document) => [
    (document >> 2) % 125,
    125 + (document >> 2 >= 125 ? 1 : 0),
    130 + ((document >> 1) % 100),
  ];
  const passed = (documents) => {
    const machines = [];
    const probes = watch(EXLINK, {
      onCall: (machine) => machines.push(machine),
      onReturn() {
        throw new Stop();
      },
    });
    bothPrograms(documents, 250, { ...PRINTED, probes }, rowOf);
    return overrunsOf(machines[0]).map(({ bound }) => placeOf(bound));
  };
  expect([passed(500), passed(800)]).toEqual([[], ['EXLINK 18']]);
});

test("a job's account counts its cards, lines and records", () => {
  const deck = fixture('listings/thesis.aster.deck');
  const { machine, listing } = runAster(deck);
  const { cards, lines, files, instructions, seconds } = accountOf(machine);
  expect([cards, lines]).toEqual([deck.trimEnd().split('\n').length, listing.length]);
  // TITKW writes the four titles, and reads them back to list them.
  expect(files.find(({ name }) => name === 'NFICH4')).toEqual({
    name: 'NFICH4',
    records: 4,
    recordLength: 80,
    bytes: 320,
    overhead: 64,
    reads: 4,
    writes: 4,
  });
  expect(seconds).toEqual({ least: instructions / 500_000, most: instructions / 30_000 });
});
