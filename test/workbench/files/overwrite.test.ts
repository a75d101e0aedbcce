import { copyFileSync, lstatSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkNotInput, checkReplaceable } from '../../../workbench/files/overwrite.node.ts';
import { writeWhole } from '../../../workbench/files/write-file.node.ts';
import { essaim, root, scratch } from '../../support/cli.ts';

const EXAMPLE = join(root, 'data/examples/catalogue.csv');

test('a file is replaced only when nothing is lost, or by force', () => {
  const path = join(scratch(), 'out.txt');
  expect(() => checkReplaceable(path, 'été')).not.toThrow();
  writeFileSync(path, '');
  expect(() => checkReplaceable(path, 'été')).not.toThrow();
  writeFileSync(path, 'été');
  expect(() => checkReplaceable(path, 'été')).not.toThrow();
  expect(() => checkReplaceable(path, 'ôté')).toThrow('add --force');
  expect(() => checkReplaceable(path, 'ôté', true)).not.toThrow();
});

test('a folder is never replaced', () => {
  const path = join(scratch(), 'folder');
  mkdirSync(path);
  expect(() => checkReplaceable(path, '', true)).toThrow('not a file');
  expect(() => writeWhole(path, '')).toThrow('not a file');
});

test.skipIf(process.platform === 'win32')('a link stands for its file, which stays private', () => {
  const folder = scratch();
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeFileSync(file, 'old', { mode: 0o600 });
  symlinkSync(file, link);
  expect(() => checkNotInput(link, [undefined, file])).toThrow('would overwrite');
  writeWhole(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test("--out spares another catalogue of the user's, and a refusal saves nothing", () => {
  const cwd = scratch();
  const mine = join(cwd, 'mine.csv');
  copyFileSync(EXAMPLE, mine);
  const run = (...args) => essaim(['thesaurus', ...args, '--out', 'mine.csv'], { cwd });
  expect(run(EXAMPLE, '--save', 'saved.json').stderr).toContain('mine.csv holds something else');
  expect(statSync(join(cwd, 'saved.json'), { throwIfNoEntry: false })).toBeUndefined();
  expect(run('mine.csv', '--force').status).toBe(1);
  expect(readFileSync(mine)).toEqual(readFileSync(EXAMPLE));
  expect(run(EXAMPLE, '--force').status).toBe(0);
  expect(readFileSync(mine, 'utf8')).toMatch(/^class,keyword\n/);
});
