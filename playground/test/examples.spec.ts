import { readdirSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, expectUsable, field, panel, test } from './fixtures.js';
import { chooseExample, deedButton, expectVillagers, news, reasons } from './village.js';

/** What the caption of each example says is there to be seen. */
const PROMISES: Record<string, (page: Page) => Promise<void>> = {
  async Starter(page) {
    await button(page, 'Next week').click();
    await field(page, 'Show').selectOption({ label: 'blame for #3 steal' });
    await expectVillagers(page, 'Merchant blames Smith');
    await deedButton(page, 3, 'Reveal').click();
    await expectVillagers(page, 'Merchant blames Player');
  },
  RimWorld: (page) =>
    expect(reasons(page).locator('td')).toHaveText(['−15', '−13.5', '−12.15', '−40.65']),
  Minecraft: (page) => expect(page.getByRole('figure')).toContainText('Forecast: +100 on day 10'),
  'Stardew Valley': (page) => expect(news(page)).toContainText('Merchant ignored it'),
  async Cataclysm(page) {
    await expectVillagers(page, 'Mechanic +4 fear', 'Scout +1 fear');
    await field(page, 'Show').selectOption({ label: 'anger' });
    await expectVillagers(page, 'Mechanic +3 anger', 'Scout +5 anger');
  },
  'Endless Sky': (page) => expectVillagers(page, 'Pirate −1.9, hostile', 'Militia +0.65, warm'),
};

test('there is an example for each rules file @phone', async ({ page }) => {
  const files = readdirSync(new URL('../../examples/rules', import.meta.url));
  await button(page, 'Examples').click();
  await expect(button(page, 'Open')).toHaveCount(
    files.filter((name) => name.endsWith('.json')).length,
  );
  await expectUsable(page);
});

test('each example shows what its caption promises, without a warning', async ({ page }) => {
  for (const [name, expectPromise] of Object.entries(PROMISES)) {
    await chooseExample(page, name);
    await button(page, 'Dismiss').click();
    await expectPromise(page);
    await expect(panel(page, 'Deeds so far')).not.toContainText('Not in these rules');
    await expect(panel(page, 'Tune the rules')).toContainText('No mistakes');
  }
});
