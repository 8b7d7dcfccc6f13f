import { expect, type Locator, type Page } from '@playwright/test';
import { CardFight } from '../../examples/card-fight/card-fight.js';
import { PLAYERS, step } from '../../examples/card-fight/players.js';
import { button, expectUsable, openTab, panel, test } from './fixtures.js';

const hand = (page: Page): Locator => page.getByRole('group', { name: 'Your hand' });
const odds = (page: Page): Locator => panel(page, 'See how it chose').locator('li strong');
const counters = (page: Page): Locator => panel(page, 'See what it remembers').locator('dd');
const fighter = (page: Page, name: string): Locator =>
  page.getByRole('group', { name, exact: true });

/** Plays only attacks, on the page and in a fight of the test's own, which it returns. */
async function attack(page: Page, turns: number): Promise<CardFight> {
  const fight = new CardFight({ seed: 1 });
  while (!fight.winner && fight.state.turn <= turns) {
    const card = step(fight, PLAYERS['all-out attack']);
    if (card)
      await hand(page)
        .getByRole('button', { name: `${card}:` })
        .first()
        .click();
    else await button(page, 'End turn').click();
  }
  return fight;
}

test.beforeEach(({ page }) => openTab(page, 'Boss'));

test('shows the snapshot, the rules that fired and the odds @phone', async ({ page }) => {
  await expect(odds(page)).toHaveText(['50%', '50%', '0%']);
  const fight = await attack(page, 3);
  await expect(counters(page)).toHaveText(['8', '0', '3', '4']);
  await expect(odds(page)).toHaveText(['45%', '45%', '10%']);
  for (const rule of ['+20 strikeUndefended', '+20 guardAgainstAttacks', '+15 punishBusyTurn']) {
    await expect(panel(page, 'See how it chose')).toContainText(rule);
  }
  await expect(fighter(page, 'Boss')).toContainText(`${fight.state.boss.health} / 130`);
  await expectUsable(page);
});

test('thresholds and the memory switch apply to the fight so far', async ({ page }) => {
  await attack(page, 3);
  const busy = page.getByLabel('Cards in a busy turn');
  await busy.fill('5');
  await expect(odds(page)).toHaveText(['50%', '50%', '0%']);
  await page.getByLabel('Turns to be undefended').fill('4');
  await expect(odds(page)).toHaveText(['42%', '58%', '0%']);

  for (const bad of ['-1', '']) {
    await busy.fill(bad);
    await expect(busy).toHaveAccessibleDescription(/busyTurnCards must be .* at least 0/);
    await expect(odds(page)).toHaveText(['42%', '58%', '0%']);
  }
  await button(page, 'Reset thresholds').click();
  await expect(odds(page)).toHaveText(['45%', '45%', '10%']);

  await page.getByRole('switch').uncheck();
  await expect(odds(page)).toHaveText(['50%', '50%', '0%']);
  await expect(panel(page, 'See how it chose')).toContainText('No rule fired');
  await expectUsable(page);
});

test('sets the moves of a boss with memory beside those of one without', async ({ page }) => {
  await attack(page, 4);
  const turn = panel(page, 'With and without memory').getByRole('row').nth(4);
  await expect(turn.locator('mark')).toHaveText(['Defend', 'Attack']);
});

test('scores the guess that it showed', async ({ page }) => {
  const predictor = panel(page, 'Your next card');
  await expect(predictor.locator('.guess')).toHaveText('Jab');
  await hand(page).getByRole('button', { name: 'Jab' }).click();
  await expect(predictor).toContainText('1 of 1 right');
  await expect(predictor.locator('.guess')).not.toHaveText('Focus');
  await hand(page).getByRole('button', { name: 'Focus' }).click();
  await expect(predictor).toContainText('1 of 2 right');
  await button(page, 'Undo').click();
  await expect(predictor).toContainText('1 of 1 right');
});

test('a seed deals the same cards again, and undo goes back across a replay', async ({ page }) => {
  const cards = hand(page).locator('strong');
  const dealt = (seed: string): RegExp[] =>
    new CardFight({ seed }).state.hand.map((card) => new RegExp(card, 'i'));
  await attack(page, 1);
  await button(page, 'Replay seed').click();
  await expect(cards).toHaveText(dealt('1'));
  await expect(counters(page)).toHaveText(['0', '0', '0', '0']);
  await button(page, 'Undo').click();
  await expect(counters(page)).toHaveText(['3', '0', '1', '3']);

  await page.getByLabel('Seed').fill('worm');
  await page.keyboard.press('Enter');
  await expect(cards).toHaveText(dealt('worm'));
  await button(page, 'New seed').click();
  await expect(page.getByLabel('Seed')).toHaveValue(/^\d+$/);
});

test('a fight ends, and undo reopens it', async ({ page }) => {
  const { winner } = await attack(page, Infinity);
  const status = panel(page, 'Play your cards').getByRole('status');
  await expect(status).toContainText(winner === 'player' ? 'You win.' : 'The boss wins.');
  await expect(button(page, 'End turn')).toBeDisabled();
  await expectUsable(page);

  // Without memory the boss attacks more, and this fight is over some actions earlier.
  await page.getByRole('switch').uncheck();
  await button(page, 'Undo').click();
  await expect(status).toContainText('When you end the turn');
});

test('playing a card by keyboard keeps the focus in the fight', async ({ page }) => {
  const cards = hand(page).getByRole('button');
  await cards.first().press('Enter');
  await expect(cards).toHaveCount(4);
  await expect(cards.first()).toBeFocused();
  await cards.last().press('Space');
  await expect(cards).toHaveCount(3);
  await expect(button(page, 'End turn')).toBeFocused();
});
