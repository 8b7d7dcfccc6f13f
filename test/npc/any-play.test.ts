// What holds for a lone character after every step of random play, under random rules.
import fc from 'fast-check';
import { explainAttitude, NpcMemory, NpcRules, recall, recallTopics } from 'grudgebook';
import { expect, test } from 'vitest';
import * as any from '../support/npc-arbitraries.js';
import { faded, hasRunOut, millionths, stacked, sum } from '../support/plain-fade.js';
import { throughJson } from '../support/saves.js';

const { step } = any;
/** Each run checks up to 50 steps. */
const RUNS = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) };
const TOWARD = [undefined, 'hero', 'rival'];
const type = fc.constantFrom(...any.TYPES);
const actor = fc.constantFrom(...any.ACTORS);
const id = fc.integer({ min: 1, max: 9 });
const filter = fc.oneof(
  ...[{ actor }, { type }, { actor, type }, { id }].map((it) => fc.record(it)),
);
const remembering = step('remember', any.event(undefined, ['cat', 'rival']), 20);
const forgiving = step('forgive', fc.tuple(filter, fc.record({ share: any.share })), 2);
const waiting = step('wait', fc.oneof(any.time(0, 1), any.time(0, 2), any.time(0, 20)), 6);
const scriptOf = (...steps) => fc.array(fc.oneof(...steps), { maxLength: 50, size: 'max' });
const anyScript = scriptOf(
  remembering,
  forgiving,
  step('wait', any.clockStep, 6),
  step('markMentioned', fc.tuple(filter)),
  step('forget', fc.tuple(filter)),
  step('forgetActor', fc.tuple(actor)),
  step('forgetOldest', fc.constant([])),
  step('mergeActor', fc.shuffledSubarray(any.ACTORS, { minLength: 2, maxLength: 2 })),
  step('resetTotal', fc.tuple(actor, fc.constantFrom(...any.POOLS, ...any.FEELINGS))),
  step('resize', fc.integer({ min: 1, max: 30 })),
);
const anyRules = fc.option(any.rulesData, { nil: undefined, freq: 8 });
const anyOptions = fc.oneof(
  fc.constant({}),
  fc.record({ maxActors: fc.integer({ min: 1, max: 3 }) }),
  any.characterOptions,
);

/** A character, and `act`, which carries out one step of a script and returns its result. */
function begin(data, options = {}) {
  const world = { now: 0 };
  const npc = new NpcMemory<string>({
    ...any.suitedTo(data, options),
    rules: data && new NpcRules(data),
    clock: () => world.now,
    rewinds: true,
  });
  function act({ kind, value }) {
    if (kind === 'wait') return (world.now += value);
    if (kind === 'resize') return (npc.maxMemories = value);
    if (kind === 'resetTotal' && !data?.pools) return undefined;
    if (kind !== 'remember') return npc[kind](...value);
    const event = any.happening(data, value, world.now);
    return npc.remember({ ...event, weight: event.weight ?? (data ? undefined : 1) });
  }
  const feelings = (query) =>
    data?.feelings ? any.FEELINGS.map((it) => npc.getFeeling(it, query)) : [];
  const regard = (actor) => [npc.getAttitude(actor), ...feelings(actor)];
  const ruleOf = (type) => data?.types?.[type] ?? data?.defaults ?? {};
  return { npc, world, act, regard, ruleOf };
}

const exactSum = (items, key) => sum(items.map((item) => millionths(item[key])));

test('the attitude is explained, to the last millionth, by a recount of the memories', () => {
  const law = (script, data, options, ahead) => {
    const { npc, world, act, ruleOf } = begin(data, options);
    for (const next of script) {
      act(next);
      const at = world.now + ahead;
      const actor = TOWARD[npc.size % TOWARD.length];
      const stacks = new Map();
      for (const memory of npc.memories) {
        if (memory.pool || (actor && memory.actor !== actor)) continue;
        const { type, weight, timestamp, forgiven = 0 } = memory;
        const key = `${type} ${memory.actor}`;
        if (!stacks.has(key)) stacks.set(key, { strengths: [], stack: ruleOf(type).stack });
        const left = faded(millionths(weight), ruleOf(type).fade, at - timestamp);
        stacks.get(key).strengths.push(left * (1 - forgiven));
      }
      const recount = sum([...stacks.values()].map((it) => stacked(it.strengths, it.stack)));

      const { attitude, reasons } = explainAttitude(npc, { actor, at });
      const remembered = exactSum(
        reasons.filter(({ kind }) => kind === 'memory'),
        'value',
      );
      const topics = recallTopics(npc, { actor, at, where: ({ pool }) => !pool });
      expect(Math.abs(remembered - recount)).toBeLessThanOrEqual(reasons.length + npc.size);
      expect(exactSum(topics, 'strength'), 'topics').toBe(remembered);
      expect(exactSum(reasons, 'value'), 'reasons').toBe(millionths(attitude));
      expect(npc.getAttitude({ actor, at })).toBe(attitude);
    }
  };
  const ahead = fc.oneof(fc.constant(0), any.time(0, 10));
  fc.assert(fc.property(anyScript, anyRules, anyOptions, ahead, law), RUNS);
});

test('with no capacity set, a memory lasts exactly until it has faded', () => {
  const law = (script, data) => {
    const { npc, world, act, ruleOf } = begin(data);
    const had = new Map();
    const isUnpooled = ({ pool }) => !pool;
    const lasts = ({ type, weight, timestamp }) =>
      !hasRunOut(millionths(weight), ruleOf(type).fade, world.now - timestamp);
    for (const next of script.slice(0, 25)) {
      act(next);
      const memories = npc.memories.filter(isUnpooled);
      for (const memory of memories) had.set(memory.id, memory);
      const expected = [...had.values()].filter(lasts).map(({ id }) => id);
      expect(memories.map(({ id }) => id).sort((a, b) => a - b)).toEqual(expected);
    }
  };
  const unlimited = any.rulesData.map((data) => ({ ...data, memory: undefined }));
  fc.assert(fc.property(scriptOf(remembering, forgiving, waiting), unlimited, law), RUNS);
});

test('reading, saving and loading after every step changes nothing that follows', () => {
  const law = (script, data, options) => {
    const [busy, undisturbed] = [begin(data, options), begin(data, options)];
    for (const next of script) {
      expect(busy.act(next)).toBe(undisturbed.act(next));
      busy.npc.restore(throughJson(busy.npc));
      busy.regard({ at: busy.world.now + 30 });
      recall(busy.npc);
      TOWARD.forEach(busy.regard);
    }
    expect(TOWARD.map(busy.regard)).toEqual(TOWARD.map(undisturbed.regard));
    expect(busy.npc.toJSON()).toStrictEqual(undisturbed.npc.toJSON());
  };
  fc.assert(fc.property(anyScript, anyRules, anyOptions, law), RUNS);
});

test('an answer that was asked for before a change is never given after it', () => {
  const law = (script, data, options) => {
    const [asked, loaded] = [begin(data, options), begin(data, options)];
    for (const next of script) {
      asked.act(next);
      loaded.world.now = asked.world.now;
      loaded.npc.restore(asked.npc.toJSON());
      expect(TOWARD.map(asked.regard)).toEqual(TOWARD.map(loaded.regard));
    }
  };
  fc.assert(fc.property(anyScript, anyRules, anyOptions, law), RUNS);
});

test('what is felt toward the hero is the same if nobody else does anything', () => {
  const law = (script, data) => {
    const [crowded, alone] = [begin(data), begin(data)];
    for (const next of script) {
      if (next.kind === 'forgive' && next.value[0].id) continue;
      crowded.act(next);
      if (next.kind !== 'remember' || next.value.actor === 'hero') alone.act(next);
      expect(crowded.regard('hero')).toEqual(alone.regard('hero'));
    }
  };
  const unlimited = any.rulesData.map((data) => ({ ...data, memory: undefined }));
  fc.assert(fc.property(scriptOf(remembering, forgiving, waiting), unlimited, law), RUNS);
});

test('without rules, the memories are the last that were learnt', () => {
  const law = (script, maxMemories) => {
    const { npc, act } = begin(undefined, { maxMemories });
    const told = script.filter(({ kind }) => kind === 'remember').map(({ value }) => value);
    script.forEach(act);
    const essence = ({ type, actor, target, context, data }) => ({
      type,
      actor,
      target,
      context,
      data,
    });
    const learnt = [...npc.memories].sort((a, b) => a.id - b.id);
    expect(learnt.map(essence)).toEqual(told.slice(-(maxMemories ?? 20)).map(essence));
  };
  const script = scriptOf(remembering, step('wait', any.clockStep, 6));
  fc.assert(fc.property(script, any.sometimes(fc.integer({ min: 1, max: 9 })), law), RUNS);
});
