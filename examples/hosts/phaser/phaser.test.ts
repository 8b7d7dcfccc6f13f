import { expect, test } from 'vitest';
import { openPage, serve } from '../support/browser.js';
import type { MarketScene } from './market-scene.js';

/** A global of the page, for the functions that run there. */
declare const market: MarketScene;

async function openMarket() {
  const page = await openPage();
  await page.goto(`${await serve('phaser')}/phaser/`);
  await page.waitForFunction(() => market.label?.text);
  return page;
}

test("a scene's events feed the tracker", async () => {
  const page = await openMarket();
  const label = () => page.evaluate(() => market.label.text);
  const counters = () => page.evaluate(() => market.tracker.getMemory().toJSON());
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
  const attitude = () => page.evaluate(() => market.merchant.getAttitude());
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

test('the fade follows scene time exactly, with no jump after a pause', async () => {
  const page = await openMarket();
  const attitudes = await page.evaluate(() => {
    const { game } = market;
    game.loop.sleep();
    let time = game.loop.time;
    const after = (seconds: number) => {
      game.step((time += seconds * 1000), seconds * 1000);
      return market.merchant.getAttitude();
    };
    after(0);
    market.events.emit('deed', 'steal');
    const running = after(10);
    market.scene.pause();
    const paused = after(3600);
    market.scene.resume();
    const resumed = after(10);
    market.time.timeScale = 2;
    return { running, paused, resumed, atDoubleSpeed: after(10) };
  });
  expect(attitudes).toEqual({ running: -8, paused: -8, resumed: -4, atDoubleSpeed: -1 });
});
