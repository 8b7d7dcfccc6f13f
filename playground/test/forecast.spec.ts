import { expect, type Page } from '@playwright/test';
import { button, enter, expectUsable, field, panel, test } from './fixtures.js';
import { chooseExample, doDeed, expectVillagers, writeRules } from './village.js';

/** Presses the buttons, as a visitor would. */
async function passDays(page: Page, days: number): Promise<void> {
  for (let left = days; left > 0; left -= left >= 7 ? 7 : 1) {
    await button(page, left >= 7 ? 'Next week' : 'Next day').click();
  }
}

test('a forecast comes true, with the gossip that was on its way', async ({ page }) => {
  const merchant = page.getByRole('button', { name: /^Merchant/ });
  await doDeed(page, 'steal', 'Guard');
  await expectVillagers(page, 'Merchant −5.3, wary');
  const outlook = await page.locator('.outlook').innerText();
  const caption = await page.getByRole('figure').innerText();
  const neutralOn = Number(/^Neutral on day (\d+)/.exec(outlook)![1]);
  const attitude = /Forecast: (\S+) on day 35/.exec(caption)![1];

  await passDays(page, neutralOn - 6);
  await expect(merchant).toHaveAccessibleName(/wary$/);
  await passDays(page, 1);
  await expect(merchant).toHaveAccessibleName(/neutral$/);
  await passDays(page, 35 - neutralOn);
  await expect(panel(page, 'Let the news travel')).toContainText('Day 35');
  await expect(merchant.locator('strong')).toHaveText(attitude!);
});

test('so does the forecast of a feeling', async ({ page }) => {
  await chooseExample(page, 'Starter', 'Rules only');
  await doDeed(page, 'kill', 'Smith');
  await field(page, 'Show').selectOption({ label: 'fear' });
  await field(page, 'Forecast').selectOption({ label: '7 days' });
  await expectVillagers(page, 'Merchant 0 fear');
  const caption = await page.getByRole('figure').innerText();
  const fear = /Forecast: (\+\S+) on day 12/.exec(caption)![1];
  await passDays(page, 7);
  await expectVillagers(page, `Merchant ${fear} fear`);
});

test('the chart has the moods as bands, whose limits can be set @phone', async ({ page }) => {
  await expect(page.locator('.outlook')).toContainText('Neutral on day 17');
  await expect(page.getByRole('figure').locator('.band')).toHaveCount(3);
  await expect(page.getByRole('list', { name: 'Moods' })).toHaveText(/wary\s*−1\s*neutral\s*\+1/);

  await button(page, 'Set the moods’ limits').click();
  await enter(page, 'Neutral from', '2');
  await expect(field(page, 'Neutral from')).toHaveAccessibleDescription(/from -19.99 to 0.99/);
  await expectUsable(page);
  await enter(page, 'Neutral from', '-5,5');
  await button(page, 'Close').click();
  await expectVillagers(page, 'Merchant −5.3, neutral');
});

test('an edit redraws the past and the forecast', async ({ page }) => {
  const chart = page.getByRole('figure');
  const curves = chart.locator('.recharts-line-curve');
  const fading = (rate: number): object => ({ types: { steal: { weight: -40, fade: { rate } } } });
  await expect(curves).toHaveCount(2);
  await button(page, 'Next week').click();
  await writeRules(page, fading(1));
  await expectVillagers(page, 'Merchant −33, hostile');
  await expect(chart).toContainText('Forecast: −3 on day 42');
  await expect(chart).toContainText('Before your edits');
  await expect(curves).toHaveCount(3);
  await expect(panel(page, 'Deeds so far')).toContainText('Not in these rules');

  const forecast = chart.locator('.recharts-line-curve[stroke-dasharray="5 4"]');
  const drawn = await forecast.getAttribute('d');
  await writeRules(page, fading(2));
  await expect(forecast).not.toHaveAttribute('d', drawn!);
  await field(page, 'Forecast').selectOption({ label: '7 days' });
  await expect(chart).toContainText('Forecast: −12 on day 19');
});
