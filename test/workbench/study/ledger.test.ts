import { expect, test } from 'vitest';
import { judge, ledgerOf, type Observation } from '../../../workbench/study/replay/ledger.ts';

const seen = (more: Partial<Observation>): Observation => ({
  table: 'T',
  where: 'here',
  printed: 1,
  basis: 'printed',
  ...more,
});

test.each([
  [{ printed: 0.66, computed: 2 / 3 }, 'reproduced'],
  [{ printed: 0.67, computed: 2 / 3 }, 'reproduced'],
  [{ printed: 0.815, computed: 2 / Math.sqrt(6) }, 'differs'],
  [{ printed: 0.5, computed: 0.54, decimals: 2 }, 'differs'],
  [{ printed: 57, computed: 58 }, 'differs'],
  [{ printed: -13, computed: -14 }, 'differs'],
  [{ printed: -13, computed: -13 }, 'reproduced'],
  [{ printed: 5.22, computed: 5.236, tolerance: 0.26, basis: 'fitted' }, 'fitted'],
  [{ printed: 42, computed: 38, range: [38, 43], basis: 'held-out' }, 'predicted'],
  [{ printed: 44, computed: 38, range: [38, 43], basis: 'held-out' }, 'differs'],
  [{ printed: null, computed: null }, 'reproduced'],
  [{ printed: null, computed: 0.2 }, 'differs'],
  [{ printed: 16 }, 'uncheckable'],
] as const)('%j is %s', (figure, verdict) => {
  expect(judge(seen(figure)).verdict).toBe(verdict);
});

test('a corrected error differs as printed, and is tallied apart as emended', () => {
  const { claims, summary } = ledgerOf('', '', [
    seen({ printed: 3, emended: { value: 4, reason: 'slip' }, computed: 4 }),
  ]);
  expect(claims[0]).toMatchObject({ verdict: 'differs', emendedVerdict: 'reproduced' });
  expect(summary).toMatchObject({ printed: { reproduced: 0, differs: 1 }, emended: { reproduced: 1 } });
});

test('only a claim that fails keeps its reason', () => {
  expect(judge(seen({ computed: 1, reason: 'why' })).reason).toBeUndefined();
  expect(judge(seen({ computed: 2, reason: 'why' })).reason).toBe('why');
});
