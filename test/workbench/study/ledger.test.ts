import { expect, test } from 'vitest';
import { ENGLISH } from '../../../workbench/core/words.ts';
import { judge, type Observation, summarise } from '../../../workbench/study/replay/ledger.ts';

const judged = (more: Partial<Observation>) =>
  judge({ id: 'T-1', table: 'T', section: 'S', where: 'here', printed: 1, basis: 'printed', ...more }, ENGLISH);

const heldOut = { computed: 38, range: [38, 43], basis: 'held-out' } as const;

test.each([
  [{ printed: 0.66, computed: 2 / 3 }, 'reproduced'],
  [{ printed: 0.67, computed: 2 / 3 }, 'reproduced'],
  [{ printed: 0.815, computed: 2 / Math.sqrt(6) }, 'differs'],
  [{ printed: 0.5, computed: 0.54, decimals: 2 }, 'differs'],
  [{ printed: 57, computed: 58 }, 'differs'],
  [{ printed: -13, computed: -14 }, 'differs'],
  [{ printed: -13, computed: -13 }, 'reproduced'],
  [{ printed: 5.22, computed: 5.236, tolerance: 0.26, basis: 'fitted' }, 'fitted'],
  [{ printed: 42, ...heldOut, chance: 0.49 }, 'predicted'],
  [{ printed: 42, ...heldOut, chance: 0.5 }, 'compatible'],
  [{ printed: 42, ...heldOut, chance: 0, afterTheFact: true }, 'compatible'],
  [{ printed: 44, ...heldOut, chance: 0 }, 'differs'],
  [{ printed: 0.19, computed: 0.2, decimals: 2 }, 'differs'],
  [{ printed: null, computed: null }, 'reproduced'],
  [{ printed: null, computed: 0.2 }, 'differs'],
  [{ printed: 16 }, 'uncheckable'],
] as const)('%j is %s', (figure, verdict) => {
  expect(judged(figure).verdict).toBe(verdict);
});

test('a corrected error differs as printed, and is tallied apart as emended', () => {
  const claims = [judged({ printed: 3, emended: { value: 4, reason: 'slip' }, computed: 4 })];
  expect(claims[0]).toMatchObject({ verdict: 'differs', emendedVerdict: 'reproduced' });
  expect(summarise(claims)).toMatchObject({ printed: { reproduced: 0, differs: 1 }, emended: { reproduced: 1 } });
});

test('only a claim that fails keeps its reason', () => {
  expect(judged({ computed: 1, reason: 'why' }).reason).toBeUndefined();
  expect(judged({ computed: 2, reason: 'why' }).reason).toBe('why');
  expect(judged({ computed: 2 })).toMatchObject({ reason: 'unexplained', unexplained: true });
});

test('a 40th fit would fall inside the range of 39 nineteen times in twenty', () => {
  const claims = [42, 44].map((printed) => judged({ printed, ...heldOut }));
  expect(summarise([...claims, judged({ computed: 1 })], 39).heldOut).toEqual({
    figures: 2,
    inside: 1,
    expected: 0.95,
  });
});

test('an emendation that fails is not counted among the printed values that differ without a reason', () => {
  const claims = [judged({ computed: 2 }), judged({ computed: 1, emended: { value: 3, reason: 'why' } })];
  expect(summarise(claims)).toMatchObject({ printed: { differs: 1 }, emended: { differs: 1 }, unexplained: 1 });
});
