// A total keeps only so many of its events apart. These compare it with a recount of them all.
import fc from 'fast-check';
import { createRandom } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { hooded, village } from '../community/support.js';
import * as any from '../support/npc-arbitraries.js';
import { recountTotal } from '../support/plain-total.js';
import { throughJson } from '../support/saves.js';
import { living, onePool } from './support.js';

const RUNS = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) };

/** A grudge that stays remembered, and then 300 small events by `actors`, good and bad. */
function longAcquaintance(pool, seed, actors = ['hero']) {
  const random = createRandom(seed);
  const pick = (...items) => items[Math.floor(random() * items.length)];
  const scene = living(onePool(pool));
  const events = [];
  const happen = (type, weight) => {
    scene.npc.remember({ type, weight, actor: pick(...actors) });
    events.push({ time: scene.world.now, weight, type });
  };
  happen('steal', -20);
  for (let count = 0; count < 300; count++) {
    scene.world.now += count % 97 === 96 ? pick(0, 5, 60) : pick(0, 0, 0.25, 1);
    happen('trade', pick(-9, -3, -1, 1, 2, 8));
  }
  const recount = (isPardoned?) =>
    recountTotal(
      events.map((event) =>
        event.weight < 0 && isPardoned?.(event) ? { ...event, weight: 0 } : event,
      ),
      pool,
      scene.world.now,
    );
  return { ...scene, happen, recount };
}

test('after hundreds of events, a share of a pardon goes that share of the way', () => {
  const law = (pool, seed, share) => {
    const { npc, recount } = longAcquaintance(pool, seed);
    const [grudge, pardoned] = [recount(), recount(() => true)];
    expect(npc.getAttitude()).toBeCloseTo(grudge, 5);

    npc.restore(throughJson(npc));
    npc.forgive({ actor: 'hero' }, { share });
    const miss = Math.abs(npc.getAttitude() - (grudge + share * (pardoned - grudge)));
    // A total jumps at its cutoff, which for a half-life is 1 unless given.
    const cutoff = pool.fade?.halfLife ? (pool.fade.cutoff ?? 1) : 0;
    expect(miss).toBeLessThanOrEqual(cutoff + 1e-5);

    npc.forgive({ actor: 'hero' });
    expect(npc.getAttitude()).toBeCloseTo(pardoned, 5);
  };
  fc.assert(fc.property(any.poolRule, fc.nat(), any.share, law), RUNS);
});

test('pardons along the way leave the last, full one exact', () => {
  const law = (pool, seed, share) => {
    const { npc, world, happen, recount } = longAcquaintance(pool, seed);
    for (let count = 0; count < 120; count++, world.now += 0.25) {
      if (count % 30 === 0) npc.forgive({ actor: 'hero' }, { share });
      happen('trade', count % 3 ? 2 : -5);
    }
    npc.forgive({ actor: 'hero' });
    expect(npc.getAttitude()).toBeCloseTo(
      recount(() => true),
      5,
    );
  };
  fc.assert(fc.property(any.poolRule, fc.nat(), any.share, law), RUNS);
});

test('the first offence can still be forgiven alone, exactly', () => {
  const law = (pool, seed) => {
    const { npc, recount } = longAcquaintance(pool, seed);
    // Its record is gone if the total has ever run out.
    fc.pre(npc.forgive('steal') === 1);
    expect(npc.getAttitude()).toBeCloseTo(
      recount(({ type }) => type === 'steal'),
      5,
    );
  };
  const slow = [{ rate: 0.05 }, { halfLife: 90, cutoff: 2 }, { halfLife: 90, hold: 1 }, null];
  const pool = fc
    .tuple(any.poolRule, fc.constantFrom(...slow))
    .map(([limits, fade]) => ({ ...limits, fade }));
  fc.assert(fc.property(pool, fc.nat(), law), RUNS);
});

test.each([{}, { fade: { halfLife: 50, cutoff: 0 } }])(
  'two long acquaintances merge into one, which can be forgiven, under %j',
  (pool) => {
    const { npc, recount } = longAcquaintance(pool, 1, ['fox', 'hero']);
    npc.mergeActor('fox', 'hero');
    expect(npc.getAttitude('hero')).toBeCloseTo(recount(), 5);
    npc.forgive({ actor: 'hero' });
    expect(npc.getAttitude('hero')).toBeCloseTo(
      recount(() => true),
      5,
    );
  },
);

test('the save of a daily visitor stops growing', () => {
  const { npc, world } = living(onePool({ fade: { halfLife: 30 } }));
  const largestUntil = (day) => {
    let largest = 0;
    for (; world.now < day; world.now++) {
      npc.remember('trade', world.now % 5 ? 2 : -3);
      if (day - world.now < 50) largest = Math.max(largest, JSON.stringify(npc).length);
    }
    return largest;
  };
  const afterAYear = largestUntil(365);
  expect(largestUntil(3650)).toBeLessThan(1.1 * afterAYear);
});

describe.each([
  { pool: {} },
  { pool: { min: -40, max: 40 } },
  { pool: { min: -1e9, max: 40 } },
  { pool: { min: 0, max: 400, fade: { rate: 0.01 } } },
  { pool: { min: -400, max: 0, fade: { rate: 0.01, hold: 0.5 } } },
  { pool: { fade: { halfLife: 500, cutoff: 0 } } },
  { pool: { fade: { halfLife: 2, cutoff: 0.5 } } },
  { pool: { fade: { rate: 0.01 } }, apart: 1000 },
])('a deed behind years of daily visits, under $pool,', ({ pool, apart = 100 }) => {
  const drift = pool.max === 0 ? -0.25 : 0.25;
  const visits = Array.from({ length: 3 * apart }, (_, day) => ({
    time: day + 1,
    weight: drift + (day % 4 < 2 ? 3 : -3),
  }));

  function visited() {
    const { town, world } = village('g', onePool(pool));
    const deed = town.witness({ type: 'gift', weight: 80 * drift, actor: 'hero' }, ['g']);
    const guard = town.get('g');
    for (const { time, weight } of visits) {
      world.now = time;
      guard.remember({ type: 'trade', weight, actor: 'hero' });
    }
    return { town, deed, guard, now: world.now };
  }

  test('keeps no more than the last of them apart', () => {
    const [{ writes }] = visited().guard.toJSON().accounts[0].totals;
    // A write is four numbers. Up to 40 more are remembered, and 16 wait for the next joining.
    expect(writes.length / 4).toBeLessThan(apart + 60);
  });

  test('is retracted as if it had never been', () => {
    const { town, deed, guard, now } = visited();
    town.retract(deed);
    expect(guard.getAttitude('hero')).toBeCloseTo(recountTotal(visits, pool, now), 4);
  });
});

test.each([
  { min: 0, max: 50, sign: 1 },
  { min: -50, max: 0, sign: -1 },
])(
  'a retraction lets a pool from $min to $max run dry between later visits',
  ({ sign, ...limits }) => {
    const pool = { ...limits, fade: { rate: 1, hold: 1 } };
    const { town, world } = village('g', onePool(pool));
    const deed = town.witness({ type: 'gift', weight: 50 * sign, actor: 'hero' }, ['g']);
    // A long wait loses 3, and the short ones win that back, so only the deed keeps it off 0.
    const visits = Array.from({ length: 90 }, (_, at) => ({
      time: 6 * Math.floor(at / 3) + (at % 3) + 1,
      weight: at < 87 ? sign : 4 * sign,
    }));
    for (const { time, weight } of visits) {
      world.now = time;
      town.get('g').remember({ type: 'trade', weight, actor: 'hero' });
      town.get('g').forget('trade');
    }
    town.retract(deed);
    expect(town.get('g').getAttitude()).toBeCloseTo(recountTotal(visits, pool, world.now), 5);
  },
);

test("a hood's deed that is revealed joins a long acquaintance once, and can leave it again", () => {
  const pool = { fade: { halfLife: 1000, cutoff: 0 } };
  const { town, world } = village('g', onePool(pool));
  const guard = town.get('g');
  const visits = Array.from({ length: 200 }, (_, time) => ({ time, weight: 1 }));
  for (const { time, weight } of visits) {
    world.now = time;
    guard.remember({ type: 'trade', weight, actor: 'hero' });
    if (time === 100) town.witness({ type: 'steal', weight: -50, actor: 'hero' }, [hooded('g')]);
  }
  const clean = recountTotal(visits, pool, world.now);
  town.reveal(1);
  expect(guard.getAttitude('hero')).toBeCloseTo(clean - 50 * 0.5 ** (99 / 1000), 4);
  town.retract(1);
  expect(guard.getAttitude('hero')).toBeCloseTo(clean, 4);
});
