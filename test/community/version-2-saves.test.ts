// The committed saves of a feud, and the answers that they must go on giving.
import { AttitudeWatcher, Community, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { throughLossyStore } from '../support/lossy-store.js';
import { damaged, expectRefusal } from '../support/refusals.js';
import { lines, options } from '../support/saved-feud.js';
import { deepFreeze, readSave, throughJson } from '../support/saves.js';

const openTown = (store = deepFreeze) =>
  Community.fromJSON(store(readSave('community.v2')), options());

/** The members' attitudes, or a feeling, by id and without the zeros. */
function toward(town, actor, feeling?) {
  const read = (npc) => (feeling ? npc.getFeeling(feeling, actor) : npc.getAttitude(actor));
  const all = town.getMembers().map((id) => [id, read(town.get(id))]);
  return Object.fromEntries(all.filter(([, value]) => value !== 0));
}

describe('community.v2', () => {
  test.each([
    { actor: 'hero', felt: { baker: 12, guard: 30, merchant: -12, pedlar: -20 } },
    { actor: 'beggar', felt: { baker: -20, guard: -5, judge: -2.5 } },
    { actor: 'rival', felt: { judge: 3, merchant: -4 } },
    { actor: 'bandit', felt: { baker: -80 } },
    { actor: 'hero', feeling: 'fear', felt: { guard: 10, merchant: 4 } },
    { actor: 'hero', feeling: 'anger', felt: { guard: -10, merchant: 4 } },
  ])('toward $actor, $feeling is $felt', ({ actor, feeling, felt }) => {
    expect(toward(openTown(), actor, feeling)).toEqual(felt);
  });

  test('the theft is blamed on the beggar, or on nobody', () => {
    const town = openTown();
    expect({ beggar: town.whoBlames(2, 'beggar'), nobody: town.whoBlames(2, null) }).toEqual({
      beggar: ['baker', 'guard', 'judge'],
      nobody: ['merchant'],
    });
  });

  test('the next round of gossip', () => {
    expect(openTown().gossip()).toEqual([
      { from: 'guard', to: 'merchant', deed: 2 },
      { from: 'barman', to: 'baker', deed: 4 },
      { from: 'merchant', to: 'guard', deed: 4 },
    ]);
  });

  test('a trial moves the theft to the hero, unforgiven', () => {
    const town = openTown();
    town.reveal(2);
    expect(toward(town, 'hero')).toEqual({
      baker: 2,
      guard: 25,
      judge: -5,
      merchant: -22,
      pedlar: -20,
    });
  });

  test.each([
    { faction: 'guards', why: 'has pardoned the beggar', attitude: -5 },
    { faction: 'monks', why: 'cares for the guild that the pedlar was in', attitude: -30 },
  ])('a newcomer among the $faction $why', ({ faction, attitude }) => {
    const town = openTown();
    town.add('novice', { factions: [faction] });
    town.tell('baker', 'novice');
    expect(town.get('novice').getAttitude('beggar')).toBe(attitude);
  });

  test('the pedlar, who came back, takes no other copy of the theft', () => {
    expect(openTown().tellDeed('baker', 'pedlar', 2)).toEqual([]);
  });

  test('the cheat is retracted from behind 52 chats', () => {
    const town = openTown();
    town.retract(5);
    expect(toward(town, 'rival').judge).toBe(13);
  });

  test('the merchant has spoken of the theft', () => {
    expect(openTown().get('merchant').hasMemory({ deed: 2, mentioned: true })).toBe(true);
  });

  test("the baker has had the day's gift", () => {
    const gift = { type: 'gift', actor: 'hero', target: 'baker' };
    const baker = openTown().get('baker');
    expect([2.9, 3].map((timestamp) => baker.canRemember({ ...gift, timestamp }))).toEqual([
      false,
      true,
    ]);
  });

  test('it loses nothing in a store that drops empty lists', () => {
    expect(openTown(throughLossyStore).toJSON()).toEqual(openTown().toJSON());
  });

  test('a null is read as an empty name', () => {
    const blameNobody = (save) => damaged(save, 'members.4.memories.0.6.actor', null);
    expect(openTown(blameNobody).whoBlames(2, null)).toEqual(['merchant']);
  });

  test('it is written back as it was read', () => {
    expect(openTown().toJSON()).toEqual(readSave('community.v2'));
  });
});

describe('a damaged community.v2', () => {
  const load = (path, value) => () => openTown((save) => damaged(save, path, value));
  const NAME = 'a string of 1 to 256 characters';
  const SHARE = 'a finite number from 0 to 1';

  test.each([
    ['deeds.1.rowsByHops.0', -1, RangeError, 'a whole number of at least 0'],
    ['deeds.1.rowsByHops', [2, 1], RangeError, 'counts that add up to the rows of had'],
    ['deeds.3.credences.0', '1', TypeError, 'a finite number'],
    ['deeds.3.credences.1', 1.5, RangeError, SHARE],
    ['deeds.3.lossPerHop', '1', TypeError, 'a finite number'],
    ['deeds.1.views.0.3', 'beggar', TypeError, 'an object'],
    ['deeds.1.views.0.3.actor', true, TypeError, NAME],
    ['deeds.1.views.0.3.exaggeration', 101, RangeError, 'a finite number from 0 to 100'],
    ['deeds.1.views.0.3.care', 1001, RangeError, 'a finite number from -1000 to 1000'],
    ['deeds.1.views.0.3.forgiven', 2, RangeError, SHARE],
    ['deeds.1.views.0.3.origin', 2, RangeError, 'a whole number from 0 to 1'],
    ['deeds.2.feelings', 'fear', TypeError, 'an array of at most 256 items'],
    ['deeds.1.targetFactions.0', true, TypeError, NAME],
    ['deeds.5.witnessedAt', null, TypeError, 'a finite number'],
    ['deeds.1.revisions', Number.MAX_SAFE_INTEGER, RangeError, 'a whole number from 0 to'],
    ['deeds.1.pardons.0', 'beggar', TypeError, 'an object'],
    ['deeds.1.pardons.0.actor', '', RangeError, NAME],
    ['deeds.1.pardons.0.faction', '', RangeError, NAME],
    ['deeds.1.pardons.0.share', 2, RangeError, SHARE],
    ['deeds.1.departed.0', '', RangeError, NAME],
    ['members.0.memories.0.6', 'beggar', TypeError, 'an object'],
    ['members.0.memories.0.6.actor', true, TypeError, NAME],
    ['members.0.memories.0.6.forgiven', 2, RangeError, SHARE],
    // A number repeats a copy, and the baker's three are all that have been written by then.
    ['members.1.memories.0', 3, RangeError, 'a whole number from 0 to 2'],
  ])('with %s = %j is refused by name', (path, value, Kind, rule) => {
    const field = `save.${path.replace(/\.(\d)/g, '[$1]')}`;
    expectRefusal(load(path, value), Kind, `${field} must be ${rule}`);
  });

  test('is refused if its target was both in no faction and in one', () => {
    const text = `save.deeds[1].targetFactions[0] must be ${NAME}`;
    expectRefusal(load('deeds.1.targetFactions', ['', 'guild']), RangeError, text);
  });

  test.each([
    { flaw: 'blames someone else', path: 'members.0.memories.0.6.actor', value: 'rival' },
    { flaw: 'is of another size', path: 'members.0.memories.0.6.exaggeration', value: 3 },
    { flaw: 'is heavier', path: 'members.0.memories.0.1', value: -41 },
    { flaw: 'was never believed', path: 'deeds.1.credences', value: [0, 0] },
  ])("is refused if the baker's memory $flaw, by the theft's own notes", ({ path, value }) => {
    const text = 'save.members[0].memories[0][0] must be a deed that this member has had once';
    expectRefusal(load(path, value), RangeError, text);
  });
});

describe('npc-memory.v2', () => {
  function open(store = deepFreeze) {
    const { rules, clock } = options();
    return NpcMemory.fromJSON(store(readSave('npc-memory.v2')), { rules, clock });
  }

  test.each([
    { actor: 'hero', why: 'an evicted attack and a gift', attitude: -24 },
    { actor: 'beggar', why: 'a rumour, half forgiven', attitude: -5 },
    { actor: 'rival', why: 'a cheat and 52 chats', attitude: 3 },
    { actor: 'bandit', why: 'a kill from before the clock restarted', attitude: -80 },
  ])('toward $actor it is $attitude, for $why', ({ actor, attitude }) => {
    expect(open().getAttitude(actor)).toBe(attitude);
  });

  test('the attack still frightens', () => expect(open().getFeeling('fear', 'hero')).toBe(10));

  test('the rumour has all its marks', () => {
    expect(open().memories.find(({ type }) => type === 'steal')).toStrictEqual({
      type: 'steal',
      timestamp: 0,
      weight: -20,
      context: 'fish',
      actor: 'beggar',
      target: 'cat',
      data: [1, null],
      deed: 2,
      hops: 1,
      toldBy: 'crier',
      exaggeration: 2,
      forgiven: 0.5,
      mentioned: true,
    });
  });

  test("the day's gift has been had", () => {
    const gift = { type: 'gift', actor: 'hero', target: 'miller' };
    expect([2.9, 3].map((timestamp) => open().canRemember({ ...gift, timestamp }))).toEqual([
      false,
      true,
    ]);
  });

  test('the kill is the oldest memory, whatever its timestamp', () => {
    const npc = open();
    npc.forgetOldest();
    expect(npc.hasMemory('kill')).toBe(false);
  });

  test('forgiving the rival takes the cheat out of the pool', () => {
    const npc = open();
    npc.forgive({ actor: 'rival' });
    expect(npc.getAttitude('rival')).toBe(13);
  });

  test('it loses nothing in a store that drops empty lists', () => {
    expect(open(throughLossyStore).toJSON()).toEqual(open().toJSON());
  });
});

describe('attitude-watcher.v1', () => {
  const open = (watch) =>
    AttitudeWatcher.fromJSON(deepFreeze(readSave('attitude-watcher.v1')), { watch, ...lines });

  test.each([
    { member: 'baker', actor: 'beggar', band: 'hostile' },
    { member: 'baker', actor: 'hero', band: 'neutral' },
    { member: 'guard', actor: 'hero', band: 'friendly' },
    { member: 'pedlar', actor: 'hero', band: 'hostile' },
  ])('$member is $band to $actor', ({ band, ...pair }) => {
    expect(open(openTown()).get(pair)).toBe(band);
  });

  test('the margin holds the grudges that have faded to -20', () => {
    expect(open(openTown()).poll()).toEqual([]);
  });

  test('a trial clears the beggar', () => {
    const town = openTown();
    town.reveal(2);
    expect(open(town).poll()).toEqual([
      { member: 'baker', actor: 'beggar', from: 'hostile', to: 'neutral' },
    ]);
  });
});

test('a memory that claims more hops than any rule allows is refused', () => {
  const town = new Community();
  town.add('guard');
  town.inform(town.witness({ type: 'steal', weight: -8 }, []), ['guard'], { from: 'crier' });
  const save = throughJson(town);
  save.members[0].memories[0][2] = 1001;
  expectRefusal(() => Community.fromJSON(save), RangeError, 'memories[0][2] must be');
});

test('a deed that few of a large town have had is saved as one that many have had is', () => {
  for (const step of [1, 7, 333]) {
    const town = new Community();
    const ids = Array.from({ length: 1000 }, (_, number) => `folk${(number * 389) % 1000}`);
    for (const id of ids) town.add(id);
    const witnesses = ids.filter((_, number) => number % step === 1 % step);
    town.witness({ type: 'steal', weight: -8 }, witnesses);
    const { deeds, members } = town.toJSON();
    let place = 0;
    const listed = deeds[0].had[0].slice(1).map((gap) => members[(place += gap)].id);
    expect(listed).toEqual(witnesses.sort());
  }
});
