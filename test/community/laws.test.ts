import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { throughLossyStore } from '../support/lossy-store.js';
import { throughJson } from '../support/saves.js';
import { CULPRITS, FEELINGS, fewerRuns, RandomTown } from './random-town.js';
import { settings, steps, STRANGER, TYPES } from './random-town.js';

const holds = (...parts) => fc.assert(fc.property(...parts), fewerRuns());

/** Every deed stays tracked, and nothing private touches a culprit. */
const TRACEABLE = { maxDeeds: 10_000, hasStranger: true };

/** A member's attitude, or a feeling, toward each culprit and toward an unknown one. Zeros are left out. */
function regards(npc, feeling?) {
  const read = (actor) =>
    feeling ? npc.getFeeling(feeling, { actor }) : npc.getAttitude({ actor });
  const named = CULPRITS.map((actor) => [actor, read(actor)]);
  const unknown = named.reduce((rest, [, value]) => rest - value, read(undefined) - read(STRANGER));
  // Each of the six readings behind it was rounded to a millionth.
  if (Math.abs(unknown) > 4e-6) named.push(['unknown', unknown]);
  return Object.fromEntries(named.filter(([, value]) => value !== 0));
}

/** A copy of the town in which only one deed is left. */
function withOnly(world, kept) {
  const town = world.copy();
  for (const deed of world.deeds) if (deed !== kept) town.retract(deed);
  return town;
}

describe('a member counts one belief about a deed, once', () => {
  test('it never has two memories of a deed', () => {
    holds(settings(), steps(), (settings, steps) => {
      const world = new RandomTown(settings);
      for (const step of steps) {
        world.play(step);
        for (const id of world.town.getMembers()) {
          const deeds = world.town.get(id).memories.flatMap(({ deed }) => deed ?? []);
          expect(new Set(deeds).size).toBe(deeds.length);
        }
      }
    });
  });

  test('a deed moves it toward one culprit only, the one that it remembers', () => {
    holds(settings(TRACEABLE), steps(), (settings, steps) => {
      const world = new RandomTown(settings).playAll(steps);
      for (const deed of world.deeds.slice(-4)) {
        const town = withOnly(world, deed);
        for (const npc of world.natives().map((id) => town.get(id))) {
          const blamed = new Set([
            ...[undefined, ...FEELINGS].flatMap((feeling) => Object.keys(regards(npc, feeling))),
            ...npc.memories.filter((memory) => memory.deed).map(({ actor }) => actor ?? 'unknown'),
          ]);
          expect(blamed.size).toBeLessThanOrEqual(1);
        }
      }
    });
  });

  test('where nothing fades, its totals hold just what its memory says', () => {
    const undisturbed = steps('forgetActor', 'resetTotal');
    holds(settings({ ...TRACEABLE, maxActors: 1000 }), undisturbed, (settings, steps) => {
      const world = new RandomTown(settings).playAll(steps);
      const lasting = (deed) => ['kill', 'debt'].includes(world.town.getDeed(deed)?.type);
      for (const deed of world.deeds.filter(lasting).slice(-4)) {
        const town = withOnly(world, deed);
        for (const npc of world.natives().map((id) => town.get(id))) {
          const memory = npc.toJSON().memories.find((memory) => memory.deed);
          if (!memory) continue;
          const { type, actor = 'unknown', weight, credence, exaggeration = 1 } = memory;
          const awe = (TYPES[type].feelings?.awe ?? 0) * exaggeration * credence;
          expect(regards(npc)[actor] ?? 0).toBeCloseTo(weight * (1 - (memory.forgiven ?? 0)), 4);
          expect(regards(npc, 'awe')[actor] ?? 0).toBeCloseTo(awe, 4);
        }
      }
    });
  });
});

describe('gossip comes to rest', () => {
  test.each([
    { name: 'whatever retell returns', fixed: { hasRetell: true }, between: [] },
    { name: 'without retell', fixed: { hasRetell: false }, between: [] },
    { name: 'with a load after every round', fixed: {}, between: [{ kind: 'reload' }] },
  ])('$name', ({ fixed, between }) => {
    holds(settings(fixed), steps('spree'), (settings, steps) => {
      const world = new RandomTown(settings).playAll(steps);
      let quietRounds = 0;
      for (let round = 0; round < 500 && quietRounds < 15; round++) {
        quietRounds = world.playAll(between).town.gossip().length > 0 ? 0 : quietRounds + 1;
      }
      expect(quietRounds).toBe(15);
    });
  });
});

test('retracting every deed leaves no attitude, feeling or memory behind', () => {
  holds(settings(TRACEABLE), steps(), fc.boolean(), (settings, steps, isNewestFirst) => {
    const world = new RandomTown(settings).playAll(steps);
    const { town, deeds } = world;
    for (const deed of isNewestFirst ? deeds.toReversed() : deeds) town.retract(deed);
    for (const npc of world.natives().map((id) => town.get(id))) {
      for (const feeling of [undefined, ...FEELINGS]) expect(regards(npc, feeling)).toEqual({});
      expect(npc.memories.filter(({ actor }) => actor !== STRANGER)).toEqual([]);
    }
  });
});

describe('what is forgiven does not come back', () => {
  const grudges = (npc) => Object.entries(regards(npc)).filter(([, value]) => value < 0);

  test('after the town forgives every deed, nobody bears a grudge again', () => {
    holds(settings(TRACEABLE), steps(), steps('witness', 'spree'), (settings, before, after) => {
      const world = new RandomTown(settings).playAll(before);
      for (const deed of world.deeds) world.town.forgive({ deed });
      for (const step of [{ kind: 'gossip' }, ...after]) {
        world.play(step);
        expect(world.natives().flatMap((id) => grudges(world.town.get(id)))).toEqual([]);
      }
    });
  });

  test('after a member forgives, no copy or exaggeration brings its grudge back', () => {
    const oneCulprit = settings({ ...TRACEABLE, hasOneCulprit: true });
    const later = steps('witness', 'spree', 'remove', 'replace');
    holds(oneCulprit, steps('remove', 'replace'), later, (settings, before, after) => {
      const world = new RandomTown(settings).playAll(before);
      const eve = world.town.get('eve');
      const offences = eve.memories.filter(({ weight }) => weight < 0).map(({ deed }) => deed);
      for (const deed of world.deeds) {
        if (offences.includes(deed)) eve.forgive({ deed });
        else world.town.retract(deed);
      }
      for (const step of [{ kind: 'gossip' }, ...after]) {
        world.play(step);
        expect(grudges(eve)).toEqual([]);
      }
    });
  });
});

describe('no later bit, and no question to the game, is changed by', () => {
  function expectSameLife(first, second, steps, disturb = () => {}) {
    for (const step of steps) {
      disturb();
      expect(second.play(step)).toEqual(first.play(step));
      expect(JSON.stringify(second.asked.splice(0))).toBe(JSON.stringify(first.asked.splice(0)));
      expect(JSON.stringify(second.read())).toBe(JSON.stringify(first.read()));
    }
    expect(JSON.stringify(second.town)).toBe(JSON.stringify(first.town));
  }

  test.each([
    { name: 'a save and load before every step', store: throughJson },
    { name: 'a store that drops empty lists', store: throughLossyStore },
  ])('$name', ({ store }) => {
    holds(settings(), steps('reload'), (settings, steps) => {
      const loaded = new RandomTown(settings);
      const reload = () => loaded.town.restore(store(loaded.town));
      expectSameLife(new RandomTown(settings), loaded, steps, reload);
    });
  });

  test('the order in which members and ties were added', () => {
    holds(settings(), steps('reload'), (settings, steps) => {
      const backwards = new RandomTown({ ...settings, isBuiltBackwards: true });
      expectSameLife(new RandomTown(settings), backwards, steps);
    });
  });
});
