import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { essaim, root } from '../../support/cli.ts';
import { findProgram } from '../../support/needs.ts';
import { isSettled, pageAddress } from './browser.ts';
import { EXAMPLE, printedLines } from './visitor.ts';

const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');

/** Beside the driver's own, which already stop updates, telemetry and safe browsing. */
const NO_BACKGROUND_NETWORKING = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
};

test.skipIf(!executablePath)(
  'Firefox opens the page from disk, runs a job, keeps it over a reload, and punches a column',
  async () => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
      timeout: 120_000,
    });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    const mishaps = [];
    page.on('pageerror', ({ message }) => mishaps.push(message));
    const paperOf = async (name) => {
      await page.waitForFunction(
        (wanted) => document.querySelector('#holding')?.selectedOptions[0]?.text === wanted,
        {},
        name,
      );
      await page.waitForFunction(isSettled);
      return printedLines(
        await page.$$eval('.sheet', (sheets) => sheets.map(({ textContent }) => textContent).join('\n')),
      );
    };

    await page.goto(`${pageAddress}#en/listing`);
    await (await page.waitForSelector('.bench input[type=file]')).uploadFile(join(root, EXAMPLE));
    const listing = printedLines(essaim(['run', EXAMPLE]).stdout);
    expect(await paperOf('catalogue.csv')).toEqual(listing);
    await page.reload();
    expect(await paperOf('catalogue.csv')).toEqual(listing);

    // Each browser selects a field that Tab reaches at a moment of its own.
    await page.click('.masthead a[href*=deck]');
    const card = await page.waitForSelector('.card input');
    const text = () => card.evaluate(({ value }) => value);
    const before = await text();
    await page.focus('.keypunch .scroller');
    for (const key of ['Tab', 'X']) await page.keyboard.press(key);
    expect(await text()).toBe(`X${before.slice(1)}`);
    expect(mishaps).toEqual([]);
  },
);
