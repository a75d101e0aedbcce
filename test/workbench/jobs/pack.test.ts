import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../workbench/core/errors.ts';
import { openPack, runAster, runAsterOnFolder, runSearch, runSearchOnFolder } from '../../../workbench/jobs/index.ts';
import { commitPack } from '../../../workbench/jobs/pack/folder.node.ts';
import { decodePack, encodePack } from '../../../workbench/jobs/pack/format.node.ts';
import { bin, scratch } from '../../support/cli.ts';
import { fixture, fixturePath } from '../../support/fixtures.ts';

const aster = fixture('listings/thesis.aster.deck');
const search = fixture('listings/thesis.search.deck');
const { pack } = runAster(aster);
const searched = runSearch(search, pack);
const contents = (of) =>
  [...encodePack(of)].map(([name, bytes]) => `${name} ${Buffer.from(bytes).toString('base64')}`).join();

function filled() {
  const folder = scratch();
  runAsterOnFolder(aster, folder);
  return folder;
}

const asterCommand = (name, folder) => [bin, 'aster', fixturePath(`listings/${name}.aster.deck`), '--pack', folder];

test('SEARCH runs later on what ASTER left, and leaves its tree', () => {
  const folder = filled();
  for (const _ of [1, 2]) expect(runSearchOnFolder(search, folder).listing).toEqual(searched.listing);
  expect(readdirSync(folder)).toEqual(['volume-000003']);
  expect(openPack(folder).files.NFICH9.extent).toBe(7);
  expect(readFileSync(join(folder, 'volume-000003/NFICH4'))).toHaveLength(4 * (80 + 16));
});

test('a pack of format 1 opens whole', () => {
  expect(contents(openPack(fixturePath('pack-format-1')))).toBe(contents(searched.pack));
});

test('a job that is refused or fails, or that completes the documents, leaves the pack as it was', () => {
  const folder = filled();
  expect(() => runAsterOnFolder(aster.slice(0, 200), folder)).toThrow('too soon');
  expect(() => runAsterOnFolder(`${aster}X`, folder, { check: false })).toThrow('program check');
  expect(() => runSearchOnFolder(`${search}X`, folder, { check: false })).toThrow('program check');
  runSearchOnFolder(search, folder, { completeDocuments: true });
  runSearchOnFolder(search.replace('    9    4', '    9    2'), folder, { check: false });
  expect(contents(openPack(folder))).toBe(contents(pack));
});

test('a full disk leaves the pack as it was', () => {
  const folder = filled();
  const limited = spawnSync(
    'sh',
    ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, ...asterCommand('long', folder)],
    { encoding: 'utf8' },
  );
  expect([limited.status, limited.stderr]).toEqual([1, expect.stringContaining('the disk is full')]);
  expect(readdirSync(folder)).toEqual(['volume-000001']);
  expect(contents(openPack(folder))).toBe(contents(pack));
});

test('a kill while the pack is written leaves the old one or the new one', async () => {
  const whole = [pack, runAster(fixture('listings/long.aster.deck')).pack].map(contents);
  for (const delay of [0, 2, 6]) {
    const folder = filled();
    const job = spawn(process.execPath, asterCommand('long', folder), { stdio: 'ignore' });
    const watcher = watch(folder, () => setTimeout(() => job.kill('SIGKILL'), delay));
    await once(job, 'exit');
    watcher.close();
    expect(whole).toContain(contents(openPack(folder)));
    runAsterOnFolder(aster, folder);
    expect(contents(openPack(folder))).toBe(whole[0]);
  }
});

test('a SEARCH that began before an ASTER does not undo it', () => {
  const folder = filled();
  const early = openPack(folder);
  const later = runAsterOnFolder(fixture('listings/ties.aster.deck'), folder).pack;
  expect(commitPack(folder, searched.pack, early.volume)).toBe(false);
  expect(contents(openPack(folder))).toBe(contents(later));
});

test('several jobs at once leave one whole pack', async () => {
  const folder = scratch();
  const names = ['thesis', 'cutoff', 'ultrametric', 'ties'];
  const exits = await Promise.all(
    names.map((name) => once(spawn(process.execPath, asterCommand(name, folder), { stdio: 'ignore' }), 'exit')),
  );
  expect(exits.map(([status]) => status)).toEqual([0, 0, 0, 0]);
  expect(names.map((name) => contents(runAster(fixture(`listings/${name}.aster.deck`)).pack))).toContain(
    contents(openPack(folder)),
  );
});

test('an empty, newer or incomplete pack is named for what it is, and a newer one is not replaced', () => {
  const folder = scratch();
  expect(() => openPack(folder)).toThrow('ASTER has not filled');
  cpSync(fixturePath('pack-format-1'), folder, { recursive: true });
  rmSync(join(folder, 'volume-000002/NFICH6'));
  expect(() => openPack(folder)).toThrow('NFICH6 is missing');
  writeFileSync(join(folder, 'volume-000002/label.json'), '{"format": 2}');
  expect(() => runAsterOnFolder(aster, folder)).toThrow('format 2');
});

test('damage to any byte is found, or changes nothing', () => {
  const files = encodePack(searched.pack);
  const whole = contents(searched.pack);
  const property = fc.property(
    fc.constantFrom(...files.keys(), 'label.json', 'label.json'),
    fc.nat(),
    fc.option(fc.nat(255)),
    (name, at, byte) => {
      const bytes = files.get(name).slice();
      if (byte !== null) bytes[at % bytes.length] = byte;
      const damaged = new Map(files).set(name, byte === null ? bytes.subarray(0, at % bytes.length) : bytes);
      try {
        return contents(decodePack((file) => damaged.get(file))) === whole;
      } catch (error) {
        return error instanceof InputError;
      }
    },
  );
  fc.assert(property, { numRuns: 400 });
});
