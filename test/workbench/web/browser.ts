import { chromium } from 'playwright-core';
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
