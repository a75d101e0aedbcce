/** ASTER and SEARCH as whole processes, and the gfortran -O2 build of the same FORTRAN. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalogue } from '../../workbench/catalogue/load.node.ts';
import { punchAster } from '../../workbench/jobs/deck/punch.ts';
import { buildReference, hasGfortran } from '../support/gfortran.ts';
import { shared } from '../support/needs.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const folder = join(workFolder, 'programs');
mkdirSync(folder);
if (hasGfortran) buildReference(folder);

/** Runs each program that has a deck, in one fresh pack. Its listing is left in NAME-PROGRAM.lst. */
function contender(name, decks, run) {
  return () => {
    const pack = mkdtempSync(join(folder, 'pack-'));
    const runs = Object.entries(decks).map(([program, cards]) => {
      const deck = join(folder, `${program}.deck`);
      writeFileSync(deck, cards);
      return run(program, deck, pack, join(folder, `${name}-${program}.lst`));
    });
    rmSync(pack, { recursive: true });
    return {
      seconds: runs.reduce((total, { seconds }) => total + seconds, 0),
      megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
    };
  };
}

export const essaim = (decks, ...flags) =>
  contender('essaim', decks, (program, deck, pack, stdout) =>
    measure([...essaimCommand, program, deck, '--pack', pack, '--format', 'asa', ...flags], { stdout }),
  );

const gfortran = (decks) =>
  contender('gfortran', decks, (program, stdin, cwd, stdout) =>
    measure([join(folder, program)], { cwd, stdin, stdout }),
  );

export function compare(work, [ours, name, theirs], target, rounds) {
  const [first, second] = sideBySide([ours, theirs], rounds);
  const ratio = (first.seconds / second.seconds).toFixed(2);
  console.log(`${work}: ${show(first)}; ${name} ${second.seconds.toFixed(3)} s; ratio ${ratio} (target ${target})`);
}

const printed = (name, program) =>
  readFileSync(join(folder, `${name}-${program}.lst`), 'utf8').replace(/STOPPED AT +\d+| +$/gm, '');

/** `decksOf` is called only if gfortran and ../shared are there. */
export function besideGfortran(work, decksOf, target, rounds) {
  if (!hasGfortran) return console.log(`${work}: skipped, for it needs gfortran and ../shared.`);
  const decks = decksOf();
  compare(work, [essaim(decks), 'gfortran', gfortran(decks)], target, rounds);
  for (const program of Object.keys(decks))
    if (printed('essaim', program) !== printed('gfortran', program)) throw new Error(`${work}: the listings differ.`);
}

export const cacmDecks = (category) => () => ({
  aster: punchAster(loadCatalogue(shared('collections/cacm/cacm.all'), { category })),
});
