// A traveller's save may be from another town, or from another moment than the one at which it left.
import { describe, expect, test } from 'vitest';
import { depart, POOLED, theft, village } from './support.js';

describe('a traveller who left with deed 1, and brings a deed 1 of another town,', () => {
  function returning(foreign, { isRemembered = true } = {}) {
    const { town } = village('t', POOLED);
    const abroad = village('t', POOLED).town;
    town.witness(theft, ['t']);
    town.remove('t');
    abroad.witness({ ...theft, ...foreign }, ['t']);
    if (!isRemembered) abroad.get('t').forget({ deed: 1 });
    const traveller = town.add('t', { memory: abroad.get('t').toJSON() });
    town.retract(1);
    return traveller.getAttitude();
  }

  test.each([{ type: 'attack' }, { timestamp: -1 }])('keeps it if it differs by %j', (foreign) => {
    expect(returning(foreign)).toBe(-10);
  });

  test("keeps what it put into another actor's pool", () => {
    expect(returning({ actor: 'rival' }, { isRemembered: false })).toBe(-10);
  });
});

test('a rumour that was forgotten on the road does not come back as a better copy', () => {
  const { town, rounds } = village('a-b-t');
  town.witness(theft, ['a']);
  rounds(2);
  const traveller = town.get('t');
  town.remove('t');
  traveller.forgetActor('hero');
  town.add('t', { memory: traveller.toJSON() });
  expect(town.tell('a', 't')).toEqual([]);
});

describe('a traveller with an older save', () => {
  const rules = { defaults: { hearsay: { retention: 1, lossPerHop: 1 } } };

  test.each([
    { path: ['a', 'b', 't'], trust: 0.5, heard: -3, weaker: 0.3, stronger: 0.5 },
    { path: ['a', 't'], trust: 0.5, heard: -4, weaker: 0.45, stronger: 0.55 },
  ])(
    'holds a rumour of $heard as firmly as it did then',
    ({ path, trust, heard, weaker, stronger }) => {
      const { town } = village('a b t', rules);
      const deed = town.witness(theft, ['a']);
      town.connect(path.at(-2), 't', trust);
      path.slice(1).forEach((listener, at) => town.tell(path[at], listener));
      const memory = town.get('t').toJSON();
      town.inform(deed, ['t'], { from: 'judge' });
      town.remove('t');
      const traveller = town.add('t', { memory });
      const after = (told) => {
        town.inform(deed, ['t'], { from: 'crier', trust: told });
        return traveller.getAttitude();
      };
      expect(after(weaker)).toBe(heard);
      town.reveal(deed, { actor: 'beggar' });
      expect(traveller.getAttitude('beggar')).toBe(heard);
      town.reveal(deed);
      expect(after(stronger)).toBe(1 - 10 * stronger);
    },
  );
});

test('a traveller keeps its own opinion of a rumour, for a better copy to build on', () => {
  const member = () => ({ appraise: ({ weight }) => 3 * weight });
  const { town } = village('t', undefined, { member });
  const deed = town.witness(theft, []);
  town.inform(deed, ['t'], { from: 'crier', trust: 0.1 });
  const traveller = depart(town, 't')();
  town.inform(deed, ['t'], { from: 'crier', trust: 0.2 });
  expect(traveller.getAttitude()).toBe(-6);
});

describe.each([true, false])('in a pool, where the deed is remembered: %s,', (isRemembered) => {
  test('a pardon before leaving and one while away add up as for those who stayed', () => {
    const { town, attitudes } = village('a t', POOLED);
    const deed = town.witness(theft, ['a', 't']);
    town.forgive({ deed }, { share: 0.2 });
    if (!isRemembered) town.get('t').forget({ deed });
    const comeBack = depart(town, 't');
    town.forgive({ deed }, { share: 0.5 });
    comeBack();
    depart(town, 't')();
    expect(attitudes()).toEqual([-4, -4]);
  });
});

test('one who was excepted from a pardon still is under a new id, and nobody else', () => {
  const { town, attitudes } = village('a b c t');
  const deed = town.witness(theft, ['a']);
  town.forgive({ deed }, { except: ['b', 't'] });
  depart(town, 't')('u');
  town.mergeActor('t', 'u');
  town.inform(deed, ['b', 'c', 'u']);
  expect(attitudes()).toEqual([0, -10, 0, -10]);
});

test("a merge of two strangers moves no suspect's pardon", () => {
  const { town, attitudes } = village('a b');
  const deed = town.witness(theft, ['a']);
  town.forgive({ actor: 'hero' });
  town.mergeActor('fox', 'beggar');
  town.inform(deed, ['b']);
  expect(attitudes()).toEqual([0, 0]);
});

test.each([
  { pardoned: 'hero', blamed: 'fox' },
  { pardoned: 'fox', blamed: 'hero' },
])(
  'a pardon of the $pardoned among others reaches one who blamed the $blamed, once they are one',
  ({ pardoned, blamed }) => {
    const { town, attitudes } = village('a b c');
    const suspects = [pardoned, blamed, 'beggar'];
    town.witness(
      theft,
      suspects.map((actor, at) => ({ id: 'abc'[at], actor })),
    );
    town.forgive({ actor: [pardoned, 'beggar'] });
    expect(attitudes('beggar')).toEqual([0, 0, 0]);
    town.mergeActor('fox', 'hero');
    expect(attitudes()).toEqual([0, 0, 0]);
  },
);

test('a traveller who is merged after its return counts a deed that it has had again only once more', () => {
  const { town, attitudes } = village('t');
  const deed = town.witness(theft, ['t']);
  depart(town, 't')('u');
  town.inform(deed, ['u']);
  town.mergeActor('t', 'u');
  town.retract(deed);
  expect([attitudes(), town.get('u').memories[0].deed]).toEqual([[-10], undefined]);
});

test("a merge after a traveller's return leaves its other deeds in its pools retractable", () => {
  const { town, attitudes } = village('t', POOLED);
  town.witness(theft, ['t']);
  depart(town, 't')('u');
  const later = town.witness({ ...theft, weight: -3 }, ['u']);
  town.get('u').forget({ deed: later });
  town.mergeActor('t', 'u');
  town.retract(later);
  expect(attitudes()).toEqual([-10]);
});
