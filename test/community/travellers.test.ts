import { STARTER_RULES } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { depart, framing, POOLED, theft, village } from './support.js';

describe('a traveller from another town', () => {
  /** Heard of a theft there. One just like it is deed 1 here too. */
  function arriving() {
    const abroad = village('a-t', POOLED).town;
    abroad.witness(theft, ['a']);
    abroad.gossip();
    const { town } = village('x', POOLED);
    const deed = town.witness(theft, []);
    return { town, deed, traveller: town.add('t', { memory: throughJson(abroad.get('t')) }) };
  }

  test('brings its attitude and feelings', () => {
    const { traveller } = arriving();
    expect([traveller.getAttitude('hero'), traveller.getFeeling('fear', 'hero')]).toEqual([-5, 4]);
  });

  test('has private memories that still say who told them, also after a save', () => {
    const { town, traveller } = arriving();
    town.restore(throughJson(town));
    expect(traveller.memories).toStrictEqual([
      { ...theft, id: 1, weight: -5, timestamp: 0, pool: 'regard', hops: 1, toldBy: 'a' },
    ]);
    expect(town.tell('t', 'x')).toEqual([]);
  });

  test('keeps them when a deed of the same id is retracted here', () => {
    const { town, deed, traveller } = arriving();
    town.inform(deed, ['t']);
    town.retract(deed);
    expect(traveller.getAttitude('hero')).toBe(-5);
  });
});

describe.each([
  { under: 'no rules', data: undefined },
  { under: 'a pool', data: POOLED },
])('a traveller who returns, under $under', ({ data }) => {
  /** t saw the theft, or something like it, and has left. The town has been saved since. */
  function away(witness: unknown = 't') {
    const scene = village('a t z', data);
    const { town } = scene;
    const deed = town.witness(theft, ['a', witness]);
    const comeBack = depart(town, 't');
    town.restore(throughJson(town));
    return { ...scene, deed, comeBack };
  }

  test('takes no second copy, and retells the deed', () => {
    const { town, comeBack, attitudes } = away();
    comeBack();
    town.tell('a', 't');
    town.tell('t', 'z');
    expect(attitudes()).toEqual([-10, -10, -5]);
  });

  test.each([
    { by: 'evidence', correct: (town) => town.inform(1, ['t']), hero: -10 },
    { by: 'a reveal', correct: (town) => town.reveal(1), hero: -10 },
    { by: 'a retraction', correct: (town) => town.retract(1), hero: 0 },
  ])('is set right by $by', ({ correct, hero }) => {
    const { town, comeBack } = away(framing('t'));
    const traveller = comeBack();
    town.restore(throughJson(town));
    correct(town);
    expect([traveller.getAttitude('hero'), traveller.getAttitude('beggar')]).toEqual([hero, 0]);
  });

  test('joins in a pardon that it missed, once however often it comes and goes', () => {
    const { town, deed, comeBack, attitudes } = away();
    town.forgive({ deed }, { share: 0.5 });
    comeBack();
    depart(town, 't')();
    expect(attitudes()).toEqual([-5, -5, 0]);
  });

  test.each(['t', framing('t')])('gives up a deed that was retracted while it was away', (seen) => {
    const { town, deed, comeBack } = away(seen);
    town.retract(deed);
    town.restore(throughJson(town));
    const traveller = comeBack();
    expect([traveller.getAttitude(), traveller.size]).toEqual([0, 0]);
    expect([town.getDeed(deed), town.toJSON().retracted]).toEqual([undefined, []]);
  });

  test('gives it up after a stay in another town, and keeps the twin that it saw there', () => {
    const { town } = village('t', data);
    const deed = town.witness(theft, ['t']);
    const abroad = village('x', data).town;
    abroad.add('t', { memory: town.get('t').toJSON() });
    town.remove('t');
    town.retract(deed);
    abroad.witness(theft, ['t']);
    const traveller = town.add('t', { memory: throughJson(abroad.get('t')) });
    expect([traveller.getAttitude('hero'), traveller.size]).toEqual([-10, 1]);
  });

  test.each(['before', 'after'])('gives it up under a new id, merged %s its return', (when) => {
    const { town, deed, comeBack } = away();
    town.retract(deed);
    if (when === 'before') town.mergeActor('t', 'u');
    const traveller = comeBack('u');
    if (when === 'after') town.mergeActor('t', 'u');
    expect(traveller.getAttitude('hero')).toBe(0);
  });

  test('takes up its deeds after a stay in another town', () => {
    const { town } = village('t', data);
    const deed = town.witness(theft, ['t']);
    const abroad = village('x', data).town;
    abroad.add('t', { memory: town.get('t').toJSON() });
    town.remove('t');
    abroad.witness({ ...theft, type: 'attack', weight: -3 }, ['t']);
    const traveller = town.add('t', { memory: throughJson(abroad.get('t')) });
    town.retract(deed);
    expect([traveller.getAttitude('hero'), traveller.size]).toEqual([-3, 1]);
  });

  test('does not hear again what it was made to forget on the road', () => {
    const { town } = village('a t', data);
    town.witness(theft, ['a', 't']);
    const traveller = town.get('t');
    town.remove('t');
    traveller.forgetActor('hero');
    town.add('t', { memory: traveller.toJSON() });
    expect([town.tell('a', 't'), town.get('t').getAttitude()]).toEqual([[], 0]);
  });

  test('with an older save of itself believes what that remembers', () => {
    const { town, rounds, attitudes } = village('a-b-t z', data);
    const deed = town.witness(theft, ['a']);
    rounds(2);
    const memory = town.get('t').toJSON();
    town.inform(deed, ['t'], { actor: 'beggar' });
    town.remove('t');
    town.add('t', { memory });
    town.tell('t', 'z');
    expect(attitudes()).toEqual([-10, -5, -2.5, -1.25]);
    town.tell('a', 't');
    expect(town.get('t').getAttitude()).toBe(-5);
  });

  test('with an older save of what it saw is an eyewitness of that again', () => {
    const { town, deed, comeBack } = away();
    const memory = comeBack().toJSON();
    town.inform(deed, ['t'], { exaggeration: 3 });
    town.remove('t');
    town.add('t', { memory });
    town.tell('t', 'z');
    expect(town.get('z').getAttitude('hero')).toBe(-5);
  });

  test('without its memory is someone new', () => {
    const { town } = away();
    town.add('t');
    town.tell('a', 't');
    expect(town.get('t').getAttitude('hero')).toBe(-5);
  });

  test('hears what it had not', () => {
    const { town, comeBack } = away('a');
    comeBack();
    expect(town.tell('a', 't')).toHaveLength(1);
  });
});

test('a traveller may return to a pardon long after its grudges have faded', () => {
  const { town, world } = village('t', STARTER_RULES);
  for (const type of ['steal', 'steal', 'kill']) town.witness({ type, actor: 'hero' }, ['t']);
  const comeBack = depart(town, 't');
  town.forgive({ actor: 'hero' });
  world.now = 100;
  expect(comeBack().memories).toMatchObject([{ type: 'kill', forgiven: 1 }]);
});

test('a retraction reaches the pool of a traveller who no longer remembers the deed', () => {
  const { town, attitudes } = village('t', POOLED);
  const deed = town.witness(theft, ['t']);
  town.get('t').forget({ deed });
  depart(town, 't')();
  expect(attitudes()).toEqual([-10]);
  town.retract(deed);
  expect(attitudes()).toEqual([0]);
});

test('a retraction while it is away reaches that pool too', () => {
  const { town } = village('t', POOLED);
  const deed = town.witness(theft, ['t']);
  town.get('t').forget({ deed });
  const comeBack = depart(town, 't');
  town.retract(deed);
  const traveller = comeBack();
  expect([traveller.getAttitude('hero'), traveller.getFeeling('fear', 'hero')]).toEqual([0, 0]);
});

test('the last 1,000 retractions wait for a traveller, and those that it never knew take no place', () => {
  const { town } = village('a t', {});
  const deeds = Array.from({ length: 1001 }, () => town.witness(theft, ['t']));
  const comeBack = depart(town, 't');
  for (const deed of [...deeds, town.witness(theft, ['a'])]) town.retract(deed);
  expect(comeBack().memories).toMatchObject([{ id: 1 }]);
});

test.each([
  { others: 999, left: 0 },
  { others: 1000, left: -10 },
])(
  'a retraction leaves $left with a traveller after whom $others have left',
  ({ others, left }) => {
    const { town } = village('t');
    const deed = town.witness(theft, ['t']);
    const comeBack = depart(town, 't');
    town.retract(deed);
    for (let guest = 0; guest < others; guest++) {
      town.add(`${guest}`);
      town.remove(`${guest}`);
    }
    expect(comeBack().getAttitude()).toBe(left);
  },
);

test('a deed waits for the last 10,000 who left with it', () => {
  const { town } = village('a b');
  const deed = town.witness(theft, ['a', 'b']);
  const returns = [depart(town, 'a'), depart(town, 'b')];
  for (let count = 0; count < 9999; count++) {
    town.add(`guest ${count}`);
    town.inform(deed, [`guest ${count}`]);
    town.remove(`guest ${count}`);
  }
  for (const comeBack of returns) comeBack();
  expect(town.whoKnows(deed)).toEqual(['b']);
});
