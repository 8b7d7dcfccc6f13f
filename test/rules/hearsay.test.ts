import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';

const by = (type) => ({ type, actor: 'hero' });

describe('hearsay.maxAge', () => {
  const rules = { defaults: { weight: -20, hearsay: { maxAge: 1 } } };

  test.each([
    { hour: 31, heard: -10 },
    { hour: 32, heard: 0 },
  ])('of a day: a deed of hour 7 is heard as $heard at hour $hour', ({ hour, heard }) => {
    const { town, world, attitudes } = village('a-b', rules);
    world.now = 7 / 24;
    town.witness(by('steal'), ['a']);
    world.now = hour / 24;
    town.gossip();
    expect(attitudes()).toEqual([-20, heard]);
  });

  test('a clock that goes back makes the deed news again', () => {
    const { town, world, rounds } = village('a-b', rules);
    town.witness(by('steal'), ['a']);
    const takenAt = (time) => ((world.now = time), rounds(1)[0]);
    expect([5, 4, 0.5].map(takenAt)).toEqual([0, 0, 1]);
  });
});

describe('a barman who appraises all at 0', () => {
  function afterGossip(hearsay, appraisal = 0, map = 'a-b-c') {
    const member = (id) => (id === 'b' ? { appraise: () => appraisal } : {});
    const scene = village(map, { defaults: { weight: -80, hearsay } }, { member });
    scene.town.witness(by('kill'), ['a']);
    scene.rounds(3);
    return scene;
  }

  test('passes a kill on with passOn', () => {
    expect(afterGossip({ passOn: true }).attitudes()).toEqual([-80, 0, -20]);
  });

  test('stops it without', () => expect(afterGossip({}).attitudes()).toEqual([-80, 0, 0]));

  test('stops it if he ignores it instead', () => {
    expect(afterGossip({ passOn: true }, null).attitudes()).toEqual([-80, 0, 0]);
  });

  test('does not remember it from further than the deed itself would carry', () => {
    const { town } = afterGossip({ passOn: true, retention: 1, lossPerHop: 40 }, 0, 'a-c-b');
    expect(town.whoKnows(1)).toEqual(['a', 'c']);
  });

  test('forgets it when the deed itself would have run out', () => {
    const defaults = { weight: -80, fade: { rate: 10 }, hearsay: { passOn: true } };
    const member = (id) => (id === 'b' ? { appraise: () => 0 } : {});
    const { town, world } = village('a-b', { defaults }, { member });
    town.witness(by('kill'), ['a']);
    town.gossip();
    const sizeOn = (day) => ((world.now = day), town.get('b').size);
    expect([3, 4].map(sizeOn)).toEqual([1, 0]);
  });
});

test('news that has faded to nothing is not taken, and so evicts nothing', () => {
  const types = { insult: { weight: -4, fade: { halfLife: 2 } }, kill: { weight: -80 }, talk: {} };
  const { town, world } = village('a b', { types }, { member: () => ({ maxMemories: 20 }) });
  const listener = town.get('b');
  town.witness({ type: 'insult', actor: 'hero' }, ['a']);
  listener.remember('kill');
  world.now = 200;
  for (let talks = 0; talks < 19; talks++) listener.remember('talk');
  expect(town.tell('a', 'b')).toEqual([]);
  expect(listener.hasMemory('kill')).toBe(true);
});

test('news that brings only a feeling is remembered', () => {
  const { town } = village('a b', { defaults: { fade: { halfLife: 1 } }, feelings: { awe: {} } });
  town.witness({ type: 'arrive', actor: 'hero', feelings: { awe: 8 } }, ['a']);
  town.tell('a', 'b');
  expect(town.get('b').hasMemory('arrive')).toBe(true);
});

test.each([
  { day: 3, isTaken: true },
  { day: 4, isTaken: false },
])(
  'on day $day, news of which only a fading feeling is left is taken: $isTaken',
  ({ day, isTaken }) => {
    const { town, world } = village('a b', {
      defaults: { fade: { duration: 1 }, feelings: { fear: 8 } },
      feelings: { fear: { fade: { rate: 1 } } },
    });
    const deed = town.witness({ type: 'attack', actor: 'hero' }, []);
    world.now = day;
    town.inform(deed, ['b'], { from: 'crier', trust: 0.5 });
    // Only a story that it took in can be made to blame another.
    town.reveal(deed, { actor: 'beggar', exaggeration: 10 });
    expect(town.get('b').getFeeling('fear', 'beggar') > 0).toBe(isTaken);
  },
);
