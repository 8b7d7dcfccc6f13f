import { explainAttitude, NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { living } from './support.js';

test.each([100, 101, 400])(
  'a stack of %d is counted in the order of its present strengths',
  (size) => {
    const defaults = { fade: { duration: 1000 }, stack: { multiplier: 0.5 } };
    const { npc, world, readOn } = living({ defaults }, { maxMemories: size });
    // Each is lighter than the last, yet the strongest by day 1,000.
    for (; world.now < size; world.now++) npc.remember('insult', -1000 + world.now);
    const strengths = npc.memories.map(({ weight, timestamp }) => (weight * timestamp) / 1000);
    expect(readOn(1000)[0]).toBeCloseTo(
      strengths.reduce((rest, strength) => strength + rest / 2),
      4,
    );
  },
);

const values = (npc, query?) => explainAttitude(npc, query).reasons.map(({ value }) => value);
const weights = (npc) => npc.memories.map((memory) => memory.weight);

test.each([[[8, -8, 2]], [[-8, 2, 8]], [[2, 8, -8]]])(
  'an offence counts before an equal favour, in the order %j',
  (order) => {
    const { npc } = living({ defaults: { stack: { multiplier: 0.5 } } });
    for (const weight of order) npc.remember('talk', weight);
    expect(npc.getAttitude()).toBe(-3.5);
    expect(values(npc)).toEqual([-8, 4, 0.5]);
  },
);

test('each type and actor has a stack of its own', () => {
  const { npc } = living({ defaults: { weight: 8, stack: { multiplier: 0.5 } } });
  for (const [type, actor] of [['ab', 'c'], ['a', 'bc'], ['ab', 'c'], ['ab'], ['a', 'c']]) {
    npc.remember({ type, actor });
  }
  const toward = (actor) => ({
    attitude: npc.getAttitude({ actor }),
    reasons: values(npc, { actor }),
  });
  expect(toward(undefined)).toEqual({ attitude: 36, reasons: [8, 8, 8, 8, 4] });
  expect(toward('c')).toEqual({ attitude: 20, reasons: [8, 8, 4] });
  expect(toward('bc')).toEqual({ attitude: 8, reasons: [8] });
});

test("past the limit the stack's own weakest goes, the oldest on a tie", () => {
  const { npc } = living({ defaults: { stack: { limit: 2 } } });
  npc.remember('wave', 1);
  npc.remember({ type: 'talk', weight: 2, actor: 'rival' });
  const kept = [-9, 5, -5, 4].map((weight) => npc.remember('talk', weight));
  expect(kept).toEqual([true, true, true, false]);
  expect(weights(npc)).toEqual([1, 2, -9, -5]);
});

test('what has run out leaves a full stack before what merely weighs nothing', () => {
  const { npc, world } = living({ defaults: { fade: { duration: 2 }, stack: { limit: 2 } } });
  npc.remember('talk', 9);
  world.now = 1;
  npc.remember('talk', 0);
  world.now = 2;
  npc.remember('talk', 3);
  expect(weights(npc)).toEqual([0, 3]);
});

test('forgetting takes out the right memory among those of one time or one weight', () => {
  const { npc, readOn } = living({ defaults: { fade: { rate: 1 }, stack: { multiplier: 0.5 } } });
  npc.remember({ type: 'talk', weight: 20, timestamp: 0 });
  npc.remember({ type: 'talk', weight: 20, timestamp: 4, target: 'cat' });
  npc.remember({ type: 'talk', weight: 10, timestamp: 4 });
  npc.forget({ target: 'cat' });
  expect(readOn(4)).toEqual([21]);
  npc.forget({});
  expect(readOn(4)).toEqual([0]);
});

test.each([3, 101])('a limit lowered by a patch counts only the strongest of %d', (size) => {
  const { npc } = living({}, { maxMemories: size });
  for (let weight = 1; weight <= size; weight++) npc.remember('talk', weight);
  const patched = NpcMemory.fromJSON(
    npc.toJSON(),
    living({ defaults: { stack: { limit: 2 } } }).options,
  );
  expect(patched.getAttitude()).toEqual(2 * size - 1);
  expect(values(patched)).toEqual([size, size - 1]);
});

test('a far forecast does not change which of two close insults counts in full today', () => {
  const { npc, readOn } = living({
    defaults: { fade: { halfLife: 1 }, stack: { multiplier: 0.5 } },
  });
  for (const weight of [-1, -1.01]) npc.remember('insult', weight);
  expect(readOn(0, 1000, 0)).toEqual([-1.51, 0, -1.51]);
});
