/** ASTER plus SEARCH as whole processes, beside the gfortran -O2 build of the same FORTRAN. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../workbench/core/random.ts';
import { punchAster, punchSearch } from '../../workbench/jobs/deck/punch.ts';
import { buildReference, hasGfortran } from '../support/gfortran.ts';
import { randomCollection } from '../support/random-collection.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const deck = (program) => join(workFolder, `${program}.deck`);

function both(run) {
  const pack = mkdtempSync(join(workFolder, 'pack-'));
  const [aster, search] = ['aster', 'search'].map((program) => run(program, pack));
  return { seconds: aster.seconds + search.seconds, megabytes: Math.max(aster.megabytes, search.megabytes) };
}

const stdout = join(workFolder, 'listing');
const essaim = () =>
  both((program, pack) =>
    measure([...essaimCommand, program, deck(program), '--pack', pack, '--format', 'asa'], { stdout }),
  );
const gfortran = () =>
  both((program, cwd) => measure([join(workFolder, program)], { cwd, stdin: deck(program), stdout }));

if (hasGfortran) buildReference(workFolder);
else console.log('The gfortran build is skipped: it needs gfortran and ../shared.');

for (const [documents, keywords] of [
  [129, 213],
  [1000, 999],
]) {
  const random = seededRandom(1975);
  const collection = randomCollection(random, documents, keywords);
  const questions = Array.from({ length: 16 }, () => Array.from({ length: 3 }, () => Math.floor(random() * keywords)));
  writeFileSync(deck('aster'), punchAster(collection));
  writeFileSync(deck('search'), punchSearch(collection, { questions }));
  const [ours, theirs] = sideBySide(hasGfortran ? [essaim, gfortran] : [essaim], 5);
  const beside = theirs ? `; gfortran ${show(theirs)}; ratio ${(ours.seconds / theirs.seconds).toFixed(2)}` : '';
  console.log(`${documents} documents by ${keywords} keywords, 16 questions: essaim ${show(ours)}${beside}`);
}
console.log(
  `Starting Node twice: ${show(sideBySide([() => both(() => measure([process.execPath, '-e', '']))], 5)[0])}`,
);
