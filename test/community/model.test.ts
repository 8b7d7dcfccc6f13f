import fc from 'fast-check';
import { Community, NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import * as any from '../support/npc-arbitraries.js';
import { PlainCommunity } from '../support/plain-community.js';
import { expectAlike } from '../support/plain-expect.js';
import { matches } from '../support/plain-npc.js';
import { PlainRules } from '../support/plain-rules.js';
import { throughJson } from '../support/saves.js';

const { step, sometimes } = any;
/** A town is slow to model, so it gets half of the usual runs. */
const RUNS = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) };
const IDS = ['Smith', '__proto__', 'baker', 'guard', 'thief'];
const id = fc.constantFrom(...IDS);
const some = fc.shuffledSubarray(IDS, { minLength: 1, maxLength: 3 });
const pair = fc.shuffledSubarray(IDS, { minLength: 2, maxLength: 2 });
const tie = fc.record({ pair, trust: fc.constantFrom(0, 0.3, 0.5, 1, 1), oneWay: fc.boolean() });
const factions = fc.subarray(any.FACTIONS);
const event = any.event(['hero', 'hero', 'thief'], ['cat', 'baker', 'guard']);
/** How many deeds ago. */
const recent = fc.integer({ min: 0, max: 3 });
const filter = fc.constantFrom(
  { actor: 'hero' },
  { actor: 'rival' },
  { actor: 'hero', type: 'steal' },
  { type: 'gift' },
  { target: 'baker' },
  { deed: 1 },
  { deed: 2 },
);

const truth = fc.constant({});
const anyBelief = fc.record(
  { actor: fc.constantFrom(null, 'rival', 'baker'), exaggeration: fc.constantFrom(0, 0.5, 2) },
  { requiredKeys: [] },
);
const source = fc.oneof(
  truth,
  fc.record({ from: fc.constant('bard'), trust: fc.constantFrom(0, 0.5, 1) }),
);
const beliefSteps = [
  step('inform', fc.tuple(recent, some, anyBelief, source), 3),
  step('reveal', fc.tuple(recent, anyBelief), 2),
];
const scriptOf = (belief, ...more) => {
  const witness = fc.tuple(id, belief).map(([id, belief]) => ({ id, ...belief }));
  const witnesses = fc.uniqueArray(witness, { maxLength: 3, selector: ({ id }) => id });
  const anyStep = fc.oneof(
    step('witness', fc.tuple(event, witnesses), 9),
    step('gossip', undefined, 9),
    step('wait', any.clockStep, 4),
    step('retract', recent, 2),
    step('save', fc.boolean(), 2),
    step('tell', pair, 2),
    step('remember', fc.tuple(id, event), 2),
    step('connect', tie, 2),
    step('disconnect', tie),
    step('tellDeed', fc.tuple(pair, recent)),
    step('gossipFrom', some),
    step('pardon', fc.tuple(filter, any.share, sometimes(fc.constant('guards')))),
    step('forgive', fc.tuple(id, filter, any.share)),
    step('markMentioned', fc.tuple(id, filter)),
    step('forget', fc.tuple(id, filter)),
    step('forgetActor', id),
    step('replace', fc.tuple(id, factions)),
    ...more,
  );
  return fc.array(anyStep, { maxLength: 40, size: 'max' });
};

const doubleIt = (from, to, memory) =>
  from === 'baker' ? { exaggeration: 2 * (memory.exaggeration ?? 1) } : undefined;
const muddleIt = (from) => ({ guard: { actor: null }, Smith: { actor: 'thief' } })[from];
const careForKin = (member, target, fromRules) => (member === 'Smith' ? fromRules + 1 : undefined);
const settingOf = (...retells) =>
  fc.record({
    data: sometimes(any.rulesData, 8),
    characters: fc.tuple(...IDS.map(() => fc.tuple(any.characterOptions, factions))),
    order: fc.shuffledSubarray(IDS, { minLength: IDS.length }),
    ties: fc.uniqueArray(tie, {
      minLength: 4,
      maxLength: 9,
      selector: (it) => [...it.pair].sort().join(),
    }),
    maxDeeds: fc.constantFrom(2, 5, 1000, 1000),
    isShy: fc.boolean(),
    care: sometimes(fc.constant(careForKin)),
    retell: fc.constantFrom(undefined, ...retells),
  });

function play(steps, { data, characters, order, ties, isShy, ...callbacks }) {
  let now = 0;
  let turn = 0;
  const characterOf = (member) => characters[IDS.indexOf(member)];
  const willTell = (from, to, deed) => (from.length + to.length + deed + turn) % 3 > 0;
  const shared = {
    ...callbacks,
    clock: () => now,
    member: (id) => any.suitedTo(data, characterOf(id)[0]),
  };
  const rules = data && new NpcRules(data);
  const optionsWith = (asked) => {
    const noting = (...question) => (asked.push(question), willTell(...question));
    return { ...shared, rules, willTell: isShy ? noting : undefined };
  };

  // The twin is built in another order and never reloaded, and must end up the same to the bit.
  const asked = [];
  const twinAsked = [];
  let town = new Community<string>(optionsWith(asked));
  const twin = new Community<string>(optionsWith(twinAsked));
  const model = new PlainCommunity(new PlainRules(data), {
    ...shared,
    willTell: isShy ? willTell : undefined,
  });
  const both = (change) => {
    const result = change(town);
    expect(change(twin), 'the twin').toEqual(result);
    return result;
  };
  const connect = (it, { pair: [from, to], trust, oneWay }) =>
    it.connect(from, to, trust, { oneWay });
  const tieModel = ({ pair: [from, to], oneWay }, trust?) =>
    [model.tie(from, to, trust), !oneWay && model.tie(to, from, trust)].includes(true);
  for (const member of IDS) town.add(member, { factions: characterOf(member)[1] });
  for (const member of order) twin.add(member, { factions: characterOf(member)[1] });
  for (const member of IDS) model.add(member, characterOf(member)[1]);
  for (const each of ties) connect(town, each);
  for (const each of [...ties].reverse()) connect(twin, each);
  for (const each of ties) tieModel(each, each.trust);

  const deedOf = (deedsAgo) => Math.max(1, model.nextId - 1 - deedsAgo);
  /** The town and the model take the same call, and give the same answer. */
  const call = (method, ...values) =>
    expect(
      both((it) => it[method](...values)),
      method,
    ).toEqual(model[method](...values));
  const callMember = (member, method, ...values) =>
    expect(
      both((it) => it.get(member)[method](...values)),
      method,
    ).toBe(model.get(member).npc[method](...values));
  // The model has no remainder of the private events in a total that deeds have a part in too.
  const isMixed = ({ hasDeeds, writes }) => hasDeeds && writes.some(({ deed }) => !deed);
  const isBeyondModel = (filter) =>
    Object.keys(filter).join() === 'actor' &&
    model.members.some(({ npc }) => npc.pools.some(isMixed));

  const actions = {
    wait: (span) => (now += span),
    witness: ([event, witnesses]) => call('witness', any.happening(data, event, now), witnesses),
    inform: ([ago, members, belief, source]) =>
      call('inform', deedOf(ago), members, { ...belief, ...source }),
    reveal: ([ago, belief]) => call('reveal', deedOf(ago), belief),
    retract: (ago) => call('retract', deedOf(ago)),
    tell: (pair) => call('tell', ...pair),
    tellDeed: ([pair, ago]) => call('tellDeed', ...pair, deedOf(ago)),
    gossip: () => call('gossip'),
    gossipFrom: (members) => call('gossipFrom', members),
    remember: ([member, event]) => callMember(member, 'remember', any.happening(data, event, now)),
    forget: ([member, filter]) => callMember(member, 'forget', filter),
    forgetActor: (member) => callMember(member, 'forgetActor', 'hero'),
    markMentioned: ([member, filter]) => callMember(member, 'markMentioned', filter),
    pardon([filter, share, faction]) {
      if (!isBeyondModel(filter)) call('forgive', filter, { share, faction });
    },
    forgive([member, filter, share]) {
      if (isBeyondModel(filter)) return;
      const count = model.forgiveAs(model.get(member), filter, share);
      expect(both((it) => it.get(member).forgive(filter, { share }))).toBe(count);
    },
    save(isNewObject) {
      const save = throughJson(town);
      expect(save).toStrictEqual(town.toJSON());
      if (isNewObject) town = Community.fromJSON(save, optionsWith(asked));
      else town.restore(save);
    },
    connect(tie) {
      both((it) => connect(it, tie));
      tieModel(tie, tie.trust);
    },
    disconnect(tie) {
      expect(both((it) => it.disconnect(...tie.pair, { oneWay: tie.oneWay }))).toBe(tieModel(tie));
    },
    replace([member, factions]) {
      both((it) => [
        it.remove(member),
        it.toJSON().members.length,
        it.add(member, { factions }).size,
      ]);
      model.remove(member);
      model.add(member, factions);
    },
  };
  for (const { kind, value } of steps) {
    turn++;
    actions[kind](value);
    for (const { id, npc } of model.members) expectAlike(town.get(id), npc);
  }

  const holders = (filter) =>
    IDS.filter((id) => model.get(id).npc.memories.some((memory) => matches(filter, memory)));
  for (let deed = 1; deed < model.nextId; deed++) {
    expect(town.whoKnows(deed)).toEqual(holders({ deed }));
    expect(town.whoBlames(deed, 'rival')).toEqual(holders({ deed, actor: 'rival' }));
    expect(town.whoBlames(deed, null)).toEqual(holders({ deed, actor: undefined }));
  }
  expect(asked).toEqual(twinAsked);
  both((it) => [it.getReputation(), ...IDS.map((member) => it.get(member).getAttitude())]);
  expect(town.toJSON()).toStrictEqual(twin.toJSON());
}

test('under any rules and across saves, a town equals the plain model, however it was built', () => {
  fc.assert(fc.property(scriptOf(truth), settingOf(), play), RUNS);
});

test('so does a town whose members believe different things', () => {
  const script = scriptOf(fc.oneof(truth, anyBelief), ...beliefSteps);
  fc.assert(fc.property(script, settingOf(doubleIt, muddleIt), play), RUNS);
});
