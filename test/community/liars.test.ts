import { describe, expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { depart, hooded, theft, village } from './support.js';

describe('a member who plants a rumour', () => {
  /** `l` tells `b` that the beggar did it, and `b` and `c` both talk to `l`. */
  function planted(witnesses = []) {
    const scene = village('l-b-c-l w');
    const deed = scene.town.witness(theft, witnesses);
    scene.town.inform(deed, ['b'], { from: 'l', actor: 'beggar' });
    return { ...scene, deed };
  }

  test.each([
    { knows: 'nothing', witnesses: [] },
    { knows: 'of a hood', witnesses: [hooded('l')] },
  ])('and knows $knows is not taken in when it comes round, also after a save', ({ witnesses }) => {
    const { town, deed, rounds } = planted(witnesses);
    rounds(1);
    town.restore(throughJson(town));
    rounds(5);
    expect(town.whoBlames(deed, 'beggar')).toEqual(['b', 'c']);
  });

  test('still takes the word of a witness', () => {
    const { town, deed, rounds } = planted([{ id: 'w', actor: 'beggar' }]);
    rounds(5);
    town.tell('w', 'l');
    expect(town.whoBlames(deed, 'beggar')).toContain('l');
  });

  test('hears it as anyone would once the town has revealed it', () => {
    const { town, deed } = planted();
    town.reveal(deed, { actor: 'beggar' });
    expect(town.tell('b', 'l')).toHaveLength(1);
  });

  test('takes it in if the game lists it among the informed', () => {
    const { town, deed } = planted();
    town.inform(deed, ['l'], { from: 'l' });
    expect(town.whoKnows(deed)).toEqual(['b', 'l']);
  });

  test('is not taken in under a new name', () => {
    const { town } = planted();
    depart(town, 'l')('m');
    town.mergeActor('l', 'm');
    expect(town.tell('b', 'm')).toEqual([]);
  });

  test('does not excuse an answer on the strength of its own lie', () => {
    const { town, deed } = planted();
    const answer = { type: 'kill', weight: -80, actor: 'monk', target: 'beggar', provokedBy: deed };
    town.witness(answer, ['b', 'l']);
    town.tell('b', 'l');
    expect(['b', 'l'].map((id) => town.get(id).getAttitude('monk'))).toEqual([0, -80]);
  });
});
