import fc from 'fast-check';
import { NpcMemory, NpcRules, recall } from 'grudgebook';
import { expect, test } from 'vitest';
import * as any from '../support/npc-arbitraries.js';
import { expectAlike, expectExplained } from '../support/plain-expect.js';
import { PlainNpc, shown } from '../support/plain-npc.js';
import { PlainRules } from '../support/plain-rules.js';
import { throughJson } from '../support/saves.js';

const { step, sometimes } = any;
const type = fc.constantFrom(...any.TYPES);
const actor = fc.constantFrom(...any.ACTORS);
const filter = fc.oneof(fc.record({ actor }), fc.record({ type }), fc.record({ actor, type }));
const shortForm = fc.tuple(type, sometimes(any.weight, 4), sometimes(fc.constant('herb')));
const script = fc.array(
  fc.oneof(
    step('remember', any.event(), 14),
    step('rememberShort', shortForm, 6),
    step('wait', any.clockStep, 6),
    step('forecast', any.time(-5, 30), 2),
    step('save', fc.boolean(), 2),
    step('forgive', fc.tuple(filter, any.share), 2),
    step('markMentioned', filter),
    step('forget', filter),
    step('forgetActor', actor),
    step('forgetOldest'),
    step('resetTotal', fc.tuple(actor, fc.constantFrom(...any.POOLS, ...any.FEELINGS))),
    step('resize', fc.integer({ min: 1, max: 9 })),
  ),
  { maxLength: 50, size: 'max' },
);

function play(steps, data, temperament) {
  let now = 0;
  const clock = () => now;
  const character = any.suitedTo(data, temperament);
  const options = { ...character, clock, rules: data && new NpcRules(data) };
  const model = new PlainNpc(character, new PlainRules(data), clock);
  // One is read and reloaded all the time. The other is only written to, and must end up the same.
  let npc = new NpcMemory<string>(options);
  const undisturbed = new NpcMemory<string>(options);
  const both = (change) => {
    const result = change(npc);
    expect(change(undisturbed)).toBe(result);
    return result;
  };

  const actions = {
    remember(event) {
      const input = any.happening(data, event, now);
      const isAllowed = model.diary.allow(model.rules.complete(input, now), 0) !== null;
      expect(npc.canRemember(input), 'canRemember').toBe(isAllowed);
      expect(
        both((it) => it.remember(input)),
        'remember',
      ).toBe(model.remember(input));
    },
    rememberShort([type, weight, context]) {
      const hadEffect = model.remember({ type, weight, context });
      expect(
        both((it) => it.remember(type, weight, context)),
        'remember',
      ).toBe(hadEffect);
    },
    wait: (span) => (now += span),
    forecast(span) {
      expectAlike(npc, model, now + span);
      expectExplained(npc, now + span);
    },
    save(isNewObject) {
      const save = throughJson(npc);
      expect(save).toStrictEqual(npc.toJSON());
      if (isNewObject) npc = NpcMemory.fromJSON(save, options);
      else npc.restore(save);
      expect(npc.getAttitude()).toBe(undisturbed.getAttitude());
    },
    forgive([filter, share]) {
      expect(both((it) => it.forgive(filter, { share }))).toBe(model.forgive(filter, share));
    },
    markMentioned(filter) {
      expect(both((it) => it.markMentioned(filter))).toBe(model.markMentioned(filter));
    },
    forget(filter) {
      expect(both((it) => it.forget(filter))).toBe(model.forget(filter));
    },
    forgetActor(actor) {
      expect(both((it) => it.forgetActor(actor))).toBe(model.forgetActor(actor));
    },
    forgetOldest() {
      expect(both((it) => it.forgetOldest())).toBe(model.forgetOldest());
    },
    resetTotal([actor, name]) {
      if (!data?.pools) return;
      both((it) => it.resetTotal(actor, name));
      model.resetTotal(actor, name);
    },
    resize(maxMemories) {
      both((it) => (it.maxMemories = maxMemories));
      model.resize(maxMemories);
    },
  };
  for (const { kind, value } of steps) {
    actions[kind](value);
    expectAlike(npc, model);
  }

  const sizes = model.memories.map((memory) => Math.abs(model.strength(memory)));
  const strongest = model.memories.map(shown)[sizes.lastIndexOf(Math.max(...sizes))];
  expect(recall(npc)[0]).toEqual(strongest);
  expectExplained(npc, now);
  expect(npc.toJSON()).toStrictEqual(undisturbed.toJSON());
  expect(npc.getAttitude()).toBe(undisturbed.getAttitude());
}

test('without rules, a character is a plain list of memories', () => {
  const onlyCapacity = fc.record({ maxMemories: fc.integer({ min: 1, max: 6 }) });
  const character = fc.oneof(any.characterOptions, onlyCapacity);
  fc.assert(fc.property(script, fc.constant(undefined), character, play));
});

test('under any rules and across saves, a character equals the plain model', () => {
  fc.assert(fc.property(script, any.rulesData, any.characterOptions, play));
});
