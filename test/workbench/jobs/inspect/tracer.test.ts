import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ROUTINES } from '../../../../fortran-port/routines.ts';
import { collectionFromRows } from '../../../../workbench/core/collection.ts';
import { runAster, storeClasses } from '../../../../workbench/jobs/aster.ts';
import { punchAster } from '../../../../workbench/jobs/deck/punch.ts';
import { JobTracer, renderTraceEvent } from '../../../../workbench/jobs/inspect/index.ts';
import { runSearch } from '../../../../workbench/jobs/search.ts';
import { hasShared, shared } from '../../../support/needs.ts';
import { asterDeck, searchDeck } from './support.ts';

function traced(options, job = (probes) => runAster(asterDeck, { probes })) {
  const events = [];
  const tracer = new JobTracer((event) => events.push(event), { limit: Infinity, ...options });
  return { events, tracer, result: job([tracer]) };
}
const lines = (options) => traced(options).events.map((event) => renderTraceEvent(event).slice(8).trim());

describe('calls', () => {
  it("are shown in the listing's names, with REALs and results", () => {
    expect(lines({ routines: ['COSINE', 'CLIMAX'] })).toEqual([
      'COSINE(NBTERM=5, NBDOC=5, CUTOFF=0.65, NOFICH=11, NFICH3=13, IPTCOS=0)',
      'CLIMAX(NBTERM=5, ISW=0, NFICH3=13, NFICH4=14, NFICH6=16, ICLIM=0)',
      'CLIMAX returns NO=2, TOTES=3',
    ]);
    expect(lines({ routines: ['BITEST'], within: ['ISOLE'], skip: 2, limit: 2 })).toEqual([
      "BITEST(I=1, J=2, BIT=X'000000')",
      'BITEST returns 1',
    ]);
  });

  it('have a name for each argument of each routine', () => {
    const { events } = traced({}, (probes) => {
      storeClasses(asterDeck, [[0, 1]], { probes });
      runSearch(searchDeck, runAster(asterDeck, { probes }).pack, {
        probes,
        keywordTree: true,
        completeDocuments: true,
      });
    });
    const names = {};
    for (const { kind, routine, values } of events)
      if (kind === 'call') names[routine] ??= Object.keys(values).join(' ');
    const declared = Object.values(ROUTINES).map(({ name, takes }) => [
      name,
      takes.map((one) => one.name.toUpperCase()).join(' '),
    ]);
    expect(names).toEqual(Object.fromEntries(declared));
  });

  it('are refused for a routine that does not exist', () => {
    expect(() => traced({ within: ['CLIMB'] })).toThrow(/^within must be one of ASTER, .*, not "CLIMB".$/);
  });
});

it('keeps the transfers of a file or a routine', () => {
  expect(lines({ kinds: ['disk'], files: ['NFICH6'] })).toEqual([
    'ENUMER writes NFICH6 record 1, 10 bytes',
    'ENUMER writes NFICH6 record 2, 10 bytes',
    'ENUMER writes NFICH6 record 3, 10 bytes',
    'ISOLE writes NFICH6 record 3, 10 bytes',
  ]);
  expect(lines({ kinds: ['disk'], routines: ['ASTER'] })).toEqual(['ASTER writes NFICH7 record 1, 4 bytes']);
});

it('shows a window of the whole trace, lets go after it, and changes no result', () => {
  const kinds = ['calls', 'disk', 'instructions'];
  const whole = traced({ kinds });
  const { events, tracer, result } = traced({ kinds, skip: 700, limit: 30 });
  expect(events).toEqual(whole.events.slice(700, 730));
  expect(events[0].number).toBe(701);
  expect(tracer.seen).toBe(731);
  expect(result.listing).toEqual(runAster(asterDeck).listing);
});

describe('instructions', () => {
  it('come with their line, label and registers', () => {
    const shown = lines({ kinds: ['instructions'], within: ['ISOLE'] });
    expect(shown).toContain("BITEST 29 NEXT     L    6,=F'7'      CC=1  R6=00000007");
    expect(shown).toContain('BITEST 35          M    4,LENGTH     CC=2  R4=00000000  R5=00000080');
  });

  it.skipIf(!hasShared)('read as the listing does, every one of them', () => {
    // Nine linked keywords and nine others reach both ends of each entry of BITEST's table.
    const keywords = Array.from({ length: 18 }, (_, index) => `k${index}`);
    const deck = punchAster(
      collectionFromRows(['a', 'b'], keywords, [
        [0, 1, 2, 3, 4, 5, 6, 7, 8],
        [9, 10],
      ]),
    );
    const { events } = traced({ kinds: ['instructions'] }, (probes) => runAster(deck, { probes }));
    for (const name of ['BYTBIT', 'BITEST']) {
      const listed = readFileSync(shared(`reference/${name.toLowerCase()}.asm`), 'utf8')
        .split('\n')
        .filter((line) => line && !/ (START|USING|DS|DC|END) /.test(line))
        .map((line) => line.trim().replace(/ +/g, ' '));
      const executed = events
        .filter(({ routine }) => routine === name)
        .map(({ instruction: { label, operation, operands, line } }) =>
          `${label} ${operation} ${operands} ${line}`.trim(),
        );
      expect(new Set(executed)).toEqual(new Set(listed));
    }
  });
});
