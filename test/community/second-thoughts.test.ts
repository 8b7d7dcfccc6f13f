import { expect, test } from 'vitest';
import { living } from '../rules/support.js';
import { village } from './support.js';

const attack = { type: 'attack', weight: -30, actor: 'hero' };
const frightening = { defaults: { feelings: { fear: 40 } }, feelings: { fear: {} } };

test('a reveal brings back no grudge that the game made a member forget', () => {
  const { town } = village('a', {
    ...frightening,
    memory: { evictInto: 'past' },
    pools: { past: {} },
  });
  const deed = town.witness(attack, ['a']);
  town.get('a').forget({ deed });
  town.reveal(deed, { exaggeration: 2 });
  expect(town.get('a').getAttitude('hero')).toBe(0);
  expect(town.get('a').getFeeling('fear', 'hero')).toBe(80);
});

test.each([
  { kind: 'a pooled deed', rules: { defaults: { pool: 'dread' }, pools: { dread: {} } } },
  { kind: 'a deed of its own', rules: {} },
])('evidence of $kind counts in full for a member who forgot the actor', ({ rules }) => {
  const { town, attitudes } = village('a', rules);
  const deed = town.witness(attack, ['a']);
  town.get('a').forgetActor('hero');
  town.inform(deed, ['a']);
  expect(attitudes()).toEqual([-30]);
});

test('the same evidence again restarts no hold', () => {
  const { town, world } = village('a', {
    ...frightening,
    feelings: { fear: { fade: { rate: 10, hold: 7 } } },
  });
  const deed = town.witness(attack, ['a']);
  world.now = 5;
  town.inform(deed, ['a']);
  expect(town.get('a').getFeeling('fear', { actor: 'hero', at: 9 })).toBe(20);
});

test('gifts that are all dated long ago share that one period', () => {
  const { npc, world } = living({
    types: { gift: { quotas: ['daily'] }, wave: {} },
    quotas: { daily: { count: 1, period: 1 } },
  });
  world.now = 100;
  const give = () => (npc.remember('wave'), npc.remember({ type: 'gift', timestamp: 0 }));
  expect([give(), give(), give()]).toEqual([true, false, false]);
});

test('evidence makes a witness think again about a fright that it had excused', () => {
  const opinions = [0, -30];
  const member = () => ({ appraise: () => opinions.shift() });
  const { town, attitudes } = village('a', frightening, { member });
  town.inform(town.witness(attack, ['a']), ['a']);
  expect([attitudes(), town.get('a').getFeeling('fear', 'hero')]).toEqual([[-30], 40]);
});
