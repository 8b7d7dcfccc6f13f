import fc from 'fast-check';
import { Community, NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import * as any from '../support/npc-arbitraries.js';

// A listener with room for 128 memories takes 32 or more deeds in bulk, by a path of its own.

const events = (minLength, maxLength) =>
  fc.array(any.event(), { minLength, maxLength, size: 'max' });
const listener = fc.record({
  maxMemories: fc.integer({ min: 128, max: 135 }),
  maxMemoriesPerActor: any.sometimes(fc.integer({ min: 2, max: 45 })),
  evict: fc.constantFrom('oldest', 'weakest'),
});
const story = fc.record({
  /** The listener's own life. It is lived four times over. */
  life: events(20, 40),
  /** Each happens three times. */
  deeds: events(25, 40),
  /** The listener has had a weaker copy, or a false one, of each deed whose id this divides. */
  heardEvery: fc.constantFrom(2, 5, 1000),
  isForgiving: fc.boolean(),
  /** Before each of the deeds, and then before the telling. */
  waits: fc.tuple(any.time(0, 0.25), any.time(-6, 2)),
});

/** Only what would keep the teller from having 32 deeds to tell is taken out. */
const talkative = any.everyRule.map((data) => ({
  ...data,
  care: undefined,
  memory: { evictInto: data.memory.evictInto },
  types: Object.fromEntries(
    Object.entries(data.types).map(([type, rule]: any) => [
      type,
      {
        ...rule,
        cooldown: null,
        quotas: null,
        hearsay: { retention: 0.9 },
        stack: rule.stack && { ...rule.stack, limit: rule.stack.limit && 3 * rule.stack.limit },
      },
    ]),
  ),
}));

function readyToTell(data, options, { life, deeds, heardEvery, isForgiving, waits }) {
  let now = 0;
  const town = new Community<string>({
    rules: data && NpcRules.from(data),
    clock: () => now,
    member: (id) => (id === 'listener' ? options : { maxMemories: 500 }),
  });
  town.add('teller');
  const npc = town.add('listener');
  for (const event of [life, life, life, life].flat())
    npc.remember(any.happening(data, event, now));
  for (const event of deeds) {
    now += waits[0];
    for (const actor of [event.actor, 'rival', 'hero']) {
      const deed = town.witness(any.happening(data, { ...event, actor }, now), ['teller']);
      const rumour = { from: 'bard', trust: 0.5, exaggeration: deed % 3 === 0 ? 2 : 1 };
      if (deed % heardEvery === 0) town.inform(deed, ['listener'], rumour);
    }
  }
  npc.markMentioned('gift');
  if (isForgiving) town.forgive({ actor: 'hero' }, { share: 0.5 });
  now += waits[1];
  return town;
}

test('one long telling leaves a listener as the same deeds would, told one by one', () => {
  const counts = [];
  fc.assert(
    fc.property(any.sometimes(talkative, 8), listener, story, (data, options, story) => {
      const [town, twin] = [0, 1].map(() => readyToTell(data, options, story));
      const oldestFirst = [...twin.get('teller').memories].sort(
        (a, b) => a.timestamp - b.timestamp || a.deed - b.deed,
      );
      const taken = town.tell('teller', 'listener');
      expect(taken).toEqual(
        oldestFirst.flatMap(({ deed }) => twin.tellDeed('teller', 'listener', deed)),
      );
      expect(town.toJSON()).toEqual(twin.toJSON());
      for (const actor of [undefined, ...any.ACTORS]) {
        expect(town.getReputation({ actor })).toBe(twin.getReputation({ actor }));
      }
      counts.push(taken.length);
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  );
  expect(counts.filter((count) => count >= 32).length, 'long tellings').toBeGreaterThan(
    counts.length / 3,
  );
});
