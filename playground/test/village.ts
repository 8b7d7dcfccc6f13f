import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, panel } from './fixtures.js';

export const editor = (page: Page): Locator => page.getByRole('textbox', { name: 'Rules as JSON' });

export const news = (page: Page): Locator => panel(page, 'Let the news travel').getByRole('status');

/** Each text is a villager's whole label, such as "Guard −6, wary". */
export async function expectVillagers(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) await expect(button(page, label)).toBeVisible();
}

export async function doDeed(page: Page, type: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Deed' }).selectOption(type);
  await button(page, 'Do the deed').click();
}

export async function writeRules(page: Page, text: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function importFile(
  page: Page,
  what: 'rules' | 'save',
  content: string | Buffer,
  name = 'mine.json',
): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, `Import ${what}`).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

export async function exportFile(page: Page, what: 'rules' | 'save'): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Export ${what}`).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}
