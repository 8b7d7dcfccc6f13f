import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openPage, serve } from '../support/browser.js';
import type { MarketScene } from './market-scene.js';

/** Globals of the page, for the functions that run there. */
declare const market: MarketScene;
declare const playthrough: typeof import('./playthrough.js').playthrough;

async function openMarket() {
  const page = await openPage();
  await page.goto(`${await serve('phaser')}/phaser/`);
  await page.waitForFunction(() => market.label?.text);
  return page;
}

test("a scene's events feed the tracker", async () => {
  const page = await openMarket();
  const label = () => page.evaluate(() => market.label.text);
  const counters = () => page.evaluate(() => playthrough.tracker.getMemory().toJSON());
  expect(await label()).toContain('waits');

  for (let attacks = 1; attacks <= 4; attacks++) {
    await page.keyboard.press('a');
    await expect.poll(counters).toMatchObject({ attackCardsPlayed: attacks });
  }
  await page.keyboard.press('e');
  await expect.poll(counters).toMatchObject({ attackCardsPlayed: 4, cardsPlayedLastTurn: 4 });
  await expect.poll(label).toContain('raises his shield');
});

test('a grudge fades while the scene runs, and not while it is paused', async () => {
  const page = await openMarket();
  const attitude = () => page.evaluate(() => playthrough.merchant.getAttitude());
  await page.keyboard.press('s');
  await expect.poll(attitude).toBeLessThan(0);
  const fresh = await attitude();
  await expect.poll(attitude).toBeGreaterThan(fresh);

  await page.keyboard.press('p');
  await page.waitForFunction(() => market.scene.isPaused());
  const paused = await attitude();
  const frame = await page.evaluate(() => market.game.loop.frame);
  await page.waitForFunction((frame) => market.game.loop.frame > frame + 10, frame);
  expect(await attitude()).toBe(paused);

  await page.keyboard.press('p');
  await expect.poll(attitude).toBeGreaterThan(paused);
});

/** Stops the game's own loop, plays one frame of this length, and reads the merchant's attitude. */
const attitudeAfter = (page: Page, seconds: number) =>
  page.evaluate((seconds) => {
    market.game.loop.sleep();
    market.game.step(market.game.loop.time, seconds * 1000);
    return playthrough.merchant.getAttitude();
  }, seconds);

/** A theft of -16 with a half-life of 10 seconds, an hour into the game. */
async function openAfterTheft() {
  const page = await openMarket();
  await attitudeAfter(page, 3600);
  await page.evaluate(() => void market.events.emit('deed', 'steal'));
  return page;
}

test('the fade follows scene time, with no jump after a pause', async () => {
  const page = await openAfterTheft();
  expect(await attitudeAfter(page, 10)).toBeCloseTo(-8, 5);
  await page.evaluate(() => void market.scene.pause());
  expect(await attitudeAfter(page, 3600)).toBeCloseTo(-8, 5);
  await page.evaluate(() => void market.scene.resume());
  expect(await attitudeAfter(page, 10)).toBeCloseTo(-4, 5);
  await page.evaluate(() => (market.time.timeScale = 2));
  expect(await attitudeAfter(page, 10)).toBeCloseTo(-1, 5);
});

test('after a scene restart the fade goes on, and a deed counts once', async () => {
  const page = await openAfterTheft();
  await attitudeAfter(page, 10);
  const oldLabel = await page.evaluateHandle(() => market.label);
  await page.evaluate(() => void market.scene.restart());
  expect(await attitudeAfter(page, 0)).toBeCloseTo(-8, 5);
  expect(await oldLabel.evaluate((label) => label === market.label)).toBe(false);
  expect(await attitudeAfter(page, 10)).toBeCloseTo(-4, 5);

  await page.evaluate(() => void market.events.emit('deed', 'steal'));
  expect(await attitudeAfter(page, 0)).toBeCloseTo(-20, 5);
});

test('after a page reload the fade goes on from where it was', async () => {
  const page = await openAfterTheft();
  await attitudeAfter(page, 10);
  const seconds = () => page.evaluate(() => playthrough.seconds);
  const savedAt = await seconds();
  await page.reload();
  await page.waitForFunction(() => market.label?.text);

  // The new page has played a few frames of its own by now.
  await attitudeAfter(page, 0);
  const played = (await seconds()) - savedAt;
  expect(played).toBeGreaterThanOrEqual(0);
  expect(await attitudeAfter(page, 10)).toBeCloseTo(-4 * 0.5 ** (played / 10), 5);
});
