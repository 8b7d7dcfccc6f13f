// What becomes of each part of a version-2 save. Those in test/guard are whole ones that were played.
import { Community, NpcMemory, NpcRules, STARTER_RULES } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { throughLossyStore } from '../support/lossy-store.js';
import { expectRefusal } from '../support/refusals.js';
import { deepFreeze } from '../support/saves.js';

const M = 1e6;
const starter = { rules: new NpcRules(STARTER_RULES), clock: () => 0 };
const character = (more) => ({ maxMemories: 20, maxActors: 1000, memories: [], ...more });
const npcSave = (more) => deepFreeze({ kind: 'NpcMemory', version: 2, ...character(more) });
const townSave = (deeds, members, more?) =>
  deepFreeze({
    kind: 'Community',
    version: 2,
    maxDeeds: 1000,
    nextDeed: 100,
    deeds,
    members: Object.entries(members).map(([id, member]) => ({ id, ...character(member) })),
    ...more,
  });
const theft = { id: 1, type: 'steal', timestamp: 0, weight: -15, actor: 'hero' };

describe('a capacity', () => {
  test.each([
    { saved: { maxMemories: 20 }, underRules: 100_000, without: 20 },
    { saved: { maxMemories: 40 }, underRules: 100_000, without: 40 },
    { saved: { maxMemories: 30 }, underRules: 30, without: 30 },
    { saved: { maxMemories: 40, maxMemoriesAssigned: true }, underRules: 40, without: 40 },
  ])(
    'of $saved is $underRules under rules, and else $without',
    ({ saved, underRules, without }) => {
      const loaded = [starter, {}].map((options) => NpcMemory.fromJSON(npcSave(saved), options));
      expect(loaded.map((npc) => npc.maxMemories)).toEqual([underRules, without]);
    },
  );

  test('of 40 stays for a game that gives it again', () => {
    const save = npcSave({ maxMemories: 40 });
    expect(NpcMemory.fromJSON(save, { ...starter, maxMemories: 40 }).maxMemories).toBe(40);
  });

  test.each([
    { limit: 1000, options: [], maxDeeds: 0 },
    { limit: 7, options: [{ maxActors: 7 }], maxDeeds: 7 },
  ])('of $limit actors and deeds is saved again as $maxDeeds', ({ limit, options, maxDeeds }) => {
    const save = townSave([], { ann: { maxActors: limit } }, { maxDeeds: limit });
    const town = Community.fromJSON(save, starter);
    expect([town.get('ann').toJSON().options, town.toJSON().maxDeeds]).toEqual([options, maxDeeds]);
  });
});

describe('a load without rules', () => {
  const accounts = [{ actor: 'hero', pools: [], cooldowns: [{ type: 'talk', time: 0 }] }];
  const record = { type: 'talk', timestamp: 0, weight: 1, pool: 'familiarity' };

  test.each([
    { sign: 'an account', Kind: NpcMemory, save: npcSave({ accounts }) },
    { sign: 'a pooled memory', Kind: NpcMemory, save: npcSave({ memories: [record] }) },
    { sign: "a member's account", Kind: Community, save: townSave([], { ann: { accounts } }) },
    { sign: 'a pooled deed', Kind: Community, save: townSave([{ ...theft, pool: 'regard' }], {}) },
    {
      sign: 'a deed with feelings',
      Kind: Community,
      save: townSave([{ ...theft, feelings: [['fear', 1]] }], {}),
    },
  ])('is refused where $sign shows that there were some', ({ Kind, save }) => {
    expectRefusal(() => Kind.fromJSON(save), TypeError, 'options.rules must be given');
  });
});

describe('a total', () => {
  /** Ann holds `total` on the hero, and has had the deeds with these weights. It is day 10. */
  function open(pool, total, weights = [], ann = {}) {
    const deeds = weights.map((weight, at) => ({
      ...theft,
      id: at + 1,
      weight,
      pool: 'regard',
      had: [[weight, 0]],
      rowsByHops: [1],
    }));
    const pools = [{ pool: 'regard', time: 10, ...total }];
    const rules = new NpcRules({ defaults: { pool: 'regard' }, pools: { regard: pool } });
    const save = townSave(deeds, { ann: { accounts: [{ actor: 'hero', pools }], ...ann } });
    const town = Community.fromJSON(save, { rules, clock: () => 10 });
    const after = (act) => [act(town), town.get('ann').getAttitude('hero')][1];
    return { after };
  }
  const withReceipts = (value, gained, lost, receipts) => ({
    value: value * M,
    journal: {
      value: value * M,
      time: 10,
      gained: gained * M,
      lost: lost * M,
      receipts: receipts.flatMap((added, at) => [at + 1, added * M, added * M]),
      receiptTimes: receipts.map(() => 0),
    },
  });
  const retract = (deed) => (town) => town.retract(deed);

  test("the starter's impression goes on counting, and halving", () => {
    const pools = [{ pool: 'impression', value: -12 * M, time: 0 }];
    const npc = NpcMemory.fromJSON(npcSave({ accounts: [{ actor: 'hero', pools }] }), starter);
    expect([0, 14].map((at) => npc.getAttitude({ actor: 'hero', at }))).toEqual([-12, -6]);
  });

  test('under a rate, retracting every deed that has a receipt leaves nothing', () => {
    const total = withReceipts(-50, 0, -60, [-20, -20, -20]);
    const { after } = open({ fade: { rate: 1 } }, total, [-20, -20, -20]);
    expect([3, 2, 1].map((deed) => after(retract(deed)))).toEqual([-30, -10, 0]);
  });

  test('an offence is retracted from a pool that stops at 0, where private goodwill bore it', () => {
    const { after } = open({ min: 0, max: 20 }, withReceipts(6, 10, -4, [-4]), [-4]);
    expect(after(retract(1))).toBe(10);
  });

  test('parts that would each overfill a pool still add up to it after a correction', () => {
    const total = withReceipts(5, 50, -45, [15, 15, 20]);
    total.journal.writes = [10, 2 * M, 4];
    const { after } = open({ min: 0, max: 20 }, { ...total, value: 7 * M }, [15, 15, 20, 2]);
    expect(after(retract(4))).toBe(5);
  });

  test('a private offence whose write was kept can be forgiven by itself', () => {
    const writes = [9, 8 * M, 1, 10, -3 * M, 0, 10, -2 * M, 0];
    const total = { value: 3 * M, journal: { value: 0, time: 0, gained: 0, lost: 0, writes } };
    const record = { timestamp: 10, actor: 'hero', pool: 'regard' };
    const memories = [
      { ...record, type: 'snub', weight: -3 },
      { ...record, type: 'jeer', weight: -2 },
    ];
    const { after } = open({}, total, [8], { memories });
    expect(after((town) => town.get('ann').forgive('jeer'))).toBe(5);
  });

  test('a private offence is told from records of another time, weight or pool', () => {
    const writes = [9, -2 * M, 0, 10, -3 * M, 0, 10, -2 * M, 0, 10, 20 * M, 1];
    const total = { value: 13 * M, journal: { value: 0, time: 0, gained: 0, lost: 0, writes } };
    const record = { type: 'snub', timestamp: 10, weight: -3, actor: 'hero', pool: 'regard' };
    const memories = [
      { ...record, timestamp: 8 },
      { ...record, weight: -7 },
      { ...record, pool: 'dropped' },
      { ...record, type: 'jeer' },
    ];
    const { after } = open({}, total, [20], { memories });
    expect(after((town) => town.get('ann').forgive('snub'))).toBe(13);
    expect(after((town) => town.get('ann').forgive('jeer'))).toBe(16);
  });

  test('one with no journal is still there after a later deed is retracted', () => {
    const { after } = open({}, { value: -12 * M }, []);
    expect(
      after((town) => town.retract(town.witness({ type: 'gift', actor: 'hero' }, ['ann']))),
    ).toBe(-12);
  });

  test('it fades from its own time, though its last write was earlier', () => {
    const journal = { value: 0, time: 0, gained: 0, lost: 0, writes: [0, 20 * M, 1] };
    const { after } = open({ fade: { rate: 1 } }, { value: 10 * M, journal }, [20]);
    expect(after(() => {})).toBe(10);
  });

  test('gains and losses that would each overfill a pool take turns', () => {
    const parts = [18, 16, -17, -15, 14, -9];
    const total = withReceipts(7, 48, -41, parts);
    total.journal.writes = [10, 2 * M, 7];
    const { after } = open({ min: -20, max: 20 }, { ...total, value: 9 * M }, [...parts, 2]);
    expect(after(retract(7))).toBe(7);
  });

  test('it keeps its value where a patch would add its writes up to another', () => {
    const writes = [0, 10 * M, 1, 5, 10 * M, 0];
    const total = { value: 20 * M, journal: { value: 0, time: 0, gained: 0, lost: 0, writes } };
    expect(open({ fade: { rate: 1 } }, total, [10]).after(() => {})).toBe(20);
  });
});

test('a half-forgiven rumour that was evicted into a pool stays so under evidence', () => {
  const writes = [0, -3.75 * M, 1];
  const journal = { value: 0, time: 0, gained: 0, lost: 0, writes };
  const pools = [{ pool: 'regard', value: -3.75 * M, time: 0, journal }];
  const deed = { ...theft, pool: 'regard', had: [[-7.5, 0]], rowsByHops: [0, 1] };
  const views = [[0, -15, 'regard', { forgiven: 0.5 }]];
  const save = townSave([{ ...deed, views }], { ann: { accounts: [{ actor: 'hero', pools }] } });
  const rules = new NpcRules({ defaults: { pool: 'regard' }, pools: { regard: {} } });
  const town = Community.fromJSON(save, { rules });
  town.inform(1, ['ann']);
  expect(town.get('ann').getAttitude('hero')).toBe(-7.5);
});

describe('an allowance', () => {
  const rules = new NpcRules({
    types: { talk: { weight: 1, cooldown: 1 }, win: { weight: 40, quotas: ['weekly'] } },
    quotas: { weekly: { period: 7, count: 2, gain: 100 } },
  });
  const open = (account) =>
    NpcMemory.fromJSON(npcSave({ accounts: [{ actor: 'hero', ...account }] }), {
      rules,
      clock: () => 0.5,
    });
  const use = (target, count, gain) => ({
    quota: 'weekly',
    target,
    time: 0,
    count,
    gain: gain * M,
  });

  test('a cooldown goes on barring an offence', () => {
    const npc = open({ cooldowns: [{ type: 'talk', time: 0 }] });
    expect(npc.remember({ type: 'talk', weight: -5, actor: 'hero' })).toBe(false);
  });

  test("a quota's count is for each target, and its gains add up", () => {
    const npc = open({ quotas: [use('ann', 2, 50), use('bob', 1, 40), use('cy', 1, 0)] });
    const win = (target) => npc.remember({ type: 'win', actor: 'hero', target });
    expect([win('ann'), win('bob'), npc.getAttitude('hero')]).toEqual([false, true, 10]);
  });
});

describe('a deed', () => {
  test('that was no longer tracked stays so, and its memories stay whole', () => {
    const deed = { ...theft, context: 'herb', target: 'cat', data: { gold: [3, null] } };
    const town = Community.fromJSON(
      townSave([deed], { ann: { memories: [[1, -7.5, 1, 1, 0.5]] }, bob: {} }),
    );
    expect(town.getDeed(1)).toBeUndefined();
    expect(town.get('ann').memories).toEqual([
      { ...deed, weight: -7.5, deed: 1, hops: 1, toldBy: 'bob' },
    ]);
  });

  test('that nobody had is still tracked, after a store has dropped its empty list', () => {
    const town = Community.fromJSON(
      throughLossyStore(townSave([{ ...theft, had: [] }], { ann: {} })),
    );
    town.inform(1, ['ann']);
    expect(town.get('ann').getAttitude('hero')).toBe(-15);
  });

  test('is taken up by a traveller who was away at the upgrade', () => {
    const town = Community.fromJSON(townSave([{ ...theft, had: [], departed: ['pedlar'] }], {}));
    const { id: deed, ...event } = theft;
    const memories = [{ ...event, actor: 'beggar', deed, hops: 0, credence: 1 }];
    const pedlar = town.add('pedlar', { memory: npcSave({ memories }) });
    town.reveal(deed);
    expect(['beggar', 'hero'].map((actor) => pedlar.getAttitude(actor))).toEqual([0, -15]);
  });

  test.each([
    { trusts: [1, 0.8], isRemembered: false },
    { trusts: [0.987654321987, 0.7123456789123], isRemembered: false },
    { trusts: [0.987654321987, 0.7123456789123], isRemembered: true },
    { trusts: [0.6180339887498, 0.9182736455463], isRemembered: true },
  ])(
    'is no news along trusts of $trusts (remembered: $isRemembered)',
    ({ trusts, isRemembered }) => {
      const credences = [trusts[0] / 2, (trusts[0] * trusts[1]) / 4];
      const [near, far] = credences.map((credence) => Math.round(-15 * M * credence) / M);
      const deed = {
        ...theft,
        had: [
          [-15, 0],
          [near, 1],
          [far, 2],
        ],
        rowsByHops: [1, 1, 1],
      };
      const town = Community.fromJSON(
        townSave([deed], {
          ann: { ties: [1, trusts[0]], memories: [[1, -15]] },
          bob: { ties: [2, trusts[1]], memories: [[1, near, 1, 0, credences[0]]] },
          cy: { memories: isRemembered ? [[1, far, 2, 1, credences[1]]] : [] },
        }),
      );
      expect(town.gossip()).toEqual([]);
      expect(town.tell('ann', 'cy')).toHaveLength(1);
    },
  );

  test('is believed as firmly as its most credible copy, though a stronger one is remembered', () => {
    const deed = {
      ...theft,
      had: [[-5, 0]],
      rowsByHops: [0, 0, 0, 1],
      credences: [0, 0.9],
      lossPerHop: 3,
    };
    const save = townSave([deed], { ann: { memories: [[1, -5, 1, 'crier', 8 / 15]] } });
    const sways = (trust) => {
      const town = Community.fromJSON(save);
      town.inform(1, ['ann'], { actor: 'beggar', from: 'hero', trust });
      return town.whoBlames(1, 'beggar').length > 0;
    };
    expect([0.8, 0.95].filter(sways)).toEqual([0.95]);
  });
});
