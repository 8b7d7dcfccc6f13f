import { Community, NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { damaged, expectRefusal } from '../support/refusals.js';
import { options } from '../support/saved-village.js';
import { deepFreeze, readSave, throughJson } from '../support/saves.js';
import { theft, village } from './support.js';

const saved = deepFreeze(readSave('community.v1'));

test('the version-1 save keeps giving these answers', () => {
  const town = Community.fromJSON(saved, options());
  const attitudes = (actor) =>
    Object.fromEntries(town.getMembers().map((id) => [id, town.get(id).getAttitude({ actor })]));
  expect(town.getMembers()).toEqual(['baker', 'guard', 'merchant', 'miller', 'thief']);
  expect(attitudes('hero')).toEqual({ baker: -1, guard: 6, merchant: -44, miller: 1, thief: 3.5 });
  expect(attitudes('rival')).toEqual({ baker: 2, guard: 1, merchant: 1, miller: 4, thief: 1 });
  expect(town.getReputation({ actor: 'hero', faction: 'guild' })).toBe(-22.5);
  expect(town.getTrust('guard', 'baker')).toBe(0.5);
  expect(town.getTrust('baker', 'guard')).toBeUndefined();
  expect(town.get('baker').memories.map((memory) => memory.toldBy)).toEqual([
    'pedlar',
    'miller',
    'miller',
  ]);
  expect(town.get('guard').canRemember({ type: 'gift', actor: 'hero' })).toBe(false);

  expect(town.gossip()).toEqual([
    { from: 'guard', to: 'baker', deed: 2 },
    { from: 'merchant', to: 'guard', deed: 6 },
    { from: 'merchant', to: 'thief', deed: 6 },
  ]);
  expect(attitudes('hero')).toEqual({
    baker: -1.5,
    guard: -14,
    merchant: -44,
    miller: 1,
    thief: 28.5,
  });
  expect([1, 3, 5, 6].map((deed) => town.retract(deed))).toEqual([false, false, true, true]);
  expect(attitudes('hero')).toEqual({ baker: -1.5, guard: 6, merchant: -4, miller: 1, thief: 3.5 });
  expect(attitudes('rival')).toEqual({ baker: -1, guard: 1, merchant: 1, miller: -3, thief: 1 });
  expect(town.witness({ type: 'steal' }, [])).toBe(7);
});

test("capacities in the options win over the save's", () => {
  const town = Community.fromJSON(saved, {
    ...options(),
    maxDeeds: 1,
    member: () => ({ maxMemories: 1 }),
  });
  expect(town.getMembers().map((id) => town.get(id).size)).toEqual([3, 1, 1, 1, 1]);
  expect(town.retract(5)).toBe(false);
  expect(town.retract(6)).toBe(true);
  expect(town.toJSON()).toMatchObject({ maxDeeds: 1, nextDeed: 7 });
});

test("a member's own save opens as a memory by itself", () => {
  const { rules, clock } = options();
  const guard = Community.fromJSON(saved, options()).get('guard');
  const alone = NpcMemory.fromJSON(throughJson(guard), { rules, clock });
  expect(alone.memories).toEqual(guard.memories);
  expect(alone.toJSON()).toEqual(guard.toJSON());
});

test('deed ids stop short of losing precision', () => {
  const town = Community.fromJSON({ ...saved, nextDeed: Number.MAX_SAFE_INTEGER - 1 }, options());
  expect(town.witness({ type: 'steal' }, [])).toBe(Number.MAX_SAFE_INTEGER - 1);
  expectRefusal(() => town.witness({ type: 'steal' }, []), RangeError, 'the next deed id');
});

test('a save is sorted, however the town was built', () => {
  const member = (id) => ({ appraise: () => (id === 'b' ? -2 : 3) });
  const { town } = village('d-a c-a b-a', undefined, { member, maxDeeds: 1 });
  town.witness(theft, ['d']);
  town.witness(theft, ['c']);
  town.witness(theft, ['d']);
  for (const id of 'cb') town.tell('d', id);
  town.connect('d', 'a', 1);
  town.gossip();
  const { deeds, members } = town.toJSON();
  expect(deeds.map(({ id }) => id)).toEqual([1, 2, 3]);
  const listeners = members[0].ties.filter((_, index) => index % 2 === 0);
  expect(listeners.map((place) => members[place].id)).toEqual([...'bcd']);
  expect(deeds[2].views.map(([place]) => members[place].id)).toEqual([...'abcd']);
  town.restore(throughJson(town));
  expect(town.toJSON()).toMatchObject({ deeds, members });
});

test.each([
  { path: 'members', most: 1_000_000 },
  { path: 'deeds', most: 150_000 },
  { path: 'deeds.1.had', most: 1_000_000 },
  { path: 'deeds.1.had.0', most: 1_000_001 },
  { path: 'deeds.1.views', most: 5 },
  { path: 'deeds.1.views.0', most: 4 },
  { path: 'members.1.memories', most: 20 },
  { path: 'members.1.ties', most: 10 },
])('$path in a save holds at most $most items', ({ path, most }) => {
  const field = `save.${path.replace(/\.(\d)/g, '[$1]')}`;
  const load = () => Community.fromJSON(damaged(saved, path, new Array(most + 1)), options());
  expectRefusal(load, RangeError, `${field} must be an array of at most ${most} items`);
});

test.each([
  ['deeds.1.had.0.1', -1, RangeError, 'a place in save.deeds[1].had[0]'],
  ['deeds.1.views.0.0', 5, RangeError, 'save.deeds[1].views[0][0] must be a whole number'],
  ['members.2.memories.0', [2, -10, 0, null, 1, null, {}, 0], RangeError, 'at most 7 items'],
  ['kind', 'NpcMemory', TypeError, 'save.kind must be "Community"'],
  ['maxDeeds', 0, RangeError, 'save.maxDeeds'],
  [
    'maxDeeds',
    3,
    RangeError,
    'the number of tracked save.deeds must be a whole number from 0 to 3, got 4',
  ],
  ['nextDeed', 0, RangeError, 'save.nextDeed'],
  ['nextDeed', 6, RangeError, 'save.deeds[4].id'],
  ['deeds.1.id', 1, RangeError, 'save.deeds[1].id'],
  ['deeds.1.weight', '1', TypeError, 'save.deeds[1].weight'],
  ['deeds.1.had.0.0', null, TypeError, 'save.deeds[1].had[0][0]'],
  ['deeds.1.had.0.1', 5, RangeError, 'a place in save.deeds[1].had[0]'],
  [
    'deeds.1.had.0.1',
    3,
    RangeError,
    'save.members[2].memories[0][0] must be a deed that this member has had once',
  ],
  ['deeds.1.views.0.0', 0, RangeError, 'a place in save.deeds[1].views must be a place in had'],
  ['deeds.1.views.0.1', 1e6, RangeError, 'save.deeds[1].views[0][1]'],
  ['deeds.1.views.0.2', 1, TypeError, 'save.deeds[1].views[0][2]'],
  ['members.0.id', 1, TypeError, 'save.members[0].id'],
  ['members.1.id', 'baker', RangeError, 'save.members[1].id must be sorted after the one before'],
  ['members.0.factions', 'guild', TypeError, 'save.members[0].factions'],
  ['members.1.ties', [1, 1], RangeError, 'save.members[1].ties must be to other members'],
  ['members.1.ties', [5, 1], RangeError, 'a place in save.members[1].ties'],
  ['members.1.ties', [0], TypeError, 'a trust in save.members[1].ties'],
  ['members.1.ties', [0, 2], RangeError, 'a trust in save.members[1].ties'],
  ['members.2.memories.0.1', -9, RangeError, 'has had once, at this weight'],
  ['members.2.memories.0', [2, -10, 0, null, 0.4], RangeError, 'save.members[2].memories[0][4]'],
  ['members.0.memories.1.0', 3, RangeError, 'save.members[0].memories[1][0] must be one of'],
  ['members.0.memories.1.0', 1, RangeError, 'save.members[0].memories[1][0]'],
  ['members.0.memories.0.1', null, TypeError, 'memories[0][1]'],
  ['members.0.memories.0.2', -1, RangeError, 'memories[0][2]'],
  ['members.0.memories.0.3', 5, RangeError, 'memories[0][3]'],
  ['members.0.memories.0.3', null, TypeError, 'memories[0][3]'],
  ['members.0.memories.0.4', 2, RangeError, 'memories[0][4]'],
  ['members.0.memories.0.5', 1, TypeError, 'memories[0][5]'],
  ['members.1.memories.1.deed', 2, TypeError, 'save.members[1].memories[1]'],
])('a save with %s = %j is refused, and changes nothing', (path, value, Kind, text) => {
  const town = new Community(options());
  town.add('baker').remember('gift');
  const before = town.toJSON();
  expectRefusal(() => town.restore(damaged(saved, path, value)), Kind, text);
  expect(town.toJSON()).toEqual(before);
});

test('a null among the memories of a save is refused by name', () => {
  const load = () => Community.fromJSON(damaged(saved, 'members.1.memories.1', null), options());
  expectRefusal(load, TypeError, 'save.members[1].memories[1] must be an object, got null');
});

test('a deed in a save cannot pass for a private memory', () => {
  const rumour = { ...theft, timestamp: 0, deed: 2, hops: 0, credence: 1 };
  expectRefusal(
    () => Community.fromJSON(damaged(saved, 'members.1.memories.1', rumour), options()),
    TypeError,
    'save.members[1].memories[1] must be an array, since it is a deed, got an object',
  );
});
