import { Community } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';

/** Ann saw a hood. Bob was told a lie, and Cat the truth. Then the court speaks. */
function townAfterTrial() {
  const town = new Community();
  for (const id of ['ann', 'bob', 'cat']) town.add(id);
  const theft = town.witness({ type: 'steal', weight: -20, actor: 'player' }, [
    { id: 'ann', actor: null },
  ]);
  town.inform(theft, ['bob'], { actor: 'beggar', from: 'liar', trust: 0.5 });
  town.inform(theft, ['cat'], { from: 'friend' });
  town.reveal(theft, { from: 'court' });
  return town;
}

test('a corrected rumour names who corrected it, and keeps its weight and hops', () => {
  const [memory] = townAfterTrial().get('bob').memories;
  expect(memory).toMatchObject({ actor: 'player', toldBy: 'court', weight: -10, hops: 1 });
});

test('a rumour that was right keeps its teller', () => {
  expect(townAfterTrial().get('cat').memories[0].toldBy).toBe('friend');
});

test('a witness stays a witness', () => {
  const [memory] = townAfterTrial().get('ann').memories;
  expect(memory).toMatchObject({ actor: 'player', hops: 0 });
  expect(memory).not.toHaveProperty('toldBy');
});

test('the new teller is saved', () => {
  const loaded = Community.fromJSON(throughJson(townAfterTrial()));
  expect(loaded.get('bob').memories[0].toldBy).toBe('court');
});

test('an empty name and a trust are refused', () => {
  const town = townAfterTrial();
  expect(() => town.reveal(1, { from: '' })).toThrow('belief.from');
  expect(() => town.reveal(1, { from: 'court', trust: 1 })).toThrow('trust');
});
