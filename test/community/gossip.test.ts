import { Community } from 'grudgebook';
import { expect, test } from 'vitest';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';
import { killing, theft, village } from './support.js';

test('a retold deed keeps its id and time, and says who told it', () => {
  const { town, world } = village('a b');
  town.connect('a', 'b', 0.8);
  const event = { ...theft, target: 'a', context: 'herb', data: { gold: 3 } };
  const deed = town.witness(event, ['a', 'a']);
  world.now = 2;
  const tellings = town.gossip();
  expect(tellings).toEqual([{ from: 'a', to: 'b', deed }]);
  expect(isDeeplyFrozen(tellings)).toBe(true);
  const original = { ...event, timestamp: 0, deed, hops: 0 };
  expect([town.getDeed(deed), ...town.get('a').memories]).toStrictEqual([original, original]);
  expect(town.get('b').memories).toStrictEqual([{ ...original, weight: -4, hops: 1, toldBy: 'a' }]);
  expect(['a', 'b'].map((id) => town.get(id).hasMemory({ source: 'heard' }))).toEqual([
    false,
    true,
  ]);
});

test('a direct memory, a secret and your own deed are not told', () => {
  const { town, rounds } = village('a-b', {
    types: { steal: {}, kill: { hearsay: { retention: 0 } } },
  });
  town.get('a').remember(theft);
  town.witness(killing, ['a']);
  town.witness({ ...theft, actor: 'b' }, ['a']);
  expect(rounds(1)).toEqual([0]);
});

test('a rumour counts once, through a cycle, an eviction and a load', () => {
  const data = {
    defaults: { pool: 'a', hearsay: { retention: 1, maxHops: 9 } },
    pools: { a: {} },
  };
  const { town, attitudes, rounds } = village('a-b-c-a', data, {
    member: () => ({ maxMemories: 1 }),
  });
  const deed = town.witness(theft, ['a']);
  rounds(2);
  town.get('a').remember('talk');
  town.restore(throughJson(town));
  expect(rounds(2)).toEqual([0, 0]);
  expect(town.tell('b', 'a')).toEqual([]);
  expect(attitudes()).toEqual([-10, -10, -10]);
  expect(town.whoKnows(deed)).toEqual(['b', 'c']);
});

test('news that was waiting at a save is spread once', () => {
  const { town, options } = village('a-b-c');
  town.witness(theft, ['a']);
  town.gossip();
  const loaded = Community.fromJSON(throughJson(town), options);
  expect(loaded.gossip()).toEqual([{ from: 'b', to: 'c', deed: 1 }]);
  expect(loaded.gossip()).toEqual([]);
});

test.each([undefined, { defaults: { pool: 'a' }, pools: { a: {} } }])(
  'a stronger copy replaces the weaker (%#)',
  (data) => {
    const { town, attitudes, rounds } = village('a-b-c', data);
    const deed = town.witness(theft, ['a']);
    rounds(2);
    expect(town.tell('a', 'c')).toEqual([{ from: 'a', to: 'c', deed }]);
    expect(attitudes()).toEqual([-10, -5, -5]);
    expect(town.get('c').size).toBe(1);
    town.retract(deed);
    expect(attitudes()).toEqual([0, 0, 0]);
  },
);

test('among equal copies the fewest hops win, then the lowest id', () => {
  const { town } = village('a b c z', { defaults: { hearsay: { retention: 1 } } });
  town.witness(theft, ['c', 'b']);
  town.tell('c', 'a');
  for (const teller of 'cab') town.connect(teller, 'z');
  expect(town.gossip()).toEqual([{ from: 'b', to: 'z', deed: 1 }]);
});

test('a listener forms its own opinion of the original, once ever', () => {
  const appraised = [];
  const admire = (event) => (appraised.push(event.weight), -event.weight * 2);
  const member = (id) => (id === 'b' ? { appraise: admire } : undefined);
  const { town, attitudes, rounds } = village('a b-c', undefined, { member });
  town.connect('a', 'b', 0.5);
  town.witness(theft, ['a']);
  rounds(2);
  expect(attitudes()).toEqual([-10, 5, -1.25]);
  town.restore(throughJson(town));
  town.connect('a', 'b', 1);
  rounds(2);
  expect(attitudes()).toEqual([-10, 10, -2.5]);
  expect(appraised).toEqual([-10]);
});

test('whoever ignored a deed has had it, and is not asked again', () => {
  let asked = 0;
  const member = (id) => (id === 'a' ? {} : { appraise: () => (asked++ < 2 ? null : -50) });
  const { town, attitudes, rounds } = village('b-a-c', undefined, { member });
  town.witness(theft, ['a', 'b']);
  rounds(1);
  expect(town.tell('a', 'b')).toEqual([]);
  expect(town.tell('a', 'c')).toEqual([]);
  expect(attitudes()).toEqual([-10, 0, 0]);
  expect(asked).toBe(2);
});

test('willTell is asked only about news, and again after a no', () => {
  const asked = [];
  const willTell = (...question) => asked.push(question.join()) > 2;
  const member = () => ({ appraise: (event) => (asked.push('appraise'), event.weight) });
  const { town, rounds } = village('a-b c', undefined, { willTell, member });
  town.connect('a', 'c', 0);
  town.witness(theft, ['a']);
  expect(rounds(4)).toEqual([0, 1, 0, 0]);
  expect(asked).toEqual(['appraise', 'a,b,1', 'a,b,1', 'appraise']);
});

test('hearsay neither obeys nor starts a cooldown, and a witness obeys one', () => {
  const { town, attitudes } = village('a-b-c', { defaults: { cooldown: 5 } });
  town.witness(theft, ['a']);
  town.witness(theft, ['a', 'c']);
  town.gossip();
  town.gossip();
  expect(attitudes()).toEqual([-10, -10, -12.5]);
  expect(town.get('b').canRemember(theft)).toBe(true);
});

test('a memory that ran out is not told, until a rewind revives it', () => {
  const { town, world, rounds } = village('a-b', { defaults: { fade: { duration: 2 } } });
  const deed = town.witness(theft, ['a']);
  world.now = 2;
  expect(rounds(1)).toEqual([0]);
  expect(town.whoKnows(deed)).toEqual([]);
  world.now = 1;
  expect(rounds(1)).toEqual([1]);
});

test('a round goes by timestamp, then deed, then listener, then teller', () => {
  const asked = [];
  const willTell = (from, to, deed) => asked.push(`${deed}${to}${from}`) > 0;
  const { town } = village('b-z b-y a-z a-y', undefined, { willTell });
  town.witness({ ...theft, timestamp: 5 }, ['b']);
  town.witness({ ...theft, timestamp: 5 }, ['a']);
  town.witness({ ...theft, timestamp: 4 }, ['b', 'a']);
  town.gossip();
  expect(asked.join(' ')).toBe('3ya 3yb 3za 3zb 1yb 1zb 2ya 2za');
});

test('the strongest copy wins, though it has come further', () => {
  const { town, attitudes } = village('a b z', { defaults: { hearsay: { retention: 1 } } });
  town.witness(theft, ['b']);
  town.tell('b', 'a');
  town.connect('a', 'z');
  town.connect('b', 'z', 0.5);
  expect(town.gossip()).toEqual([{ from: 'a', to: 'z', deed: 1 }]);
  expect(attitudes()).toEqual([-10, -10, -10]);
});

test('a listener that is too full to keep a copy has had it, but has not taken it', () => {
  const member = () => ({ maxMemories: 1, evict: 'weakest' });
  const { town, rounds } = village('a-b', undefined, { member });
  town.get('b').remember('kill', -50);
  town.witness(theft, ['a']);
  expect(rounds(1)).toEqual([0]);
  town.get('b').forgetOldest();
  expect(town.tell('a', 'b')).toEqual([]);
});

test('a listener that was not told has had nothing', () => {
  for (const appraise of [undefined, () => 1]) {
    const { town, rounds } = village('a-b', undefined, {
      willTell: () => false,
      member: () => ({ appraise }),
    });
    town.witness(theft, ['a']);
    const before = town.toJSON();
    expect(rounds(1)).toEqual([0]);
    expect(town.toJSON()).toEqual(before);
  }
});

test('a copy that weighs nothing is no news', () => {
  const asked = [];
  const { town, rounds } = village('a-b', undefined, { willTell: (from) => asked.push(from) > 0 });
  town.witness({ ...theft, weight: 0 }, ['a']);
  expect(rounds(1)).toEqual([0]);
  expect(asked).toEqual([]);
});

test('a conversation goes at the trust of the tie, even 0', () => {
  const { town, attitudes } = village('a b c');
  town.connect('a', 'b', 0);
  town.connect('a', 'c', 0.5);
  town.witness(theft, ['a']);
  for (const id of 'bc') town.tell('a', id);
  expect(attitudes()).toEqual([-10, 0, -2.5]);
});

test('once a listener has ignored a deed, its other tellers are not asked', () => {
  const asked = [];
  const willTell = (from) => asked.push(from) > 0;
  const member = (id) => (id === 'z' ? { appraise: () => null } : {});
  const { town, rounds } = village('a-z-b', undefined, { willTell, member });
  town.witness(theft, ['a', 'b']);
  expect(rounds(1)).toEqual([0]);
  expect(asked).toEqual(['a']);
});

test('whoever ignored a frightening deed is not offered a more credible copy', () => {
  const asked = [];
  const data = { defaults: { feelings: { fear: 8 } }, feelings: { fear: {} } };
  const { town, rounds } = village('a-b-z', data, {
    willTell: (from, to) => asked.push(`${from} to ${to}`) > 0,
    member: (id) => (id === 'z' ? { appraise: () => null } : {}),
  });
  town.witness(theft, ['a']);
  rounds(2);
  town.tell('a', 'z');
  expect(asked).toEqual(['a to b', 'b to z']);
});

test('passOn does not rescue a slight opinion that the retelling wore away', () => {
  const data = { defaults: { hearsay: { passOn: true, lossPerHop: 2 } } };
  const member = (id) => (id === 'b' ? { appraise: () => -1 } : {});
  const { town } = village('a-b', data, { member });
  const deed = town.witness(theft, ['a']);
  town.gossip();
  expect(town.whoKnows(deed)).toEqual(['a']);
});

test('a story that is played down to nothing still goes round', () => {
  const { town, rounds, attitudes } = village('a-b-c');
  const deed = town.witness(theft, [{ id: 'a', exaggeration: 0 }]);
  rounds(2);
  expect(town.whoKnows(deed)).toEqual(['a', 'b', 'c']);
  expect(attitudes()).toEqual([0, 0, 0]);
});

test('a fright that weighs nothing is remembered half as long by one who half believes it', () => {
  const data = { defaults: { fade: { rate: 1 }, feelings: { fear: 8 } }, feelings: { fear: {} } };
  const { town, world } = village('a-b', data);
  const deed = town.witness({ ...theft, weight: 0 }, ['a']);
  town.gossip();
  const whoKnowsOn = (day) => ((world.now = day), town.whoKnows(deed));
  expect(whoKnowsOn(3.9)).toEqual(['a', 'b']);
  expect(whoKnowsOn(4)).toEqual(['a']);
  expect(whoKnowsOn(8)).toEqual([]);
});

test.each([
  { dated: 'before', timestamp: 0, kept: ['talk', 'trade'] },
  { dated: 'with', timestamp: 5, kept: ['steal', 'trade'] },
  { dated: 'ahead of the clock, after', timestamp: 9, kept: ['trade', 'steal'] },
])("news dated $dated a listener's small talk is evicted by that date", ({ timestamp, kept }) => {
  const { town, world } = village('a-b', undefined, { member: () => ({ maxMemories: 2 }) });
  const listener = town.get('b');
  world.now = 5;
  listener.remember('talk', 1);
  town.witness({ ...theft, timestamp }, ['a']);
  town.gossip();
  listener.remember('trade', 1);
  expect(listener.memories.map(({ type }) => type)).toEqual(kept);
});
