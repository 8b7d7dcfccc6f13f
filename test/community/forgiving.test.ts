import { explainAttitude, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { depart, framing, hooded, village } from './support.js';

const steal = { type: 'steal', weight: -20, actor: 'hero' };
const half = { share: 0.5 };
const pooled = (regard = {}) => ({ defaults: { pool: 'regard' }, pools: { regard } });

/** A character who lives alone under these rules. */
function living(data?) {
  const { options, world } = village('a', data);
  const npc = new NpcMemory<string>(options);
  return { npc, world, readOn: (...days) => days.map((at) => npc.getAttitude({ at })) };
}

function remembering(...events) {
  const { npc } = living();
  for (const event of events) npc.remember(event);
  return npc;
}

describe('a character', () => {
  test('forgives by half, and then by half of what is left', () => {
    const npc = remembering(steal);
    const afterEach = [half, half].map((share) => (npc.forgive('steal', share), npc.getAttitude()));
    expect(afterEach).toEqual([-10, -5]);
    expect(npc.memories).toEqual([{ ...steal, id: 1, timestamp: 0, forgiven: 0.75 }]);
  });

  test('forgives all by default, and keeps the fact', () => {
    const npc = remembering(steal);
    npc.forgive('steal');
    expect([npc.getAttitude('hero'), npc.hasMemory('steal')]).toEqual([0, true]);
  });

  test('touches, and counts, only the offences that match', () => {
    const npc = remembering(steal, steal, { ...steal, weight: 3 }, { ...steal, actor: 'ann' });
    expect([npc.forgive({ actor: 'hero' }), npc.getAttitude()]).toEqual([2, -17]);
  });

  test('marks nothing for a share of 0', () => {
    const npc = remembering(steal);
    npc.forgive('steal', { share: 0 });
    expect(npc.memories[0]).not.toHaveProperty('forgiven');
  });

  test('does not forgive a later offence', () => {
    const npc = remembering(steal);
    npc.forgive({ actor: 'hero' });
    npc.remember(steal);
    expect(npc.getAttitude()).toBe(-20);
  });

  test('explains what is left', () => {
    const npc = remembering(steal);
    npc.forgive('steal', half);
    expect(explainAttitude(npc).reasons).toMatchObject([{ kind: 'memory', value: -10 }]);
  });

  test.each([{ halfLife: 2 }, { rate: 5 }, { duration: 4 }])(
    'halves a fade of %j all along',
    (fade) => {
      const { npc, readOn } = living({ defaults: { fade } });
      npc.remember(steal);
      npc.forgive('steal', half);
      expect(readOn(0, 2)).toEqual([-10, -5]);
    },
  );

  test('ranks a forgiven memory last in its stack', () => {
    const { npc } = living({ defaults: { stack: { multiplier: 0.5 } } });
    npc.remember({ ...steal, target: 'ann' });
    npc.remember({ ...steal, weight: -8 });
    npc.forgive({ target: 'ann' });
    expect(npc.getAttitude()).toBe(-8);
  });

  test('keeps its feelings', () => {
    const { npc } = living({ defaults: { feelings: { trust: -9 } }, feelings: { trust: {} } });
    npc.remember(steal);
    npc.forgive({ actor: 'hero' });
    expect(npc.getFeeling('trust', 'hero')).toBe(-9);
  });

  test('does not count a memory that has run out, and a rewind does not revive its grudge', () => {
    const { npc, world, readOn } = living({ defaults: { fade: { duration: 1 } } });
    npc.remember(steal);
    world.now = 5;
    expect([npc.forgive('steal'), readOn(0)]).toEqual([0, [0]]);
  });
});

describe('private events in a pool', () => {
  test.each([
    { filter: { actor: 'hero' }, weights: [-20, 4], left: -6 },
    { filter: { actor: 'hero' }, weights: [-20, 24], left: 14 },
    { filter: { actor: 'ann' }, weights: [-20], left: -20 },
    { filter: { actor: 'hero', type: 'steal' }, weights: [-20], left: -10 },
  ])('$weights, forgiven by half with $filter, leave $left', ({ filter, weights, left }) => {
    const { npc } = living(pooled());
    for (const weight of weights) npc.remember({ ...steal, weight });
    npc.forgive(filter, half);
    expect(npc.getAttitude('hero')).toBe(left);
  });

  test.each([
    { fade: { halfLife: 2 }, left: -5 },
    { fade: { rate: 5 }, left: -5 },
    { fade: { rate: 5, hold: 1 }, left: -7.5 },
  ])('lose half of what a fade of $fade has left', ({ fade, left }) => {
    const { npc, world } = living(pooled({ fade }));
    npc.remember(steal);
    world.now = 2;
    npc.forgive({ actor: 'hero' }, half);
    expect(npc.getAttitude('hero')).toBe(left);
  });

  test.each([1, 60])('are forgiven beside a deed, with %d of them', (count) => {
    const { town, attitudes } = village('a', pooled());
    const deed = town.witness(steal, ['a']);
    for (let done = 0; done < count; done++) town.get('a').remember({ ...steal, weight: -2 });
    town.forgive({ actor: 'hero' }, half);
    expect(attitudes()).toEqual([-10 - count]);
    town.retract(deed);
    expect(attitudes()).toEqual([-count]);
  });
});

describe.each([
  { who: 'a member', forgive: (town, filter, share) => town.get('g').forgive(filter, share) },
  { who: 'the town', forgive: (town, filter, share) => town.forgive(filter, share) },
])('when $who forgives a deed', ({ forgive }) => {
  describe.each([
    { kept: 'as a memory', data: undefined, forgets: false },
    { kept: 'that it has evicted', data: { memory: { maxMemories: 1 } }, forgets: true },
    { kept: 'in a pool', data: pooled(), forgets: false },
    { kept: 'in a pool alone', data: { ...pooled(), memory: { maxMemories: 1 } }, forgets: true },
  ])('$kept', ({ data, forgets }) => {
    /** The guard has heard -5 at second hand, and forgiven a share of it. */
    function forgiven(share) {
      const { town, rounds } = village('a-b-g', data);
      const deed = town.witness(steal, ['a']);
      rounds(2);
      if (forgets) town.get('g').remember('talk', 1);
      expect(town.get('g').hasMemory({ deed })).toBe(!forgets);
      forgive(town, { deed }, { share });
      town.restore(throughJson(town));
      return { town, deed, toward: (actor) => town.get('g').getAttitude(actor) };
    }

    test.each([
      { share: 1, left: 0 },
      { share: 0.5, left: -5 },
    ])('a better copy is forgiven by $share too', ({ share, left }) => {
      const { town, toward } = forgiven(share);
      town.tell('a', 'g');
      expect(toward('hero')).toBe(left);
    });

    test('so is a new exaggeration', () => {
      const { town, deed, toward } = forgiven(0.5);
      town.inform(deed, ['g'], { exaggeration: 3 });
      expect(toward('hero')).toBe(-30);
    });

    test('a retraction leaves no goodwill', () => {
      const { town, deed, toward } = forgiven(0.7);
      town.retract(deed);
      expect(toward('hero')).toBe(0);
    });
  });

  test('what it put into a pool shrinks, and nothing else there', () => {
    const { town, attitudes } = village('g', pooled());
    const deed = town.witness(steal, ['g']);
    town.witness({ ...steal, weight: -3 }, ['g']);
    forgive(town, { deed }, half);
    expect(attitudes()).toEqual([-13]);
  });

  test('a new culprit is not forgiven', () => {
    const { town, attitudes } = village('g');
    const deed = town.witness(steal, [{ id: 'g', actor: 'beggar' }]);
    forgive(town, { actor: 'beggar' });
    town.inform(deed, ['g']);
    expect(attitudes()).toEqual([-20]);
  });

  test('sixty good deeds and a retraction later, only the good is left', () => {
    const { town, attitudes } = village('g', pooled());
    const deed = town.witness(steal, ['g']);
    forgive(town, { actor: 'hero' });
    for (let done = 0; done < 60; done++) town.witness({ ...steal, weight: 1 }, ['g']);
    town.retract(deed);
    expect(attitudes()).toEqual([60]);
  });

  test.each([{ deed: 1 }, { actor: 'hero' }, { type: 'steal' }])(
    'that has faded from a faint copy, by %j, the full story is forgiven too, and once',
    (filter) => {
      const { town, world, attitudes } = village('g', { defaults: { fade: { rate: 1 } } });
      const deed = town.witness(steal, []);
      town.inform(deed, ['g'], { from: 'crier', trust: 0.1 });
      world.now = 4;
      forgive(town, filter, half);
      town.inform(deed, ['g']);
      expect(attitudes()).toEqual([-8]);
    },
  );

  test('by an unknown culprit, only the hood is forgiven', () => {
    const { town, attitudes } = village('g');
    const deed = town.witness(steal, [hooded('g')]);
    town.witness(steal, ['g']);
    expect([forgive(town, { actor: null }), town.get('g').getAttitude()]).toEqual([1, -20]);
    town.reveal(deed);
    expect(attitudes()).toEqual([-40]);
  });

  test('that is no longer tracked, its memory is still forgiven', () => {
    const { town, attitudes } = village('g', undefined, { maxDeeds: 1 });
    const deed = town.witness(steal, ['g']);
    town.witness(steal, []);
    expect([forgive(town, { deed }), attitudes()]).toEqual([1, [0]]);
  });

  test.each([
    { filter: { actor: undefined }, Kind: TypeError, text: 'filter.actor' },
    { filter: { actor: 'hero', deed: undefined }, Kind: TypeError, text: 'filter.deed' },
    { filter: { acter: 'hero' }, Kind: TypeError, text: 'acter' },
    { filter: undefined, Kind: TypeError, text: 'filter' },
    { filter: { deed: 1.5 }, Kind: RangeError, text: 'filter.deed' },
    { filter: 'steal', options: { share: 1.1 }, Kind: RangeError, text: 'options.share' },
    { filter: 'steal', options: { share: NaN }, Kind: RangeError, text: 'options.share' },
    { filter: 'steal', options: 0.5, Kind: TypeError, text: 'options' },
  ])(
    '$filter with $options is refused, and forgives nothing',
    ({ filter, options, Kind, text }) => {
      const { town } = village('g');
      town.witness(steal, ['g']);
      const before = town.toJSON();
      expectRefusal(() => forgive(town, filter, options), Kind, text);
      expect(town.toJSON()).toEqual(before);
    },
  );
});

test('a forgiven deed is retold as it happened', () => {
  const { town, attitudes } = village('a-b');
  town.get('a').forgive({ deed: town.witness(steal, ['a']) });
  town.gossip();
  expect(attitudes()).toEqual([0, -10]);
});

describe("a town's pardon", () => {
  /** g and h are guards. Only a, a baker, and g saw the theft. */
  function robbed() {
    const scene = village('a-h g');
    for (const id of ['g', 'h']) scene.town.setFactions(id, ['guards']);
    return { ...scene, deed: scene.town.witness(steal, ['a', 'g']) };
  }
  const byGuards = { faction: 'guards' };

  test.each([
    { filter: { deed: 1 }, left: -14 },
    { filter: { actor: 'hero' }, left: -8 },
    { filter: { type: 'steal' }, left: -2 },
    { filter: 'kill', left: -13 },
    { filter: { target: 'ann' }, left: -11 },
    { filter: { actor: 'hero', type: 'steal' }, left: -10 },
    { filter: { deed: 9 }, left: -15 },
    { filter: { deed: [1, 2, 9] }, left: -12 },
    { filter: { target: null }, left: -4 },
    { filter: { involving: ['ann', 'rival'] }, left: -3 },
    { filter: { actor: [] }, left: -15 },
  ])('of $filter leaves $left, for a witness and for a later listener', ({ filter, left }) => {
    const { town } = village('a b', { defaults: { hearsay: { retention: 1 } } });
    town.witness({ ...steal, weight: -1 }, ['a']);
    town.witness({ ...steal, weight: -2, type: 'kill' }, ['a']);
    town.witness({ ...steal, weight: -4, target: 'ann' }, ['a']);
    town.witness({ ...steal, weight: -8, actor: 'rival' }, ['a']);
    town.forgive(filter);
    town.tell('a', 'b');
    expect(['a', 'b'].map((id) => town.get(id).getAttitude())).toEqual([left, left]);
  });

  test("is only its faction's, and counts their memories", () => {
    const { town, attitudes } = robbed();
    expect([town.forgive({ actor: 'hero' }, byGuards), attitudes()]).toEqual([1, [-20, 0, 0]]);
  });

  test('covers a guard who hears later, but not a later theft', () => {
    const { town } = robbed();
    town.forgive({ actor: 'hero' }, byGuards);
    town.restore(throughJson(town));
    town.gossip();
    const guard = town.get('h');
    expect([guard.size, guard.getAttitude('hero')]).toEqual([1, 0]);
    town.witness(steal, ['h']);
    expect(guard.getAttitude('hero')).toBe(-20);
  });

  test('does not cover a later listener of another faction', () => {
    const { town } = robbed();
    town.forgive({ actor: 'hero' }, byGuards);
    town.add('b');
    town.tell('g', 'b');
    expect(town.get('b').getAttitude('hero')).toBe(-10);
  });

  test.each([
    { name: 'the same pardon', second: { ...byGuards, ...half } },
    { name: "the whole town's", second: half },
  ])('adds up with $name', ({ second }) => {
    const { town } = robbed();
    town.forgive({ actor: 'hero' }, { ...byGuards, ...half });
    town.forgive({ actor: 'hero' }, second);
    town.gossip();
    expect(town.get('h').memories[0].forgiven).toBe(0.75);
  });

  test('covers one who only learns at the trial what another knew', () => {
    const { town, attitudes } = village('g h');
    const deed = town.witness(steal, [hooded('g'), 'h']);
    town.forgive({ actor: 'hero' });
    expect(town.get('g').getAttitude()).toBe(-20);
    town.reveal(deed);
    expect(attitudes()).toEqual([0, 0]);
  });

  describe.each([
    { seen: 'by nobody', witnesses: [] },
    { seen: 'under a hood', witnesses: [hooded('g')] },
    { seen: "as someone else's", witnesses: [framing('g')] },
  ])('of a crime that was seen $seen', ({ witnesses }) => {
    test.each([
      { filter: { actor: 'hero' }, left: -20 },
      { filter: { involving: 'hero' }, left: -20 },
      { filter: { actor: 'hero', deed: 1 }, left: 0 },
      { filter: { type: 'steal' }, left: 0 },
    ])('by $filter leaves $left when the truth comes out', ({ filter, left }) => {
      const { town, attitudes } = village('g');
      const deed = town.witness(steal, witnesses);
      town.forgive(filter);
      town.inform(deed, ['g']);
      expect(attitudes()).toEqual([left]);
    });
  });

  test.each(['hero', 'beggar'])('of the %s reaches the only witness, who is away', (actor) => {
    const { town } = village('g');
    town.witness(steal, [{ id: 'g', actor }]);
    const comeBack = depart(town, 'g');
    town.forgive({ actor });
    expect(comeBack().memories).toMatchObject([{ actor, forgiven: 1 }]);
  });

  test('covers a deed that the actor is only blamed for', () => {
    const { town, attitudes } = village('a-b');
    town.witness(steal, [{ id: 'a', actor: 'beggar' }]);
    town.forgive({ actor: 'beggar' });
    town.gossip();
    expect([town.whoBlames(1, 'beggar'), attitudes('beggar')]).toEqual([
      ['a', 'b'],
      [0, 0],
    ]);
  });

  test('leaves a favour alone', () => {
    const { town, attitudes } = village('a-b', pooled());
    town.witness({ ...steal, weight: 8 }, ['a']);
    town.forgive({ actor: 'hero' });
    town.gossip();
    expect(attitudes()).toEqual([8, 4]);
  });

  test('is refused past 256 for one deed, and then forgives nothing', () => {
    const { town, deed, attitudes } = robbed();
    for (let guild = 0; guild < 256; guild++) town.forgive({ deed }, { faction: `guild ${guild}` });
    expectRefusal(() => town.forgive({ deed }), RangeError, 'the number of pardons');
    expect(attitudes()).toEqual([-20, -20, 0]);
  });
});

describe('a pardon for one suspect', () => {
  test.each([
    { pardoned: 'hero', hero: 0, beggar: -20 },
    { pardoned: 'beggar', hero: -20, beggar: 0 },
  ])(
    'outlasts new evidence against $pardoned, and leaves the other accused',
    ({ pardoned, ...left }) => {
      const { town } = village('a b c d', pooled());
      const deed = town.witness(steal, ['a', framing('b')]);
      town.forgive({ actor: pardoned });
      town.inform(deed, ['a', 'c'], { exaggeration: 2 });
      town.inform(deed, ['b', 'd'], { actor: 'beggar', exaggeration: 2 });
      const mean = (actor) => town.getReputation({ actor });
      // Half of the town holds each story, at twice the weight.
      expect({ hero: mean('hero'), beggar: mean('beggar') }).toEqual(left);
    },
  );

  test.each([
    { blamed: 'the hero', witness: 'a' },
    { blamed: 'the beggar', witness: framing('a') },
  ])('does not cover a deed for which only $blamed was blamed at the time', ({ witness }) => {
    const { town, attitudes } = village('a');
    const deed = town.witness(steal, [witness]);
    town.forgive({ actor: 'monk' });
    town.reveal(deed, { actor: 'monk' });
    expect(attitudes('monk')).toEqual([-20]);
  });

  test("adds up with his own earlier pardon, and not with another's", () => {
    const { town } = village('a b c d');
    town.witness(steal, ['a', framing('b')]);
    for (const actor of ['hero', 'beggar', 'hero']) town.forgive({ actor }, half);
    town.tell('a', 'c');
    town.tell('b', 'd');
    expect(town.get('c').memories).toMatchObject([{ actor: 'hero', forgiven: 0.75 }]);
    expect(town.get('d').memories).toMatchObject([{ actor: 'beggar', forgiven: 0.5 }]);
  });

  test('may be repeated daily for a year, and counts as one', () => {
    const { town, attitudes } = village('a b');
    const deed = town.witness(steal, ['b']);
    for (let day = 0; day < 365; day++) town.forgive({ actor: 'hero' }, { share: 0.01 });
    town.inform(deed, ['a']);
    expect(attitudes()[0]).toBeCloseTo(-20 * 0.99 ** 365, 2);
  });
});

describe('a pardon with exceptions', () => {
  const butVictim = { except: ['v'] };

  test.each([undefined, pooled()])('leaves out a victim who saw it or hears later (%#)', (data) => {
    const { town, attitudes } = village('a-v a-z', data);
    town.witness(steal, ['a', 'v']);
    town.witness(steal, ['a']);
    expect(town.forgive({ actor: 'hero' }, butVictim)).toBe(2);
    town.restore(throughJson(town));
    town.gossip();
    expect(attitudes()).toEqual([0, -30, 0]);
  });

  test("leaves the victim's private grudges alone too", () => {
    const { town, attitudes } = village('a v', pooled());
    for (const id of 'av') town.get(id).remember(steal);
    town.forgive({ actor: 'hero' }, { except: new Set(['v']) });
    expect(attitudes()).toEqual([0, -20]);
  });

  test('goes with a faction', () => {
    const { town, attitudes } = village('a g v');
    for (const id of 'gv') town.setFactions(id, ['guards']);
    const deed = town.witness(steal, []);
    town.forgive({ deed }, { ...butVictim, faction: 'guards' });
    town.inform(deed, town.getMembers());
    expect(attitudes()).toEqual([-20, 0, -20]);
  });

  test('does not take back an earlier pardon, or stand in the way of a later one', () => {
    const { town, attitudes } = village('a v');
    const deed = town.witness(steal, []);
    for (const options of [half, butVictim, half]) town.forgive({ deed }, options);
    town.inform(deed, town.getMembers());
    expect(attitudes()).toEqual([0, -5]);
  });

  test('may name a victim who is away, and who returns with the grudge', () => {
    const { town, attitudes } = village('a v');
    town.witness(steal, ['a', 'v']);
    const returns = [depart(town, 'a'), depart(town, 'v')];
    town.forgive({ actor: 'hero' }, butVictim);
    for (const comeBack of returns) comeBack();
    expect(attitudes()).toEqual([0, -20]);
  });
});

describe('an amnesty', () => {
  test("by the guards leaves a baker's pool alone, and what he learns later", () => {
    const { town, attitudes } = village('b g', pooled());
    town.setFactions('g', ['guards']);
    const deed = town.witness(steal, ['b', 'g']);
    town.forgive('steal', { faction: 'guards' });
    town.reveal(deed, { exaggeration: 2 });
    expect(attitudes()).toEqual([-40, 0]);
  });

  test('takes every matching deed out of a pool', () => {
    const { town, attitudes } = village('a', pooled());
    for (const type of ['steal', 'kill', 'steal']) town.witness({ ...steal, type }, ['a']);
    town.forgive('steal');
    expect(attitudes()).toEqual([-20]);
  });

  test('with a share of 0 leaves the save as it was', () => {
    const { town } = village('a');
    town.witness(steal, ['a']);
    const before = town.toJSON();
    town.forgive('steal', { share: 0 });
    expect(town.toJSON()).toEqual(before);
  });

  test('marks nothing in a later listener who takes no offence', () => {
    const { town } = village('a-b', undefined, { care: (id) => (id === 'b' ? 0 : 1) });
    town.witness({ ...steal, target: 'ann' }, ['a']);
    town.forgive('steal');
    town.gossip();
    expect(town.get('b').memories[0]).not.toHaveProperty('forgiven');
  });

  test.each(['actor', 'type', 'target'])('for an empty %s is refused', (key) => {
    const { town } = village('a');
    expectRefusal(() => town.forgive({ [key]: '' }), RangeError, `filter.${key} must be a string`);
  });
});

describe('a member who forgives by itself', () => {
  test('may forgive a private slight that has no details', () => {
    const npc = village('a').town.get('a');
    npc.remember('insult', -4);
    expect([npc.forgive('insult', half), npc.getAttitude()]).toEqual([1, -2]);
  });

  test('keeps the grudge of a deed whose memory does not match', () => {
    const { town, attitudes } = village('a', pooled());
    const spokenOf = town.witness(steal, ['a']);
    town.witness({ ...steal, weight: -3 }, ['a']);
    town.get('a').markMentioned({ deed: spokenOf });
    town.get('a').forgive({ mentioned: false });
    expect(attitudes()).toEqual([-20]);
  });
});

test('a misspelt type is refused, and pardons nothing', () => {
  const { town } = village('a', { types: { steal: {} } });
  const npc = town.get('a');
  town.witness(steal, ['a']);
  const before = town.toJSON();
  expectRefusal(() => npc.forgive('steel'), RangeError, 'steal');
  expectRefusal(() => town.forgive({ type: 'steel' }), RangeError, 'steal');
  expect(town.toJSON()).toEqual(before);
});
