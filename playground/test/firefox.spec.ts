// Playwright needs a build of Firefox of its own. Puppeteer drives the one that people have.
import { mkdir, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { PAGE } from './fixtures.js';

const executablePath = process.env.FIREFOX_BIN;

test('exports, imports and keeps work @firefox', async () => {
  test.skip(!executablePath, 'FIREFOX_BIN is not set.');
  const downloads = test.info().outputPath('downloads');
  await mkdir(downloads);
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      'network.dns.disabled': true,
    },
  });
  try {
    const page = await browser.newPage();
    const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
    const expectShown = (text: string) =>
      expect.poll(() => page.$eval('body', (body) => body.innerText)).toContain(text);
    const exportFile = async (what: string, name: string): Promise<string> => {
      const path = `${downloads}/${name}`;
      await press(`Export ${what}`);
      await expect(async () => JSON.parse(await readFile(path, 'utf8'))).toPass();
      return path;
    };
    const importFile = async (within: string, path: string): Promise<void> => {
      const input = await page.waitForSelector(`${within} input[type=file]`);
      await input!.uploadFile(path);
    };

    await page.goto(PAGE);
    await importFile(
      '.toolbar',
      fileURLToPath(new URL('released/game-village.json', import.meta.url)),
    );
    await expectShown('Cleric');
    await press('Next week');
    await expectShown('Day 49');
    const save = await exportFile('save', 'village.json');
    const rules = await exportFile('rules', 'rules.json');

    await press('Clear story');
    await expectShown('All is quiet');
    await importFile('.toolbar', save);
    await expectShown('Exposed on day 42');
    await importFile('.rules-panel', rules);
    await expectShown('Imported rules.json');
    await page.reload();
    await expectShown('Exposed on day 42');
  } finally {
    await browser.close();
  }
});
