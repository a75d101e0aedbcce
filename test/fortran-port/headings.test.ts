import { expect, test } from 'vitest';
import { ARITHMETICS } from '../../emulator/arithmetic.ts';
import { Machine } from '../../emulator/machine.ts';
import { watch } from '../../emulator/probe.ts';
import { leastLinked, storedSimilarity } from '../../fortran-port/aster/cutoff-rule.ts';
import { ROUTINES } from '../../fortran-port/routines.ts';
import { runAster } from '../../workbench/jobs/aster.ts';
import { fixture } from '../support/fixtures.ts';

test.each(Object.entries(ROUTINES))('%s declares the names that its statements use', (name, routine) => {
  const machine = new Machine();
  const statements = String(routine.link(machine, machine.declarationsOf(name)));
  const used = /^\(([^)]*)\)/.exec(statements)[1].match(/[a-z]\w*/g) ?? [];
  expect([routine.name, routine.takes.map((parameter) => parameter.name)]).toEqual([name, used]);
});

test('a probe is given the arguments by name, and only the PRINTs of its routine', () => {
  const seen = [];
  const probe = watch(ROUTINES.CLIMAX, {
    onReturn: (_, { nbterm, nfich6 }, { no }) => seen.push({ nbterm, nfich6, no }),
    onPrint: ({ routine }) => seen.push(routine),
  });
  const { passes, pack } = runAster(fixture('listings/ultrametric.aster.deck'), { probes: [probe] });
  const first = { nbterm: pack.label.keywords.length, nfich6: 16, no: passes[0].cliques.length };
  expect(seen.find((one) => one.no)).toEqual(first);
  expect(new Set(seen.filter((one) => typeof one === 'string'))).toEqual(new Set(['CLIMAX']));
});

test("COSINE's rule cuts both sides to four digits", () => {
  expect([0, 0.5, 0.6, 0.65, 0.75, 1].map((cutoff) => leastLinked(cutoff))).toEqual([
    0, 5000, 5999, 6499, 7500, 10_000,
  ]);
  expect(leastLinked(0.6, ARITHMETICS.rounded)).toBe(6000);
  expect([storedSimilarity(3, 5, 5), storedSimilarity(1, 1, 2)]).toEqual([5999, 7071]);
});
