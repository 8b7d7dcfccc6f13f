import fc from 'fast-check';
import { Community, NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import * as any from '../support/npc-arbitraries.js';
import { throughJson } from '../support/saves.js';

// A town is told lies, and they are retracted. Its twin lives the same life and never hears them.

const { step } = any;
const IDS = ['ann', 'bob', 'cy'];
const id = fc.constantFrom(...IDS);
const some = fc.subarray(IDS, { minLength: 1 });
const filter = fc.constantFrom({ actor: 'hero' }, { actor: 'hero' }, { type: 'steal' });

/** The evictions, cooldowns and quotas that a lie caused outlast it, so these rules have none. */
const rulesData = any.everyRule.map((data) => ({
  ...data,
  memory: { maxMemories: 200 },
  types: Object.fromEntries(
    Object.entries(data.types).map(([type, rule]: any) => [
      type,
      {
        ...rule,
        cooldown: null,
        quotas: null,
        stack: rule.stack && { ...rule.stack, limit: undefined },
      },
    ]),
  ),
}));

const onePool = any.poolRule.map((regard) => ({
  memory: { maxMemories: 200 },
  defaults: { pool: 'regard' },
  pools: { regard },
}));

function twins(data) {
  const world = { now: 0 };
  const options = { rules: NpcRules.from(data), clock: () => world.now };
  const [town, twin] = [0, 1].map(() => {
    const it = new Community<string>(options);
    for (const member of IDS) it.add(member);
    it.connect('ann', 'bob');
    it.connect('bob', 'cy', 0.8);
    return it;
  });
  const both = (change) => [town, twin].forEach(change);
  const lie = (event, witnesses) => {
    twin.witness(event, []);
    return town.witness(event, witnesses);
  };
  /** Now and later, since a wrong hold or rate shows only with time. */
  const expectSame = () => {
    for (const member of IDS) {
      const [npc, other] = [town.get(member), twin.get(member)];
      expect(npc.memories).toEqual(other.memories);
      for (const at of [world.now, world.now + 2, world.now + 9]) {
        const query = { actor: 'hero', at };
        expect(npc.getAttitude(query)).toBeCloseTo(other.getAttitude(query), 5);
        for (const name of Object.keys(data.feelings ?? {})) {
          expect(npc.getFeeling(name, query)).toBeCloseTo(other.getFeeling(name, query), 5);
        }
      }
    }
  };
  return { town, world, both, lie, expectSame };
}

function play(steps, data) {
  const { town, world, both, lie, expectSame } = twins(data);
  const dated = (event) => any.happening(data, event, world.now);
  // A lie restarts a hold, and so changes how much there was to take a share of.
  const hasHold = Object.values(data.pools).some(({ fade }: any) => fade?.hold);
  const lies = [];
  const actions = {
    lie: ([event, witnesses]) => lies.push(lie(dated(event), witnesses)),
    witness: ([event, witnesses]) => both((it) => it.witness(dated(event), witnesses)),
    remember: ([event, member]) => both((it) => it.get(member).remember(dated(event))),
    wait: (span) => (world.now += span),
    gossip: () => both((it) => it.gossip()),
    shortcut: () => both((it) => it.tell('ann', 'cy')),
    forgive: ([filter, share]) => both((it) => it.forgive(filter, { share: hasHold ? 1 : share })),
    retract: (place) => lies.splice(place, 1).forEach((deed) => town.retract(deed)),
    save: () => town.restore(throughJson(town)),
  };
  for (const { kind, value } of steps) actions[kind](value);
  for (const deed of lies) town.retract(deed);
  expectSame();
}

const scriptOf = (event, member) =>
  fc.array(
    fc.oneof(
      step('lie', fc.tuple(event, some), 4),
      step('witness', fc.tuple(event, some), 3),
      step('remember', fc.tuple(event, member), 6),
      step('wait', fc.oneof({ weight: 9, arbitrary: any.time(0, 2) }, any.time(2, 30)), 4),
      step('gossip', undefined, 3),
      step('shortcut'),
      step('forgive', fc.tuple(filter, any.share), 3),
      step('retract', fc.nat(3)),
      step('save'),
    ),
    { maxLength: 30, size: 'max' },
  );

test('a town whose lies are retracted is as if it had never been told them', () => {
  fc.assert(fc.property(scriptOf(any.event(['hero'], ['ann']), id), rulesData, play));
});

test('that holds when all that one actor does crowds into one pool', () => {
  const event = fc.record({
    type: fc.constant('steal'),
    actor: fc.constant('hero'),
    weight: any.weight,
  });
  fc.assert(fc.property(scriptOf(event, fc.constant('ann')), onePool, play));
});

test("that holds for a lie that is the 50th last of a long-lived total's writes", () => {
  const write = fc.record({ weight: any.weight, wait: any.time(0, 1), isPrivate: fc.boolean() });
  const writes = (minLength, maxLength) => fc.array(write, { minLength, maxLength, size: 'max' });
  fc.assert(
    fc.property(
      writes(0, 70),
      any.weight,
      writes(49, 49),
      onePool,
      (before, weight, after, data) => {
        const { town, world, both, lie, expectSame } = twins(data);
        const live = ({ weight, wait, isPrivate }) => {
          const event = { type: 'gift', actor: 'hero', weight };
          world.now += wait;
          both((it) => (isPrivate ? it.get('ann').remember(event) : it.witness(event, ['ann'])));
        };
        before.forEach(live);
        const deed = lie({ type: 'steal', actor: 'hero', weight }, ['ann']);
        after.forEach(live);
        town.restore(throughJson(town));
        town.retract(deed);
        expectSame();
      },
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  );
});

test('forgiving half of a private grudge under a rate leaves half, whatever lie came between', () => {
  const pools = { regard: { fade: { rate: 1 } } };
  const { town, world, lie } = twins({ defaults: { pool: 'regard' }, pools });
  const ann = town.get('ann');
  const insult = { type: 'insult', actor: 'hero', weight: -10 };
  ann.remember(insult);
  const deed = lie({ type: 'steal', actor: 'hero', weight: -1 }, ['ann']);
  world.now = 9;
  ann.remember(insult);
  expect(ann.getAttitude('hero')).toBe(-12);
  ann.forgive({ actor: 'hero' }, { share: 0.5 });
  expect(ann.getAttitude('hero')).toBe(-6);
  town.retract(deed);
  expect(ann.getAttitude('hero')).toBe(-5.5);
});

test('a lie that is the 50th last write gives back even the hold that it restarted', () => {
  const pools = { regard: { fade: { rate: 1, hold: 4 } } };
  const { town, world, both, lie, expectSame } = twins({
    memory: { maxMemories: 200 },
    defaults: { pool: 'regard' },
    pools,
  });
  const gift = (weight) =>
    both((it) => it.get('ann').remember({ type: 'gift', actor: 'hero', weight }));
  gift(50);
  world.now = 3;
  const deed = lie({ type: 'steal', actor: 'hero', weight: -10 }, ['ann']);
  world.now = 7;
  for (let write = 0; write < 49; write++) gift(1);
  town.retract(deed);
  expect(town.get('ann').getAttitude('hero')).toBe(50 - 3 + 49);
  expectSame();
});
