import fc from 'fast-check';
import { explainAttitude, NpcMemory, NpcRules, recall } from 'grudgebook';
import { expect, test } from 'vitest';
import {
  ACTORS,
  characterOptions,
  clockStep,
  dated,
  event,
  rulesData,
  sometimes,
  step,
  time,
  TYPES,
  weight,
} from '../support/npc-arbitraries.js';
import { millionths, PlainNpc } from '../support/plain-npc.js';
import { throughJson } from '../support/saves.js';

const type = fc.constantFrom(...TYPES);
const steps = fc.array(
  fc.oneof(
    step('remember', event(), 10),
    step('rememberBare', fc.tuple(type, sometimes(weight, 4), sometimes(fc.constant('herb'))), 8),
    step('wait', clockStep, 6),
    step('forecast', time(-5, 30), 2),
    step('save', fc.boolean(), 2),
    step('forget', type),
    step('forgetActor', fc.constantFrom(...ACTORS)),
    step('forgetOldest'),
    step('resize', fc.integer({ min: 1, max: 9 })),
  ),
  { maxLength: 50, size: 'max' },
);

function play(data, character, script) {
  let now = 0;
  const options = { ...character, clock: () => now, rules: data && new NpcRules(data) };
  const model = new PlainNpc(character, data);
  // One is read and reloaded all the time. The other is only written to, and must end up the same.
  let npc = new NpcMemory<string>(options);
  const undisturbed = new NpcMemory<string>(options);
  const both = (change) => {
    const result = change(npc);
    expect(change(undisturbed)).toBe(result);
    return result;
  };
  const compare = (at) => {
    for (const actor of [undefined, ACTORS[0]]) {
      const attitude = npc.getAttitude({ actor, at });
      const error = Math.abs(millionths(attitude) - model.attitude(actor, at ?? now));
      expect(error).toBeLessThanOrEqual(data ? model.all.length : 0);
      const explained = explainAttitude(npc, { actor, at });
      const sum = explained.reasons.reduce((total, { value }) => total + millionths(value), 0);
      expect([explained.attitude, sum]).toEqual([attitude, millionths(attitude)]);
    }
  };

  for (const { kind, value } of script) {
    if (kind === 'remember') {
      const input = dated(value, now);
      expect(npc.canRemember(input)).toBe(!model.isCoolingDown(model.resolve(input, now)));
      expect(both((it) => it.remember(input))).toBe(model.remember(input, now));
    } else if (kind === 'rememberBare') {
      const [type, weight, context] = value;
      expect(both((it) => it.remember(...value))).toBe(
        model.remember({ type, weight, context }, now),
      );
    } else if (kind === 'wait') {
      now += value;
    } else if (kind === 'forecast') {
      compare(now + value);
    } else if (kind === 'save') {
      const save = throughJson(npc);
      expect(save).toStrictEqual(npc.toJSON());
      if (value) npc = NpcMemory.fromJSON(save, options);
      else npc.restore(save);
      expect(npc.getAttitude()).toBe(undisturbed.getAttitude());
    } else if (kind === 'forget') {
      const count = model.live(now).filter((memory) => memory.type === value).length;
      expect(both((it) => it.forget({ type: value }))).toBe(count);
      model.all = model.all.filter((memory) => memory.type !== value);
    } else if (kind === 'forgetActor') {
      both((it) => it.forgetActor(value));
      model.forgetActor(value);
    } else if (kind === 'forgetOldest') {
      expect(both((it) => it.forgetOldest())).toBe(model.live(now).length > 0);
      model.drop(model.live(now)[0]);
    } else {
      both((it) => (it.maxMemories = value));
      model.setMaxMemories(value, now);
    }
    compare(undefined);
    expect(npc.memories).toEqual(model.events(now));
    expect(npc.size).toBe(model.live(now).length);
  }

  const strengths = model.live(now).map((memory) => Math.abs(model.strength(memory, now)));
  const strongest = model.events(now)[strengths.lastIndexOf(Math.max(...strengths))];
  expect(recall(npc)[0]).toEqual(strongest);
  expect(npc.toJSON()).toStrictEqual(undisturbed.toJSON());
  expect(npc.getAttitude()).toBe(undisturbed.getAttitude());
}

test('without rules, it equals a plain array to the bit', () => {
  const onlyCapacity = fc.record({ maxMemories: fc.integer({ min: 1, max: 6 }) });
  const character = fc.oneof(characterOptions, onlyCapacity);
  fc.assert(fc.property(fc.constant(undefined), character, steps, play));
});

test('under any rules, it equals a plain model within a millionth for each memory', () => {
  fc.assert(fc.property(rulesData, characterOptions, steps, play));
});
