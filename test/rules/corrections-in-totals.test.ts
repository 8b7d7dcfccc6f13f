// A correction of one deed changes its own part of each total, and no other.
import { describe, expect, test } from 'vitest';
import { POOLED, theft, village } from '../community/support.js';
import { onePool } from './support.js';

describe('an excuse', () => {
  const rules = {
    defaults: { pool: 'regard' },
    types: { attack: { weight: -30 }, steal: {}, help: {} },
    pools: { regard: {} },
    feelings: { anger: {}, trust: {}, fear: { impartial: true } },
  };

  /** The guard sees a theft and an answer, and learns only later of the blow that provoked it. */
  function excusing(answer) {
    const { town } = village('g', rules);
    const blow = town.witness({ type: 'attack', actor: 'thug', target: 'hero' }, []);
    town.witness({ ...theft, feelings: { anger: 1 } }, ['g']);
    town.witness({ ...answer, actor: 'hero', target: 'thug', provokedBy: blow }, ['g']);
    town.inform(blow, ['g']);
    const guard = town.get('g');
    const feelings = ['anger', 'trust', 'fear'].map((name) => guard.getFeeling(name, 'hero'));
    return [guard.getAttitude('hero'), ...feelings];
  }

  test('comes off its own deed, and off each feeling that is not impartial', () => {
    const feelings = { anger: 20, trust: -5, fear: 7 };
    expect(excusing({ type: 'attack', feelings })).toEqual([-10, 1, 0, 7]);
  });

  test('leaves a favour whole', () => {
    expect(excusing({ type: 'help', weight: 6 })).toEqual([-4, 1, 0, 0]);
  });
});

describe('a better copy of a deed that was half forgiven', () => {
  test('keeps what the pardon took off under a limit', () => {
    const { town, attitudes } = village('g', onePool({ min: -20 }));
    const deed = town.witness({ ...theft, weight: -80 }, []);
    town.inform(deed, ['g'], { from: 'crier', trust: 0.99 });
    town.forgive({ deed }, { share: 0.5 });
    expect(attitudes()).toEqual([-10]);
    town.inform(deed, ['g']);
    expect(attitudes()[0]).toBeCloseTo(-10 / 0.99, 5);
  });

  test('brings its feelings in full, also those below 0', () => {
    const { town } = village('g', { ...POOLED, feelings: { fear: {}, trust: {} } });
    const deed = town.witness({ ...theft, feelings: { trust: -6 } }, []);
    town.inform(deed, ['g'], { from: 'crier', trust: 0.5 });
    town.forgive({ deed }, { share: 0.5 });
    town.inform(deed, ['g']);
    const guard = town.get('g');
    expect([guard.getAttitude(), guard.getFeeling('trust')]).toEqual([-5, -6]);
  });

  test('is not forgiven in the pool of another culprit', () => {
    const { town, attitudes } = village('g', onePool());
    const deed = town.witness(theft, [{ id: 'g', actor: 'beggar' }]);
    town.forgive({ actor: 'beggar' }, { share: 0.5 });
    town.inform(deed, ['g']);
    expect([attitudes(), attitudes('beggar')]).toEqual([[-10], [0]]);
  });
});

test('a better copy takes the time of its own first copy, not that of an earlier deed', () => {
  const totalAfter = (trust) => {
    const { town, world, attitudes } = village('g', onePool({ max: 10, fade: { rate: 1 } }));
    town.witness({ ...theft, weight: 10 }, ['g']);
    world.now = 5;
    const deed = town.witness({ ...theft, weight: 4 }, []);
    town.inform(deed, ['g'], { from: 'crier', trust });
    world.now = 6;
    town.witness({ ...theft, weight: -2 }, ['g']);
    town.inform(deed, ['g']);
    return attitudes()[0];
  };
  expect([1, 0.25].map(totalAfter)).toEqual([6, 6]);
});

test('a private offence is forgiven without those of deeds that are no longer tracked', () => {
  const { town, attitudes } = village('g', onePool(), { maxDeeds: 1 });
  town.witness(theft, ['g']);
  town.witness({ ...theft, actor: 'rival' }, []);
  town.get('g').remember({ type: 'attack', weight: -3, actor: 'hero' });
  town.get('g').forgive('attack');
  expect(attitudes()).toEqual([-10]);
});
