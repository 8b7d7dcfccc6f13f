import { describe, expect, test } from 'vitest';
import { countWork } from '../support/count-work.js';
import { theft, village } from './support.js';

const workOfRound = (town) => countWork(() => town.gossip());

describe('a round reads no memory', () => {
  test('once a rumour has gone as far as it may', () => {
    const { town, rounds } = village('a-b-c', { defaults: { hearsay: { maxHops: 1 } } });
    town.witness(theft, ['a']);
    expect([rounds(1), workOfRound(town)]).toEqual([[1], 0]);
  });

  test('once the only listener has had no room for the news', () => {
    const member = () => ({ maxMemories: 1, evict: 'weakest' });
    const { town, rounds } = village('a-b', undefined, { member });
    town.get('b').remember('kill', -50);
    town.witness(theft, ['a']);
    expect([rounds(1), workOfRound(town)]).toEqual([[0], 0]);
  });

  test('once only the culprit is left to tell', () => {
    const { town, rounds } = village('a-b');
    town.witness({ ...theft, actor: 'b' }, ['a']);
    expect([rounds(1), workOfRound(town)]).toEqual([[0], 0]);
  });

  test('after a change of faction that the rules take no notice of', () => {
    const { town, rounds } = village('a-b');
    town.witness(theft, ['a']);
    rounds(2);
    town.setFactions('b', ['guards']);
    expect(workOfRound(town)).toBe(0);
  });

  test('in a tavern where all has been told', () => {
    const { town, rounds } = village('a-b');
    town.witness(theft, ['a']);
    rounds(2);
    expect(countWork(() => town.gossipFrom(['a', 'b']))).toBe(0);
  });

  test.each([
    { clock: 'stands at the moment when it ran out', first: 2, next: 2 },
    { clock: 'slips back long after it ran out', first: 9, next: 8 },
  ])('of a deed when the clock $clock', ({ first, next }) => {
    const { town, world } = village('a-b', { defaults: { fade: { duration: 2 } } });
    town.witness(theft, ['a']);
    world.now = first;
    town.gossip();
    world.now = next;
    expect(workOfRound(town)).toBe(0);
  });
});

test('one piece of news costs the same, however much else its listener remembers', () => {
  const workWith = (memories) => {
    const { town } = village('a-b', undefined, { member: () => ({ maxMemories: 500 }) });
    for (let count = 0; count < memories; count++) town.get('b').remember('talk', 1);
    // The first rumour may make the listener's memory grow.
    town.witness(theft, ['a']);
    town.gossip();
    town.gossip();
    town.witness(theft, ['a']);
    return workOfRound(town);
  };
  expect(workWith(400)).toBe(workWith(40));
});

describe('a clock that goes back', () => {
  const freshForADay = { defaults: { hearsay: { maxAge: 1 } } };
  const deedsOf = (tellings) => tellings.map(({ deed }) => deed);

  /** Each witness saw a theft on its day. By day 20, when they first meet anyone, all are stale. */
  function stale(map, sightings, data: object = freshForADay) {
    const { town, world } = village(map, data);
    const deeds = sightings.map(({ witness, day }) => {
      world.now = day;
      return town.witness(theft, [witness]);
    });
    world.now = 20;
    expect(town.gossip()).toEqual([]);
    return { town, world, deeds };
  }
  const [early, late] = [
    { witness: 'a', day: 0 },
    { witness: 'c', day: 10 },
  ];

  test("revives those of a teller's deeds that are fresh again", () => {
    const { town, world, deeds } = stale('a-b', [early, { ...late, witness: 'a' }]);
    world.now = 10.5;
    expect(deedsOf(town.gossip())).toEqual([deeds[1]]);
  });

  test('in two steps revives one teller, and then the other', () => {
    const { town, world, deeds } = stale('a-b c-d', [early, late]);
    world.now = 10.5;
    expect(deedsOf(town.gossip())).toEqual([deeds[1]]);
    world.now = 0.5;
    expect(deedsOf(town.gossip())).toEqual([deeds[0]]);
  });

  test('to the very moment of a deed revives what is told only on the spot', () => {
    const { town, world, deeds } = stale('c-d', [late], { defaults: { hearsay: { maxAge: 0 } } });
    world.now = late.day;
    expect(deedsOf(town.gossip())).toEqual(deeds);
  });

  test('costs nothing for tellers whose deeds are still too old', () => {
    const workWith = (sightings) => {
      const { town, world } = stale('a-b c-d', sightings);
      world.now = 10.5;
      return workOfRound(town);
    };
    expect(workWith([early, late])).toBe(workWith([late]));
  });
});
