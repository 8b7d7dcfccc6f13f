import { NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';
import { damaged, expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

const data = {
  types: {
    steal: { weight: -10, pool: 'regard' },
    chat: { pool: 'regard' },
    gift: { quotas: ['daily'] },
  },
  pools: { regard: { fade: { rate: 1, hold: 7 } } },
  quotas: { daily: { count: 1, period: 1 } },
};
const by = (type, actor = 'hero') => ({ type, actor });

function chat(npc, times) {
  for (let chats = 0; chats < times; chats++) npc.remember(by('chat'));
}

describe('what is saved on an actor', () => {
  test('is only what the actor has used', () => {
    const { npc } = living(data);
    npc.remember(by('chat', 'ann'));
    npc.remember(by('gift', 'bob'));
    expect(npc.toJSON().accounts).toStrictEqual([
      { actor: 'ann', pools: [{ pool: 'regard', value: 1e6, time: 0 }], cooldowns: [] },
      {
        actor: 'bob',
        pools: [],
        cooldowns: [],
        quotas: [{ quota: 'daily', time: 0, count: 1, gain: 1e6 }],
      },
    ]);
  });

  test('has no receipts while every deed is among the last 50 writes', () => {
    const { town } = village('a', data);
    town.witness(by('steal'), ['a']);
    const { journal } = town.get('a').toJSON().accounts[0].pools[0];
    expect(Object.keys(journal)).toEqual(['value', 'time', 'gained', 'lost', 'writes']);
  });

  test.each([
    { when: 'at once', chats: 0 },
    { when: 'after 50 chats', chats: 50 },
  ])('survives JSON exactly when a theft is pardoned $when, and then retold', ({ chats }) => {
    const { town } = village('a b', data);
    const deed = town.witness(by('steal'), ['a']);
    chat(town.get('a'), chats);
    chat(town.get('b'), 1);
    town.forgive({ deed });
    town.tell('a', 'b');
    expect(throughJson(town)).toStrictEqual(town.toJSON());
  });
});

describe('a damaged account is refused by name', () => {
  /** The hero has a quota in use, and a theft from before the last 50 writes. */
  function saved() {
    const { town, options } = village('a', data);
    const npc = town.get('a');
    town.witness(by('steal'), ['a']);
    chat(npc, 50);
    npc.remember(by('gift'));
    return { save: npc.toJSON(), options };
  }

  test.each([
    ['active', -1, RangeError, 'a whole number from 0 to 1000, got -1'],
    ['quotas', 'daily', TypeError, 'an array'],
    ['quotas[0].quota', '', RangeError, 'a string of 1 to'],
    ['quotas[0].target', true, TypeError, 'a string of 1 to'],
    ['quotas[0].time', null, TypeError, 'a finite number, got null'],
    ['quotas[0].usedAt', 'noon', TypeError, 'a finite number, got "noon"'],
    ['quotas[0].count', 0.5, RangeError, 'a whole number of at least 0, got 0.5'],
    ['quotas[0].gain', -1, RangeError, 'a finite number from 0 to'],
    ['pools[0].journal.time', null, TypeError, 'a finite number, got null'],
    ['pools[0].journal.value', 3e15, RangeError, 'a finite number from'],
    ['pools[0].journal.receipts[0]', 0, RangeError, 'a whole number of at least 1, got 0'],
    ['pools[0].journal.receipts[1]', 3e15, RangeError, 'a finite number from'],
    ['pools[0].journal.receiptTimes[0]', null, TypeError, 'a finite number, got null'],
    ['pools[0].journal.writes[4]', 3e15, RangeError, 'a finite number from'],
    ['pools[0].journal.writes[5]', -1, RangeError, 'a whole number of at least 0, got -1'],
  ])('%s of %j', (field, value, Kind, rule) => {
    const { save, options } = saved();
    const path = 'accounts.0.' + field.replace(/\[(\d+)\]/g, '.$1');
    const load = () => NpcMemory.fromJSON(damaged(save, path, value), options);
    expectRefusal(load, Kind, `save.accounts[0].${field} must be ${rule}`);
  });
});
