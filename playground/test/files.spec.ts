import { expect } from '@playwright/test';
import { Community, NpcMemory, NpcRules } from 'grudgebook';
import { button, expectUsable, panel, test } from './fixtures.js';
import { doDeed, expectVillagers, exportFile, importFile, writeRules } from './village.js';

const RULES = '{\n  "types": { "steal": { "weight": -40 }, "café": {} }\n}\n';
const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, 'utf16le');

const ENCODINGS: Record<string, (text: string) => string | Buffer> = {
  'UTF-8': (text) => text,
  'a byte-order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'UTF-16 LE': utf16,
  'UTF-16 BE and CR': (text) => utf16(text.replaceAll('\n', '\r')).swap16(),
};

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`rules and saves come back whole from ${name}`, async ({ page }) => {
    await importFile(page, 'rules', encode(RULES));
    await expectVillagers(page, 'Merchant −40, hostile');
    expect(await exportFile(page, 'rules')).toBe(RULES);
    await button(page, 'Next day').click();
    const save = await exportFile(page, 'save');

    await page.reload();
    await importFile(page, 'save', encode(save));
    await expectVillagers(page, 'Guard −16, wary');
    expect(await exportFile(page, 'save')).toBe(save);
    await button(page, 'Undo').click();
    await expectVillagers(page, 'Merchant −5.3, wary');
  });
}

test('a bad file gets its message and loses nothing', async ({ page }) => {
  await doDeed(page, 'attack');
  await writeRules(page, RULES);
  await expectVillagers(page, 'Merchant −40, hostile');
  const save = await exportFile(page, 'save');
  const changed = (fields: object): string => JSON.stringify({ ...JSON.parse(save), ...fields });
  const deed = { kind: 'deed', type: 'unlisted', actor: 'player', context: '' };
  const crowd = new Community();
  for (let place = 0; place <= 40; place++) crowd.add(`farmer ${place}`);

  const cases: ['rules' | 'save', string | Buffer, string][] = [
    ['rules', save, 'This is a save, not a rules file.'],
    ['rules', '{"types": {"steal": {"wieght": 1}}}', 'types.steal.wieght is not a known key'],
    ['rules', '{\r\n// soon\r\n}', 'line 2, column 1'],
    ['rules', 'null', 'must be an object'],
    ['rules', Buffer.from(RULES, 'latin1'), 'saved as UTF-8'],
    ['rules', '', 'The file is empty.'],
    ['rules', ' '.repeat(2_000_001), 'larger than 2 MB'],
    ['save', RULES, 'This is a rules file, not a save.'],
    ['save', save.slice(0, 200), 'not JSON'],
    ['save', 'null', 'must come from Export save'],
    ['save', JSON.stringify(new NpcMemory()), 'must come from Export save'],
    ['save', JSON.stringify(new Community()), '1 to 40 villagers, got 0'],
    ['save', JSON.stringify(crowd), '1 to 40 villagers, got 41'],
    ['save', changed({ version: 2 }), 'save.version'],
    ['save', changed({ rules: '{"type": 1}' }), 'type is not a known key'],
    ['save', changed({ community: { kind: 'Community', version: 1 } }), 'save.maxDeeds'],
    ['save', changed({ steps: [{ kind: 'wait', days: -1 }] }), 'save.steps.0.days'],
    ['save', changed({ steps: [{ kind: 'wait', days: 1001 }] }), 'at most 1000 days'],
    ['save', changed({ steps: [{ kind: 'expose', deed: 9 }] }), 'exposes deed 9'],
    ['save', changed({ steps: [{ ...deed, witnesses: ['ghost'] }] }), '"ghost"'],
  ];
  for (const [place, [what, content, message]] of cases.entries()) {
    await importFile(page, what, content, `${place}.json`);
    await expect(page.getByRole('alert')).toContainText(`Could not import ${place}.json`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expectUsable(page);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toBeEmpty();
  expect(await exportFile(page, 'save')).toBe(save);
});

test("opens a game's own Community save, whose names stay text @phone", async ({ page }) => {
  const town = new Community({ rules: NpcRules.parse(RULES), clock: () => 99.5 });
  for (const id of ['<b>cooper</b>', '__proto__']) town.add(id);
  town.connect('<b>cooper</b>', '__proto__');
  town.witness({ type: 'steal', actor: 'thief', context: '<img src=x>' }, ['<b>cooper</b>']);
  town.get('__proto__').remember({ type: 'steal', actor: 'pedlar', weight: 7 });

  await writeRules(page, RULES);
  await importFile(page, 'save', JSON.stringify(town));
  await expectVillagers(page, '<b>cooper</b> −40, hostile');
  await expect(panel(page, 'Let the news travel')).toContainText('Day 100');
  await expect(page.locator('main b, img[src=x]')).toHaveCount(0);
  await button(page, 'Next day').click();
  await expectVillagers(page, '__proto__ −20, wary');
  await page.getByRole('button', { name: 'Expose as a lie' }).click();
  await expectVillagers(page, '__proto__ 0, neutral');
  await page.getByLabel('Attitude to').selectOption('pedlar');
  await expectVillagers(page, '__proto__ +7, warm');
  await expectUsable(page);
});

test('a story stops at its last day, with a message', async ({ page }) => {
  const save = JSON.parse(await exportFile(page, 'save'));
  await importFile(page, 'save', JSON.stringify({ ...save, steps: [{ kind: 'wait', days: 999 }] }));
  await expect(page.getByRole('alert')).toContainText('Imported');
  await button(page, 'Next day').click();
  await expect(panel(page, 'Let the news travel')).toContainText('Day 1000');
  await button(page, 'Next day').click();
  await expect(page.getByRole('alert')).toContainText('The story is full.');
});

test('exports warn when the rules have mistakes', async ({ page }) => {
  await writeRules(page, RULES);
  await writeRules(page, 'oops');
  await expect(panel(page, 'Tune the rules')).toContainText('1 mistake');
  expect(await exportFile(page, 'rules')).toBe('oops');
  await expect(page.getByRole('alert')).toContainText('a game will refuse it');
  expect(JSON.parse(await exportFile(page, 'save')).rules).toBe(RULES);
  await expect(page.getByRole('alert')).toContainText('last good rules');
});
