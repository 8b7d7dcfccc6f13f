import { NpcMemory, recallTopics } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';

function robbedMerchant() {
  const merchant = new NpcMemory();
  merchant.remember({ type: 'steal', weight: -9 });
  merchant.remember({ type: 'steal', weight: -2, actor: 'player' });
  merchant.remember({ type: 'steal', weight: -2, actor: 'player' });
  merchant.remember({ type: 'gift', weight: 1, actor: 'player' });
  return merchant;
}

test("each topic's filter selects as many memories as the topic counts", () => {
  const merchant = robbedMerchant();
  const counts = recallTopics(merchant).map(({ filter }) => merchant.countMemories(filter));
  expect(counts).toEqual([1, 2, 1]);
});

test("speaking of an unknown thief leaves the player's thefts to speak of", () => {
  const merchant = robbedMerchant();
  merchant.markMentioned(recallTopics(merchant)[0].filter);
  const [next] = recallTopics(merchant, { mentioned: false });
  expect(next).toMatchObject({ type: 'steal', actor: 'player', count: 2 });
});

test('forgiving an unknown thief does not forgive the player', () => {
  const merchant = robbedMerchant();
  merchant.forgive(recallTopics(merchant)[0].filter);
  expect(merchant.getAttitude()).toBe(-3);
});

test('a topic can be copied as plain JSON', () => {
  const topics = recallTopics(robbedMerchant());
  expect(structuredClone(topics)).toStrictEqual(throughJson(topics));
});
