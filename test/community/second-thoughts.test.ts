// What a member makes of a deed when it has already had a word of it, or too little to believe.
import { describe, expect, test, vi } from 'vitest';
import { throughJson } from '../support/saves.js';
import { framing, POOLED, theft, village } from './support.js';

describe('one who heard too little to believe', () => {
  function faintly(more?) {
    const scene = village('a g', { defaults: { hearsay: { lossPerHop: 5 } } }, more);
    const blow = scene.town.witness({ type: 'attack', weight: -10, actor: 'thug' }, []);
    scene.town.inform(blow, ['g'], { from: 'crier', trust: 0.1 });
    return { ...scene, blow };
  }

  test('excuses nothing by it', () => {
    const { town, blow, attitudes } = faintly();
    town.witness({ ...theft, target: 'thug', provokedBy: blow }, ['g']);
    expect(attitudes()).toEqual([0, -10]);
  });

  test('is no suspicion for a pardon to go by', () => {
    const { town, blow, attitudes } = faintly();
    town.forgive({ actor: 'thug' });
    town.inform(blow, ['a']);
    expect(attitudes('thug')).toEqual([-10, 0]);
  });

  test('keeps no note of it when it leaves', () => {
    const { town } = faintly();
    town.remove('g');
    expect(town.toJSON().deeds[0].departed).toBeUndefined();
  });
});

describe('one who was told only who began it', () => {
  /** `w` saw both blows, and has told `g` of the second. `f` blames the first on the beggar. */
  function aside(more?) {
    const scene = village('f g w', undefined, more);
    const { town } = scene;
    const attack = { type: 'attack', weight: -40, actor: 'thug', target: 'hero' };
    const blow = town.witness(attack, ['w', framing('f')]);
    const answer = town.witness({ ...theft, target: 'thug', provokedBy: blow }, ['w']);
    town.tellDeed('w', 'g', answer);
    const grudges = () =>
      ['thug', 'beggar', 'hero'].map((actor) => town.get('g').getAttitude(actor));
    return { ...scene, blow, answer, grudges };
  }

  test('keeps to that culprit when a weaker rumour brings the deed itself', () => {
    const { town, blow, grudges } = aside();
    town.inform(blow, ['g'], { from: 'crier', actor: 'beggar', trust: 0.25 });
    expect(grudges()).toEqual([-20, 0, 0]);
  });

  test('takes a weaker rumour of the same culprit at its own strength', () => {
    const { town, blow, grudges } = aside();
    town.inform(blow, ['g'], { from: 'crier', trust: 0.25 });
    expect(grudges()).toEqual([-10, 0, 0]);
  });

  test('is not swayed by a rival who is just as credible', () => {
    const { town, blow, grudges } = aside();
    town.tellDeed('f', 'g', blow);
    expect(grudges()).toEqual([-20, 0, 0]);
  });

  test('is asked how much it cares once it has the deed itself', () => {
    const { town, blow, grudges } = aside({ care: (id, target) => (target === 'hero' ? 2 : 1) });
    town.inform(blow, ['g']);
    expect(grudges()).toEqual([-80, 0, 0]);
  });
});

test('a rumour from the game that is weaker than what was seen is not put to appraise', () => {
  const appraise = vi.fn(({ weight }) => weight);
  const { town } = village('g', undefined, { member: () => ({ appraise }) });
  const deed = town.witness(theft, ['g']);
  town.inform(deed, ['g'], { from: 'crier', actor: 'beggar', trust: 0.5 });
  expect([appraise.mock.calls.length, town.whoBlames(deed, 'hero')]).toEqual([1, ['g']]);
});

test('a reveal keeps the teller of a rumour that was right, and names its own for one that was not', () => {
  const { town } = village('a b');
  const deed = town.witness(theft, []);
  town.inform(deed, ['a'], { from: 'crier' });
  town.inform(deed, ['b'], { from: 'crier', actor: 'beggar' });
  town.reveal(deed, { from: 'judge' });
  expect(['a', 'b'].map((id) => town.get(id).memories[0].toldBy)).toEqual(['crier', 'judge']);
});

test('a reveal brings back a weak rumour that has faded, where the best copy would not have', () => {
  const { town, world, attitudes } = village('g', { defaults: { fade: { rate: 1 } } });
  const deed = town.witness(theft, [{ id: 'g', actor: null }]);
  town.inform(deed, ['g'], { from: 'crier', trust: 0.2 });
  world.now = 4;
  town.reveal(deed);
  expect(attitudes()).toEqual([-6]);
});

test('two witnesses who give a deed one weight still feel it by their own care', () => {
  const rules = { defaults: { feelings: { anger: 8 } }, feelings: { anger: {} } };
  const options = { care: (id) => (id === 'a' ? 1 : 2), member: () => ({ appraise: () => -5 }) };
  const { town } = village('a b', rules, options);
  const deed = town.witness({ ...theft, target: 'cat' }, ['a', 'b']);
  town.reveal(deed, { actor: 'beggar' });
  expect(['a', 'b'].map((id) => town.get(id).getFeeling('anger', 'beggar'))).toEqual([8, 16]);
});

test('what a quota cut for one witness is not cut for the next, also after a save', () => {
  const rules = { defaults: { quotas: ['daily'] }, quotas: { daily: { period: 1, gain: 10 } } };
  const { town, attitudes } = village('a b', rules);
  const gift = { type: 'gift', weight: 8, actor: 'hero' };
  town.witness(gift, ['a']);
  const deed = town.witness(gift, ['a', 'b']);
  town.restore(throughJson(town));
  town.reveal(deed, { exaggeration: 1.125 });
  expect(attitudes()).toEqual([10, 9]);
});

test('an answer still loses its excuse after another answer to that cause is retracted', () => {
  const { town, attitudes } = village('g');
  const blow = town.witness({ type: 'attack', actor: 'thug', target: 'hero' }, ['g']);
  const answer = () => town.witness({ ...theft, target: 'thug', provokedBy: blow }, ['g']);
  const [first] = [answer(), answer()];
  town.retract(first);
  town.retract(blow);
  expect(attitudes()).toEqual([-10]);
});

test('a pardon by type reaches several deeds in a pool that are no longer remembered', () => {
  const { town, attitudes } = village('g', POOLED);
  for (const type of ['steal', 'steal', 'attack']) town.witness({ ...theft, type }, ['g']);
  town.get('g').forget({ actor: 'hero' });
  town.forgive('steal');
  expect(attitudes()).toEqual([-10]);
});

test.each([
  { total: 'pool', rules: { defaults: { pool: 'regard' }, pools: { regard: {} } } },
  { total: 'feeling', rules: { defaults: { feelings: { fear: 1 } }, feelings: { fear: {} } } },
])('a $total keeps no note of deeds that are no longer tracked', ({ rules }) => {
  const { town } = village('g', rules, { maxDeeds: 2, member: () => ({ maxMemories: 2 }) });
  for (let deed = 0; deed < 200; deed++) town.witness(theft, ['g']);
  const [{ writes }] = town.get('g').toJSON().accounts[0].totals;
  // A write is four numbers.
  expect(writes.length / 4).toBeLessThan(20);
});

test('an offence that was learnt of and forgotten is let go, and one that was only ignored is not', () => {
  const member = (id) => (id === 'i' ? { appraise: () => null } : {});
  const { town } = village('g i', undefined, { member });
  const deeds = ['g', 'i'].map((id) => town.witness(theft, [id]));
  town.get('g').forgetActor('hero');
  for (let chat = 0; chat < 1005; chat++) town.witness({ type: 'talk' }, []);
  expect(deeds.map((deed) => town.getDeed(deed) !== undefined)).toEqual([false, true]);
});
