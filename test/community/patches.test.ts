import { Community, NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { theft, village } from './support.js';

const pooled = { types: { steal: { pool: 'p' } }, pools: { p: {} } };
const unpooled = { types: { steal: {} }, pools: { p: {} } };

test.each([
  { before: pooled, after: unpooled, pools: ['p', 'p', 'p', undefined] },
  { before: unpooled, after: pooled, pools: [undefined, undefined, undefined, 'p'] },
])('a stronger copy is pooled or not as the weaker was (%#)', ({ before, after, pools }) => {
  const old = village('a-b-c d', before);
  old.town.witness(theft, ['a']);
  old.rounds(2);
  const { town, attitudes } = village('a', after);
  town.restore(throughJson(old.town));
  town.tell('b', 'd');
  town.restore(throughJson(town));
  for (const id of 'cd') town.tell('a', id);
  expect(attitudes()).toEqual([-10, -5, -5, -5]);
  expect(town.getMembers().map((id) => town.get(id).memories[0].pool)).toEqual(pools);
  town.retract(1);
  expect(attitudes()).toEqual([0, 0, 0, 0]);
});

test('a dropped type stops spreading, and can still be retracted', () => {
  const old = village('a-b', pooled);
  old.town.witness(theft, ['a']);
  const town = Community.fromJSON(throughJson(old.town), { rules: new NpcRules({ types: {} }) });
  expect(town.gossip()).toEqual([]);
  expect(town.get('a').size).toBe(1);
  expect(town.retract(1)).toBe(true);
  old.town.restore(throughJson(town));
  expect(old.attitudes()).toEqual([0, 0]);
});

test('a stronger copy goes into a dropped pool too, and counts for nothing', () => {
  const old = village('a-b-c', pooled);
  old.town.witness(theft, ['a']);
  old.rounds(2);
  const { town, attitudes } = village('a', { types: { steal: {} } });
  town.restore(throughJson(old.town));
  expect(town.tell('a', 'c').length).toBe(1);
  expect(attitudes()).toEqual([0, 0, 0]);
});

test('a pooled rumour that is loaded without rules grows as a plain memory, and saves again', () => {
  const rules = new NpcRules({ defaults: { pool: 'regard' }, pools: { regard: {} } });
  const before = new Community({ rules });
  const guard = before.add('guard');
  const deed = before.witness({ type: 'steal', weight: -8, actor: 'hero' }, []);
  before.inform(deed, ['guard'], { from: 'crier', trust: 0.25 });
  guard.forgetActor('hero');

  const town = Community.fromJSON(before.toJSON());
  town.inform(deed, ['guard'], { from: 'crier', trust: 0.5 });
  expect(town.get('guard').memories).toEqual([expect.not.objectContaining({ pool: 'regard' })]);
  expect(Community.fromJSON(town.toJSON()).get('guard').getAttitude()).toBe(-4);
});
