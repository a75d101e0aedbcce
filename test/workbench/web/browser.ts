import { chromium } from 'playwright-core';
import { seededRandom } from '../../../workbench/core/random.ts';
import { findProgram } from '../../support/needs.ts';

export const chromiumPath = findProgram('chromium');

export const launchBrowser = () =>
  chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

export const WIDE = { viewport: { width: 1360, height: 900 } };
export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

export const VIEWS = [
  'listing',
  'deck',
  'cutoff',
  'question',
  'storage',
  'disk',
  'assembler',
  'climax',
  'source',
  'defects',
  'replay',
];

/** Waits until the worker has answered all that the view asked. */
export const settled = (page) => page.locator('#room:has(.exhibit):not(:has(.lamp, [aria-busy="true"]))').waitFor();

export async function visit(page, view, language = 'en') {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        if (location.hash === hash) done();
        addEventListener('hashchange', () => setTimeout(done), { once: true });
        location.hash = hash;
      }),
    `#${language}/${view}`,
  );
  await settled(page);
}

/** A catalogue of 1000 documents and 999 keywords, the most that the programs hold. */
export function fullCatalogue() {
  const random = seededRandom(1975);
  const rows = Array.from({ length: 1000 }, (_, document) => {
    const others = Array.from({ length: 1 + Math.floor(5 * random()) }, () => Math.floor(999 * random() ** 2));
    return `Book ${document + 1},${[document % 999, ...others].map((keyword) => `word ${keyword}`).join(';')}`;
  });
  return `title,keywords\n${rows.join('\n')}\n`;
}

/** Drops files on the page, each given by its name and its text. */
export const drop = (page, files) =>
  page.evaluate((named) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(named)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

/** Waits until the machine shows the job of this name. */
export async function shows(page, name) {
  await page.locator('.bench .inline option:checked', { hasText: name }).waitFor({ state: 'attached' });
  await settled(page);
}
