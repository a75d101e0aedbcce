import { join } from 'node:path';
import { hasShared, shared } from '../support/needs.ts';
import { essaimCommand, measure, show, sideBySide, workFolder } from './measure.ts';

const cacm = (...options) => ['--on', shared('collections/cacm/cacm.all'), ...options];

const runs = {
  'replay (the goal is under 3 s)': [],
  'replay --out': ['--out', join(workFolder, 'replay')],
  'replay --thorough': ['--thorough'],
  ...(hasShared && {
    'replay --on CACM 5.5, through the port': cacm('--category', '5.5'),
    'replay --on all of CACM, off the machine': cacm(),
  }),
};

const results = sideBySide(Object.values(runs).map((args) => () => measure([...essaimCommand, 'replay', ...args])));
console.log('| Command | Whole process |\n|---|---|');
for (const [place, name] of Object.keys(runs).entries()) console.log(`| ${name} | ${show(results[place])} |`);
if (!hasShared) console.log('\nSkipped the runs on CACM: ../shared is missing.');
