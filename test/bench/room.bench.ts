/** The page in Chromium, opened from disk: its first listing, and each view at the programs' full size. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { saveRoom } from '../../workbench/web/index.ts';
import {
  chromiumPath,
  drop,
  fullCatalogue,
  launchBrowser,
  settled,
  shows,
  VIEWS,
  visit,
  WIDE,
} from '../workbench/web/browser.ts';
import { essaimCommand, measure, show, workFolder } from './measure.ts';

const OPENINGS = 5;

/** Notes when the first sheet has been painted, and each task that holds the page up for over 50 ms. */
function watch() {
  window.pauses = [];
  new PerformanceObserver((tasks) => window.pauses.push(...tasks.getEntries().map(({ duration }) => duration))).observe(
    { type: 'longtask' },
  );
  window.firstListing = new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.sheet')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

async function run() {
  const path = join(workFolder, 'room.html');
  console.log(`essaim room --out: ${show(measure([...essaimCommand, 'room', '--out', path]))}`);
  const before = performance.now();
  saveRoom(join(workFolder, 'copy.html'));
  console.log(
    `saveRoom: ${(performance.now() - before).toFixed(0)} ms, for ${(statSync(path).size / 1e6).toFixed(1)} MB`,
  );
  const browser = await launchBrowser();
  const open = async () => {
    const page = await browser.newPage(WIDE);
    page.setDefaultTimeout(90_000);
    await page.addInitScript(watch);
    await page.goto(pathToFileURL(path).href);
    return { page, milliseconds: await page.evaluate(() => window.firstListing) };
  };

  const openings = [];
  for (let round = 0; round < OPENINGS; round++) {
    const { page, milliseconds } = await open();
    openings.push(Math.round(milliseconds));
    await page.close();
  }
  openings.sort((a, b) => a - b);
  console.log(
    `First listing, in a fresh profile: median ${openings[OPENINGS >> 1]} ms, slowest ${openings.at(-1)} ms of ${OPENINGS}`,
  );

  const { page } = await open();
  const timed = async (name, act) => {
    await page.evaluate(() => window.pauses.splice(0));
    const start = performance.now();
    await act();
    const seconds = (performance.now() - start) / 1000;
    const pause = await page.evaluate(
      () =>
        new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(Math.max(0, ...window.pauses)), 50))),
    );
    console.log(
      `  ${name}: ${seconds.toFixed(2)} s; the page's longest pause ${pause > 0 ? pause.toFixed(0) : 'under 50'} ms`,
    );
  };
  console.log('At 1000 documents by 999 keywords:');
  await timed('from the drop to the listing', async () => {
    await drop(page, { 'full.csv': fullCatalogue() });
    await shows(page, 'full.csv');
  });
  for (const view of VIEWS.slice(1)) {
    await timed(`opening ${view}`, () => visit(page, view));
    const control = { deck: '.card input', cutoff: '.cutoff-slider input' }[view] ?? '.stepper input';
    if ((await page.locator(control).count()) === 0) continue;
    await timed(`one key in ${view}`, async () => {
      await page.locator(control).press({ deck: 'ArrowDown', cutoff: 'PageUp' }[view] ?? 'ArrowRight');
      await settled(page);
    });
  }
  await browser.close();
}

if (chromiumPath) await run();
else console.log('Skipped: Chromium is not installed.');
