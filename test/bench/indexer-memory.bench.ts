/** Peak memory of `essaim index` from 10,000 to 100,000 documents. It takes minutes, and 1 GB of disk. */
import { rmSync } from 'node:fs';
import { hasShared } from '../support/needs.ts';
import { frenchText, makeFolder } from './indexer-corpus.ts';
import { essaimCommand, measure, show } from './measure.ts';

async function run() {
  const french = await frenchText();
  console.log(
    '| French text files, two threads | index --store | index --store again | index --format json |\n|---|---|---|---|',
  );
  const [small, large] = [10_000, 100_000].map((count) => {
    const { folder } = makeFolder(count, 'txt', french);
    const store = ['--store', `${folder}.db`];
    const timings = [store, store, ['--format', 'json']].map((words) =>
      measure([...essaimCommand, 'index', folder, '--threads', '2', ...words]),
    );
    for (const path of [folder, store[1]]) rmSync(path, { recursive: true });
    console.log(`| ${[count.toLocaleString('en'), ...timings.map(show)].join(' | ')} |`);
    return timings;
  });
  const ratios = large.map(({ megabytes }, i) => (megabytes / small[i].megabytes).toFixed(2));
  console.log(`| Ratio of memory | ${ratios.join(' | ')} |`);
}

if (hasShared) await run();
else console.log('Skipped: the texts are in ../shared.');
