import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { essaim, scratch } from '../../support/cli.ts';

test("index --out keeps a user's own catalogue unless forced, and can be run twice", () => {
  const out = join(scratch(), 'books.csv');
  const index = (...more) => essaim(['index', 'data/examples/documents', '--out', out, ...more]);
  writeFileSync(out, 'title,keywords\nMine,own\n');
  expect(index()).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(out, 'utf8')).toContain('Mine');
  expect([index('--force').status, index().status]).toEqual([0, 0]);
  expect(readFileSync(out, 'utf8')).toContain('pollen');
});

test('index --out keeps a private file private', () => {
  const out = join(scratch(), 'books.csv');
  writeFileSync(out, 'old', { mode: 0o600 });
  expect(essaim(['index', 'data/examples/documents', '--out', out, '--force']).status).toBe(0);
  expect(statSync(out).mode & 0o777).toBe(0o600);
});
