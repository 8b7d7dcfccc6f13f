import { expect } from '@playwright/test';
import { button, expectUsable, panel, test } from './fixtures.js';
import { doDeed, editor, expectVillagers, news, writeRules } from './village.js';

const theft = (rule: object): string => JSON.stringify({ types: { steal: rule } }, null, 2);

test('news travels one tie a day, and a lie can be exposed @phone', async ({ page }) => {
  await button(page, 'Clear story').click();
  await writeRules(page, theft({ weight: -40 }));
  await page.getByLabel('Context').fill('rare herb');
  await doDeed(page, 'steal');
  await expectVillagers(page, 'Merchant −40, hostile', 'Guard 0, neutral');

  await button(page, 'Next day').click();
  await expect(news(page)).toHaveText('Merchant told guard and innkeeper.');
  await expect(page.locator('.telling')).toHaveCount(2);
  await expectVillagers(page, 'Guard −16, wary', 'Innkeeper −20, wary', 'Smith 0, neutral');
  await button(page, 'Next day').click();
  await button(page, 'Smith −8, wary').click();
  const villager = panel(page, 'Pick a villager');
  await expect(villager).toContainText('Keep your hands where I can see them.');
  await expect(villager.getByRole('row')).toHaveText([
    'steal “rare herb” day 0, heard from guard, 2 hops−8',
    'Attitude−8',
  ]);
  await expect(panel(page, 'Deeds so far')).toContainText('Known to 6 of 8');
  await expectUsable(page);

  await page.getByRole('button', { name: 'Expose as a lie' }).click();
  await expectVillagers(page, 'Merchant 0, neutral', 'Smith 0, neutral');
  await expect(news(page)).toContainText('6 villagers forgot it');
  await expectUsable(page);
  await button(page, 'Undo').click();
  await expectVillagers(page, 'Merchant −40, hostile', 'Smith −8, wary');
});

test('an edit redraws the past and the forecast', async ({ page }) => {
  const chart = page.getByRole('figure');
  const curves = chart.locator('.recharts-line-curve');
  await expect(curves).toHaveCount(2);
  await button(page, 'Next week').click();
  await writeRules(page, theft({ weight: -40, fade: { rate: 1 } }));
  await expectVillagers(page, 'Merchant −33, hostile');
  await expect(chart).toContainText('Forecast: −3 on day 42');
  await expect(chart).toContainText('Before your edits');
  await expect(curves).toHaveCount(3);
  await expect(panel(page, 'Deeds so far')).toContainText('Not in these rules');

  const forecast = chart.locator('.recharts-line-curve[stroke-dasharray]');
  const drawn = await forecast.getAttribute('d');
  await writeRules(page, theft({ weight: -40, fade: { rate: 2 } }));
  await expect(forecast).not.toHaveAttribute('d', drawn!);
  await page.getByRole('combobox', { name: 'Forecast' }).selectOption('7');
  await expect(chart).toContainText('Forecast: −12 on day 19');
});

test('a lie stays exposed when an edit drops an earlier deed', async ({ page }) => {
  await button(page, 'Expose as a lie: steal, day 5').click();
  await doDeed(page, 'steal');
  await writeRules(page, theft({ weight: -40 }));
  await expectVillagers(page, 'Merchant −40, hostile');
  await expect(panel(page, 'Deeds so far').getByRole('listitem').nth(1)).toContainText('Exposed');
});

test('mistakes are marked in place, and the last good rules hold @phone', async ({ page }) => {
  const status = panel(page, 'Tune the rules').getByRole('status');
  const marks = page.locator('.cm-lintRange-error');
  const marked = async (): Promise<string> => (await marks.allTextContents()).join('');
  await writeRules(page, theft({ weight: -40 }));
  await writeRules(page, '{"types": {\n"a.b": {"wieght": 1},\n"a": {"cooldown": -1}}}');
  await expect(status.getByRole('listitem')).toHaveText([/^Line 2 .*"weight"/, /^Line 3 .*got -1/]);
  await expect.poll(marked).toBe('"wieght": 1"cooldown": -1');
  await expectVillagers(page, 'Merchant −40, hostile');
  await expectUsable(page);

  await status.getByRole('button', { name: 'Line 3' }).click();
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type('"weight": 2');
  await expect(status).toContainText('1 mistake.');

  await writeRules(page, '{\n  "types": {},\n}');
  await expect(status.getByRole('listitem')).toHaveText(/^Line 2 .*trailing comma/);
  await expect.poll(marked).toBe(',');
  await writeRules(page, '{ "types": {} }');
  await expect(marks).toHaveCount(0);
  await expect(button(page, 'Do the deed')).toBeDisabled();
});

test('each example file opens with a story, and undo brings back the edits', async ({ page }) => {
  await writeRules(page, theft({ weight: -40 }));
  for (const [name, merchant] of [
    ['RimWorld', 'Merchant −28.5, hostile'],
    ['Minecraft', 'Merchant −125, hostile'],
    ['Stardew Valley', 'Merchant +94, devoted'],
  ] as const) {
    await page.getByLabel('Start from').selectOption(name);
    await expectVillagers(page, merchant);
    await expect(panel(page, 'Deeds so far')).not.toContainText('Not in these rules');
    await button(page, 'Undo').click();
    await expectVillagers(page, 'Merchant −40, hostile');
  }
});

test('says when a cooldown ignored a deed, and asks for a witness', async ({ page }) => {
  await doDeed(page, 'talk');
  await doDeed(page, 'talk');
  await expect(news(page)).toContainText('Merchant ignored it');
  await page.getByRole('checkbox', { name: 'Merchant' }).uncheck();
  await expect(button(page, 'Do the deed')).toBeDisabled();
  await expect(panel(page, 'Do a deed')).toContainText('Tick at least one witness.');
});

test('keeps actors apart, and what is typed stays text @phone', async ({ page }) => {
  await page.getByLabel('Done by').fill('__proto__');
  await page.getByLabel('Context').fill(`<img src=x>${'w'.repeat(60)}`);
  await doDeed(page, 'attack');
  await expectVillagers(page, 'Merchant −30, hostile');
  await expect(page.getByRole('table', { name: 'Reasons' })).toContainText('<img src=x>');
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await expectUsable(page);
  await page.getByLabel('Attitude to').selectOption('player');
  await expectVillagers(page, 'Merchant −5.3, wary');
  await page.getByLabel('Attitude to').selectOption('everyone');
  await expectVillagers(page, 'Merchant −35.3, hostile');
});

test('a villager can be picked by keyboard, and Tab leaves the editor', async ({ page }) => {
  await page.getByRole('button', { name: 'Farmer' }).press('Enter');
  await expect(panel(page, 'Pick a villager')).toContainText('Farmer is devoted');
  await editor(page).press('Tab');
  await expect(page.getByText('What the keys mean')).toBeFocused();
});
