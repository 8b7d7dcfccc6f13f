import { Community, NpcMemory, NpcRules, STARTER_RULES } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { depart, theft, village } from '../community/support.js';
import { expectFitsAnyStore } from '../support/fits-any-store.js';
import { expectRefusal } from '../support/refusals.js';
import { options } from '../support/saved-feud.js';
import { ODD_DATA, ODD_NAME, playTrial } from '../support/saved-trial.js';
import { deepFreeze, readSave, throughJson } from '../support/saves.js';

const { rules, clock } = options();
/** With no `member`, each member's options come from the save. */
const load = (save, more?) => Community.fromJSON(save, { rules, clock, ...more });
const minds = (town) => town.getMembers().map((id) => town.get(id).toJSON());

describe('community.v3', () => {
  const [THEFT, BLOW, CHEAT, INSULT, LIE] = [1, 2, 4, 5, 6];
  const open = (more?) => load(deepFreeze(readSave('community.v3')), more);

  /** The members' attitudes, by id and without those at their baseline. */
  function toward(town, actor) {
    const read = (npc) => npc.getAttitude(actor) - npc.getAttitude('a stranger');
    const all = town.getMembers().map((id) => [id, read(town.get(id))]);
    return Object.fromEntries(all.filter(([, value]) => value !== 0));
  }

  test.each([
    { actor: 'beggar', felt: { baker: -20, judge: -2.5 } },
    { actor: 'hero', felt: { [ODD_NAME]: -2.5, judge: 6 } },
    { actor: 'rival', felt: { baker: -4, guard: -30, judge: -6.5 } },
  ])('toward $actor it is $felt', ({ actor, felt }) => {
    expect(toward(open(), actor)).toEqual(felt);
  });

  test('a trial moves the theft to the hero, unforgiven and as firmly as each has had it', () => {
    const town = open();
    town.reveal(THEFT);
    expect(toward(town, 'hero')).toEqual({ [ODD_NAME]: -10, baker: -10, guard: -10, judge: 6 - 5 });
  });

  test('the hero loses his excuse with the blow that provoked him', () => {
    const town = open();
    town.retract(BLOW);
    expect(toward(town, 'hero')).toEqual({ [ODD_NAME]: -2.5, guard: -30, judge: 6 - 13.5 });
  });

  test('the cheat is retracted from behind four chats', () => {
    const town = open();
    town.retract(CHEAT);
    expect(toward(town, 'rival').judge).toBe(1);
  });

  test('a novice among the monks minds a theft from the guild thrice, and pardons half', () => {
    const town = open();
    town.add('novice', { factions: ['monks'] });
    town.inform(THEFT, ['novice'], { actor: 'beggar' });
    expect(toward(town, 'beggar').novice).toBe((-10 * 3) / 2);
  });

  test('one who was made to forget the insult takes no rumour of it', () => {
    expect(open().tellDeed('baker', ODD_NAME, INSULT)).toEqual([]);
  });

  test('it keeps the data of a deed', () => {
    expect(open().getDeed(THEFT).data).toStrictEqual(ODD_DATA);
  });

  test('it is written back as it was read', () => {
    expect(open().toJSON()).toStrictEqual(readSave('community.v3'));
  });

  test("capacities in the options win over the save's", () => {
    const town = open({ maxDeeds: 1, member: () => ({ maxMemories: 1 }) });
    expect(['baker', 'guard'].map((id) => town.get(id).size)).toEqual([1, 1]);
    expect([CHEAT, INSULT].map((deed) => town.retract(deed))).toEqual([false, true]);
    expect(town.toJSON()).toMatchObject({ maxDeeds: 1, nextDeed: LIE + 1 });
  });

  test("a member's temperament comes from member(id) if there is one, and else from the save", () => {
    const judges = [open(), open({ member: () => ({}) })].map((town) => town.get('judge'));
    expect(judges.map((judge) => judge.getAttitude('a stranger'))).toEqual([1, 0]);
    expect(judges.map((judge) => judge.maxMemories)).toEqual([50, 50]);
  });

  test("a member's own save opens as a memory by itself", () => {
    const guard = open().get('guard');
    const alone = NpcMemory.fromJSON(throughJson(guard), { rules, clock });
    expect(alone.memories).toEqual(guard.memories);
  });
});

test('a load gives every member the mind that it had', () => {
  const town = playTrial();
  expect(minds(load(throughJson(town)))).toStrictEqual(minds(town));
});

test('a save fits any store', () => {
  const names = [ODD_NAME, 'judge', 'hero', 'guards', 'fear', 'steal', ...Object.keys(ODD_DATA)];
  const empty = new Community({ rules, clock }).toJSON();
  expectFitsAnyStore({ empty, full: playTrial().toJSON(), names, load });
});

test('a save that a store has merged over one of version 2 loads as it was written', () => {
  const save = new Community({ rules, clock }).toJSON();
  expect(load({ ...readSave('community.v2'), ...save }).toJSON()).toStrictEqual(save);
});

test('a save is refused without rules, or under a clock that has restarted', () => {
  const starter = new NpcRules(STARTER_RULES);
  const save = new Community({ rules: starter, clock: () => 500 }).toJSON();
  const restarted = { rules: starter, clock: () => 0 };
  expectRefusal(() => Community.fromJSON(save), TypeError, 'options.rules must be given');
  expectRefusal(() => Community.fromJSON(save, restarted), RangeError, 'pass rewinds: true');
  expect(Community.fromJSON(save, { ...restarted, rewinds: true }).toJSON().time).toBe(0);
});

test('deed ids stop short of losing precision', () => {
  const town = load({ ...readSave('community.v3'), nextDeed: Number.MAX_SAFE_INTEGER - 1 });
  expect(town.witness({ type: 'steal' }, [])).toBe(Number.MAX_SAFE_INTEGER - 1);
  expectRefusal(() => town.witness({ type: 'steal' }, []), RangeError, 'the next deed id');
});

test('a save is the same in whatever order the town was built and told', () => {
  function build(order) {
    const member = (id) => ({ appraise: () => (id === 'b' ? -2 : 3) });
    const { town } = village([...order].map((id) => `${id}-a`).join(' '), undefined, { member });
    town.witness(theft, ['a']);
    for (const id of order) town.tell('a', id);
    return town.toJSON();
  }
  expect(build('dcb')).toStrictEqual(build('bcd'));
});

test('a memory keeps a teller who has left, and a traveller its place in a deed', () => {
  const { town, options } = village('a-b');
  const deed = town.witness(theft, ['a']);
  town.gossip();
  const memory = town.get('a').toJSON();
  town.remove('a');
  const loaded = Community.fromJSON(throughJson(town), options);
  expect(loaded.get('b').memories[0].toldBy).toBe('a');
  loaded.add('a', { memory });
  expect(loaded.whoKnows(deed)).toEqual(['a', 'b']);
});

test("a save keeps what a quota has trimmed, a rumour's credit, and a traveller's foreign deed", () => {
  const scene = village('a b c d', {
    types: {
      win: { weight: 40, quotas: ['weekly'] },
      steal: { hearsay: { retention: 1, lossPerHop: 3 } },
    },
    quotas: { weekly: { period: 7, gain: 30 } },
  });
  const { town } = scene;
  town.witness({ type: 'win', actor: 'hero' }, ['a']);
  const deed = town.witness(theft, ['a']);
  town.tell('a', 'b');
  town.tell('b', 'c');
  town.inform(deed, ['c'], { from: 'crier', trust: 0.8 });
  depart(town, 'a')('e');
  const text = JSON.stringify(town);
  for (const key of ['trimmed', 'credit', 'foreignDeed']) expect(text).toContain(`"${key}"`);
  const loaded = Community.fromJSON(JSON.parse(text), scene.options);
  expect([JSON.stringify(loaded), minds(loaded)]).toStrictEqual([text, minds(town)]);
});
