import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runAster } from '../../../../workbench/jobs/aster.ts';
import { savePack } from '../../../../workbench/jobs/pack/folder.node.ts';
import { essaim, scratch } from '../../../support/cli.ts';
import { asterDeck } from './support.ts';

function inFolder(deck = asterDeck) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'deck'), deck);
  savePack(join(cwd, 'pack'), runAster(deck, { check: false }).pack);
  return { cwd, run: (line) => essaim([...line.split(' '), '--pack', 'pack'], { cwd }) };
}

describe('essaim dump', () => {
  it('shows the files, a file and a record', () => {
    const { run } = inFolder();
    expect(run('dump').stdout).toMatch(/^NFICH4 +5 +80 +480 +The titles$/m);
    expect(run('dump nfich6').stdout).toContain('2  a class of the thesaurus: cod; dab\n');
    expect(run('dump 5 3').stdout.split('\n')).toEqual([
      'NFICH5 record 3: the keywords of document 3 "Fish"',
      '',
      `0000  ${'00000000 00010001 00000000 0000'.padEnd(35)}  |..............|`,
      '',
      '0004  1  keyword 3 "cod"',
      '0006  1  keyword 4 "dab"',
      '',
    ]);
    expect(JSON.parse(run('dump NFICH7 --format json').stdout)).toMatchObject([
      { kind: 'class-count', hex: '00000002' },
    ]);
  });

  it('shows the object code of an assembler routine, with no pack', () => {
    expect(essaim(['dump', '--code', 'bitest']).stdout).toMatch(/^000000 +90EC D00C +15 +STM +14,12,12\(13\)$/m);
  });

  it('lets no title steer the terminal', () => {
    const { stdout } = inFolder(asterDeck.replace('Fish and', '\x1b[2J')).run('dump NFICH4 4');
    expect(stdout).toContain('\ufffd[2J bees');
    expect(stdout).not.toContain('\x1b');
  });

  it.each([
    ['dump NFICH10', 2, /one of NFICH1, .*, not "NFICH10"/],
    ['dump NFICH1 3-2', 2, /several as 3-7, not "3-2"/],
    ['dump --code BITEST', 2, /either --pack/],
    ['dump --out pack/volume-000001/label.json --force', 1, /never overwritten/],
    ['dump NFICH9 8', 1, /records 1 to 7, and no record 8/],
  ])('refuses %s', (line, status, message) => {
    expect(inFolder().run(line)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('--trace and --map', () => {
  it('write on stderr, and leave the listing as it is', () => {
    const { run } = inFolder();
    const { stdout, stderr } = run('aster deck --trace calls,DISK --trace-within titkw --trace-limit 2 --map');
    expect(stdout).toBe(run('aster deck').stdout);
    expect(stderr).toMatch(/^ +1 +TITKW\(NBTERM=5.*\n +2 +TITKW writes NFICH4 record 1, 80 bytes\n.*--trace-skip 2 /);
    expect(stderr).toContain('Storage map of ASTER');
  });

  it('have traced a job that fails', () => {
    const { cwd, run } = inFolder();
    writeFileSync(join(cwd, 'deck'), asterDeck.replace('   -1\n', ''));
    const { status, stderr } = run('aster deck --no-check --trace');
    expect(status).toBe(1);
    expect(stderr).toMatch(/RWDATA\(.*\n.*program check in RWDATA/);
  });

  it.each([
    ['--trace-routine CLIMB', 2, /one of ASTER, .*, not "CLIMB"/],
    ['--trace calls --trace-file NFICH1', 2, /it needs --trace disk/],
    ['--trace-file NFICH9', 0, /The trace is empty/],
  ])('say what is wrong with %s', (options, status, message) => {
    expect(inFolder().run(`aster deck ${options}`)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });
});
