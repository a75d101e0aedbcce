/** The page as a visitor has it: written by the command, and opened from disk in Chromium with no network. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readAsterDeck } from '../../../workbench/catalogue/deck/aster-deck.ts';
import { runAster } from '../../../workbench/jobs/index.ts';
import { serveRoom } from '../../../workbench/web/index.ts';
import { essaim, root, scratch } from '../../support/cli.ts';
import {
  chromiumPath,
  drop,
  fullCatalogue,
  launchBrowser,
  PHONE,
  settled,
  shows,
  VIEWS,
  visit,
  WIDE,
} from './browser.ts';

const EXAMPLE = 'data/examples/catalogue.csv';
const read = (path) => readFileSync(join(root, path), 'utf8');
const deckPath = (collection, program) => `data/collections/${collection}/${program}.deck`;
const printedLines = (text) => text.split(/[\n\f]/).filter(Boolean);

const listings = new Map();

function commandLineListing(...request) {
  if (!listings.has(request.join())) listings.set(request.join(), runDecks(...request));
  return listings.get(request.join());
}

function runDecks(collection, ...options) {
  const pack = join(scratch(), 'pack');
  return ['aster', 'search']
    .map((program) => essaim([program, deckPath(collection, program), '--pack', pack, ...options]).stdout)
    .join('');
}

describe.skipIf(!chromiumPath)('the machine room', () => {
  let browser: Browser;
  let folder: string;
  let address: string;
  let page: Page;
  let mishaps = [];

  async function open(device, url = address) {
    const opened = await browser.newPage({ locale: 'en', offline: url === address, ...device });
    opened.setDefaultTimeout(60_000);
    opened.on('pageerror', (error) => mishaps.push(error.message));
    opened.on('console', (message) => message.type() === 'error' && mishaps.push(message.text()));
    opened.on(
      'request',
      (request) => /^(blob|data):/.test(request.url()) || request.url() === url || mishaps.push(request.url()),
    );
    await opened.goto(url);
    await settled(opened);
    return opened;
  }

  const button = (name) => page.getByRole('button', { name, exact: true });
  const texts = (selector) => page.locator(selector).allTextContents();
  const text = (selector) => page.locator(selector).textContent();
  const paper = async () => printedLines((await texts('.sheet')).join('\n'));
  const eventually = (get) => expect.poll(get, { timeout: 60_000 });

  async function press(name) {
    await button(name).press('Enter');
    await settled(page);
  }

  async function choose(name) {
    const value = await page.locator('.bench .inline option', { hasText: name }).first().getAttribute('value');
    await page.getByRole('combobox', { name: 'On the machine' }).selectOption(value);
    await shows(page, name);
  }

  async function saved(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).press('Enter')]);
    return readFileSync(await download.path(), 'utf8');
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'essaim-'));
    essaim(['room', '--out', join(folder, 'room.html')]);
    address = pathToFileURL(join(folder, 'room.html')).href;
    browser = await launchBrowser();
    page = await open(WIDE);
  });

  afterEach(() => {
    const seen = mishaps;
    mishaps = [];
    expect(seen).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  describe('with collection II', () => {
    const { collection } = readAsterDeck(read(deckPath('II', 'aster')));

    test("opens on the command line's listing, and saves it byte for byte", async () => {
      const listing = commandLineListing('II');
      expect(await paper()).toEqual(printedLines(listing));
      expect(await saved('Save')).toBe(listing);
      expect(await text('.bench .inline option:checked')).toContain('Collection II (reconstructed)');
      expect(await text('.provenance')).toContain('A reconstruction');
    });

    test('starts a sheet at each page break, and jumps to a part', async () => {
      const sheets = await texts('.sheet');
      const dendrogram = sheets.findIndex((sheet) => sheet.startsWith('SINGLE LINK DENDROGRAM'));
      expect(Math.max(...sheets.map((sheet) => sheet.split('\n').length))).toBe(60);
      await press('The dendrogram');
      const { y } = await page.locator('.sheet').nth(dendrogram).boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y).toBeLessThan(100);
    });

    test('prints one page for each sheet, and nothing else', async () => {
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(await page.locator('.sheet').count());
      // The browser's own dialog would stay open.
      await page.evaluate(
        () => Object.assign(window, { print: () => Object.assign(window, { printed: true }) }) && null,
      );
      await press('Print');
      expect(await page.evaluate(() => window.printed)).toBe(true);
    });

    test('moves the cutoff across the break by keyboard', async () => {
      await visit(page, 'cutoff');
      const { passes } = runAster(read(deckPath('II', 'aster')));
      const drawn = [];
      for (const cutoff of [0.7, 0.75]) {
        for (let stop = 0; stop < 5; stop++) await page.getByRole('slider', { name: 'Cutoff' }).press('ArrowRight');
        await eventually(() => text('.tally div:first-child dd')).toBe(cutoff.toFixed(2));
        const { cliques } = passes.find((pass) => pass.cutoff === cutoff);
        expect(await texts('.classes li')).toEqual(
          cliques.map((clique) => clique.map((keyword) => collection.keywords[keyword]).join(' · ')),
        );
        const links = new Set(
          cliques.flatMap((clique) => clique.flatMap((a, at) => clique.slice(0, at).map((b) => `${a} ${b}`))),
        );
        for (const path of ['.graph path:not(.chosen)', '.bit-table .bits']) {
          expect((await page.locator(path).getAttribute('d')).match(/M/g)).toHaveLength(links.size);
        }
        drawn.push(links.size);
      }
      expect(drawn[1]).toBeLessThan(drawn[0]);
      await page.locator('.classes button').first().press('Enter');
      expect(await page.locator('.graph circle.chosen').count()).toBe(
        (await text('.classes li:first-child')).split(' · ').length,
      );
    });

    test('shows the lines that differ as printed, each with its defect', async () => {
      await visit(page, 'defects');
      await page.getByRole('button', { name: /^D3/ }).press('Enter');
      for (const side of ['printed', 'mended']) {
        expect(await text(`.comparison tr.${side} >> nth=0`)).toMatch(/^D3[−+] +TAILLE MOYENNE DES ESSAIMS/);
      }
      await press('the whole listing as printed');
      await page.getByText('The programs ran as printed').waitFor();
      expect(await saved('Save')).toBe(commandLineListing('II', '--as-printed'));
      await press('Mended');
    });

    test("shows the replay's ledger and figures", async () => {
      await visit(page, 'replay');
      expect(await text('main .notice')).toContain('These are reconstructions');
      const sum = (figures) =>
        figures.reduce((total, figure) => total + Number.parseInt(figure.replace(',', ''), 10), 0);
      expect(sum(await texts('.shares > span'))).toBe(sum(await texts('.verdicts b')));
      await page.locator('summary', { hasText: 'Table V.9' }).press('Enter');
      await page.locator('.grids').waitFor();
      expect(
        await page.locator('.grids table:first-child tr', { hasText: /^0.65/ }).locator('td').allTextContents(),
      ).toContain('46');
      await press('The figures');
      const widths = await page
        .locator('.plate img')
        .evaluateAll((all) => Promise.all(all.map((image) => image.decode().then(() => image.naturalWidth))));
      expect(widths.filter((width) => width > 0).length).toBeGreaterThan(5);
    });
  });

  test('runs another collection', async () => {
    await visit(page, 'listing');
    await choose('Collection III');
    expect(await paper()).toEqual(printedLines(commandLineListing('III')));
  });

  describe('with a dropped catalogue', () => {
    test("prints the command line's listing", async () => {
      await drop(page, { 'books.csv': read(EXAMPLE) });
      await shows(page, 'books.csv');
      expect(await saved('Save')).toBe(essaim(['run', EXAMPLE]).stdout);
    });

    test("follows BSTRA to the command line's answer", async () => {
      const [answer] = JSON.parse(essaim(['run', EXAMPLE, '--ask', 'clustering', '--format', 'json']).stdout).answers;
      const rowsOf = (documents) =>
        documents.map(({ number, title, correlation }) => `${number}${title}${correlation.toFixed(3)}`).toSorted();
      await visit(page, 'question');
      await page.locator('.chip').press('Enter');
      await page.getByRole('combobox', { name: 'A keyword' }).fill('clusterin');
      await page.keyboard.press('Enter');
      expect(await text('.picker [role=alert]')).toContain('The nearest: "clustering"');
      await page.getByRole('combobox', { name: 'A keyword' }).fill('Clustering');
      await press('Add');
      expect((await texts('.found tbody tr')).toSorted()).toEqual(rowsOf(answer.withoutThesaurus));
      expect(await texts('.visits .listed .figure')).toEqual(answer.withoutThesaurus.flatMap(() => ['1.00', '1.000']));
      await press('With the thesaurus');
      expect(await text('.added b')).toBe(answer.added.join(' · '));
      expect((await texts('.found tbody tr')).toSorted()).toEqual(rowsOf(answer.documents));
      await press('Step');
      await press('Step');
      expect(await text('.narration')).toMatch(/: F = \d\.\d\d, G = \d\.\d{3}\./);
      expect(await page.locator('.tree g').count()).toBe(2);
    });

    test('maps what each routine lays over a COMMON block', async () => {
      await visit(page, 'storage');
      const block = page.getByRole('region', { name: 'COMMON /ZONAUX/' });
      const [first, state, somcan] = await Promise.all(
        ['FIRST', 'STATE', 'SOMCAN'].map((name) => block.getByText(name).boundingBox()),
      );
      expect(state.x).toBe(first.x);
      expect(somcan.x).toBeCloseTo(first.x + first.width, 0);
      await press('SEARCH');
      expect(await texts('.locals dt')).toContain('BSTRA');
    });

    test('shows a record of each file, in hexadecimal and decoded', async () => {
      await visit(page, 'disk');
      expect(await text('.dump tr:first-child')).toMatch(/^0000C140868999A2A3/);
      expect(await text('.decoded tbody')).toContain('A first course in information retrieval');
      const headings = new Set();
      for (let file = 1; file <= 9; file++) {
        await page.getByRole('button', { name: `NFICH${file}` }).press('Enter');
        await settled(page);
        headings.add(await text('.narration'));
      }
      expect(headings.size).toBe(9);
      await page.getByLabel('Record', { exact: true }).fill('7');
      await eventually(() => text('.narration')).toContain('RACINE');
      expect(Number.parseInt((await texts('.dump .marked')).join(''), 16)).toBe(
        Number(await text('.decoded td:nth-child(2)')),
      );
    });

    test('steps through BITEST and BYTBIT with their registers', async () => {
      await visit(page, 'assembler');
      await press('Step');
      await press('Step');
      expect(await text('.narration code')).toBe('LA 10,1');
      expect(await text('.registers .changed')).toMatch(/^R10 .*00000001$/);
      await page.getByRole('slider').press('End');
      expect(await text('.narration')).toContain('R0 is 1');
      await press('BYTBIT');
      await press('Play');
      await eventually(() => text('.narration code')).toBe('BALR 3,0');
    });

    test("steps through CLIMAX's vectors", async () => {
      await visit(page, 'climax');
      await page.getByLabel('Start from').selectOption('1');
      await settled(page);
      const [candidate] = await texts('[aria-label=CANDI] li');
      await press('Step');
      expect(await texts('[aria-label=STACK] li')).toEqual(['1 information retrieval', candidate]);
      expect(await text('.takeof div:last-child dd')).toContain(candidate.split(' ')[0]);
      await press('Step');
      expect(await text('.narration')).toContain('ENUMER prints it as class 1');
    });

    test("shows each routine with the listing's line numbers", async () => {
      await visit(page, 'source');
      expect(await page.locator('main option').count()).toBe(28);
      await page.getByRole('combobox', { name: 'Routine' }).selectOption('FGQ');
      expect(await texts('.source .defect > *')).toEqual([
        '11, D7',
        expect.stringContaining("let cardq = mended(m, 'D7')"),
      ]);
    });

    test('shows a card with its fields and holes, and its faults at their columns', async () => {
      await visit(page, 'deck');
      await page.getByLabel('Card', { exact: true }).fill('1');
      await eventually(() => texts('.zone text')).toEqual(['NBTERM', 'NBDOC', 'NBQUES']);
      const card = page.getByLabel('Text of card 1');
      await card.press('Home');
      await card.pressSequentially('  37 ');
      await eventually(() => texts('.faults li')).toEqual([
        expect.stringMatching(/^ASTER, card 1, columns 1-5: .* read as 370/),
      ]);
      expect(
        await page.locator('.card .faulty').evaluate((mark) => [mark.x.baseVal.value, mark.width.baseVal.value]),
      ).toEqual([0, 50]);
      expect(
        await page.locator('.hole').evaluateAll((holes) => holes.map((hole) => Math.ceil(hole.x.baseVal.value / 10))),
      ).toEqual([3, 4, 9, 10]);
      expect(await button('Run the decks').isDisabled()).toBe(true);
      await press('Undo all changes');
      expect(await texts('.faults li')).toEqual([]);
    });

    test('runs an edited deck, and keeps the original', async () => {
      const card = page.getByLabel(/^Text of card/);
      for (const key of ['ArrowDown', 'ArrowDown', 'Home', '0', '.', '8', '5', 'Backspace', '0']) await card.press(key);
      await visit(page, 'storage');
      await visit(page, 'deck');
      expect((await saved('Save this deck')).split('\n')[2]).toBe('0.800');
      await press('Run the decks');
      await shows(page, 'books.csv, edit 1');
      await page.locator('.paper').waitFor();
      expect(await paper()).toEqual(printedLines(essaim(['run', EXAMPLE, '--cutoff', '0.8']).stdout));
      expect(await texts('.bench .inline option')).toContain('books.csv');
    });

    test("punches SEARCH's deck to match an edited keyword", async () => {
      await visit(page, 'deck');
      await page.getByRole('listbox').press('ArrowDown');
      await page.getByLabel('Text of card 4').press('Home');
      await page.keyboard.type('X');
      await press('Punch SEARCH’s deck to match');
      await eventually(() => texts('.faults li')).toEqual([]);
    });
  });

  test('types an accent from a dead key into one column', async () => {
    const card = page.getByLabel('Text of card 4');
    const before = await card.inputValue();
    await card.press('Home');
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
    await keyboard.send('Input.insertText', { text: 'ê' });
    await eventually(() => text('#card-3 code')).toBe(`ê${before.slice(1).trimEnd()}`);
  });

  test('runs dropped decks', async () => {
    await visit(page, 'listing');
    await drop(page, { 'search.deck': read(deckPath('II', 'search')), 'aster.deck': read(deckPath('II', 'aster')) });
    await shows(page, 'aster.deck + search.deck');
    expect(await paper()).toEqual(printedLines(commandLineListing('II')));
  });

  test('says why a file cannot be read, and reads it another way', async () => {
    const path = join(scratch(), 'odd.csv');
    writeFileSync(path, 'title,gist\nOne,a;b\nTwo,a;b\nThree,\n');
    await page.getByLabel('Your catalogue').setInputFiles(path);
    expect(await page.getByRole('alert').textContent()).toContain('There is no column of keywords');
    await page.getByLabel('--keywords-column').fill('gist');
    await press('Read it again');
    await shows(page, 'odd.csv');
    expect(await text('.provenance')).toContain('Left out 1 document without keywords');
  });

  test("keeps a file's markup as text in every view", async () => {
    const markup = '<img src=x id=it>';
    await drop(page, { [`${markup}.csv`]: `title,keywords\n${markup},${markup};</script>\nTwo,${markup};</script>\n` });
    await shows(page, markup);
    for (const view of ['listing', 'deck', 'cutoff', 'question', 'disk', 'assembler', 'climax', 'defects']) {
      await visit(page, view);
      expect(await text('main')).toContain(markup);
      expect(await page.locator('#it').count()).toBe(0);
    }
  });

  test.each([
    ['its button', () => button('Cancel').click()],
    ['Escape', () => page.keyboard.press('Escape')],
  ])('cancels a long job by %s, and goes on with the last', async (_, cancel) => {
    // Two books with 26 keywords in common give CLIMAX 67 million steps.
    const keywords = Array.from({ length: 26 }, (_, keyword) => `k${keyword}`).join(';');
    const before = await text('.bench .inline option:checked');
    await drop(page, { 'long.csv': `title,keywords\nOne,${keywords}\nTwo,${keywords}\n` });
    await page.getByText('CLIMAX, cliques').waitFor();
    await cancel();
    await visit(page, 'disk');
    await page.getByRole('button', { name: 'NFICH2' }).click();
    await eventually(() => text('.decoded')).toContain('</script>');
    expect(await text('.bench .inline option:checked')).toBe(before);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test("gives the command line's listing at 1000 by 999, and answers the keyboard meanwhile", async () => {
    const path = join(scratch(), 'full.csv');
    writeFileSync(path, fullCatalogue());
    await visit(page, 'listing');
    await page.evaluate(() =>
      addEventListener(
        'keydown',
        () => Object.assign(window, { heardWhileBusy: document.querySelector('.lamp') !== null }),
        { once: true },
      ),
    );
    await drop(page, { 'full.csv': fullCatalogue() });
    await page.waitForFunction(() => document.querySelector('.lamp')?.textContent.includes('COSINE'));
    await page.keyboard.press('Shift');
    expect(await page.evaluate(() => window.heardWhileBusy)).toBe(true);
    await shows(page, 'full.csv');
    expect(await text('.provenance')).toContain('1,000\u00a0documents, 999\u00a0keywords');
    expect(await paper()).toEqual(printedLines(essaim(['run', path]).stdout));
  });

  test('is served, in French to a French phone, where no view is wider than the screen', async () => {
    const server = await serveRoom();
    const phone = await open({ ...PHONE, locale: 'fr-BE' }, server.url);
    onTestFinished(() => Promise.all([phone.close(), server.close()]));
    expect(await phone.locator('h1').textContent()).toBe('La salle des machines');
    for (const view of VIEWS) {
      await visit(phone, view, 'fr');
      expect([view, await phone.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        view,
        PHONE.viewport.width,
      ]);
      expect(await phone.locator('.label, main .notice').allTextContents()).not.toContainEqual(
        expect.stringMatching(/\bthe\b/i),
      );
    }
    await phone.getByRole('button', { name: 'Les figures' }).tap();
    const drawings = await phone
      .locator('.plate img')
      .evaluateAll((all) => all.map(({ src }) => decodeURIComponent(src)));
    const lettering = drawings.flatMap((svg) => svg.match(/[^>]+(?=<\/text>)/g));
    expect(lettering).toContain('Seuil');
    expect(
      [...lettering, ...(await phone.locator('figcaption').allTextContents())].filter((words) =>
        /\b(the|of|and|keywords?)\b/i.test(words),
      ),
    ).toEqual([]);
    await phone.getByRole('link', { name: 'English' }).tap();
    await phone.getByRole('link', { name: 'Cutoff' }).tap();
    await phone.getByRole('button', { name: '0.75' }).tap();
    await eventually(() => phone.locator('.tally dd').first().textContent()).toBe('0.75');
    expect(await phone.locator('html').getAttribute('lang')).toBe('en');
  });

  test('reaches every exhibit with the Tab key', async () => {
    await page.reload();
    await settled(page);
    const reached = [];
    for (let stop = 0; stop < 9; stop++) {
      await page.keyboard.press('Tab');
      reached.push(await page.evaluate(() => document.activeElement.hash));
    }
    expect(reached.slice(2)).toEqual(
      ['listing', 'deck', 'cutoff', 'question', 'storage', 'defects', 'replay'].map((view) => `#en/${view}`),
    );
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'The experiments, replayed' }).waitFor();
  });
});
