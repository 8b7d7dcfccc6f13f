import fc from 'fast-check';

export const TYPES = ['steal', 'gift', 'talk', '__proto__'];
export const ACTORS = ['hero', 'rival', 'constructor'];

export const sometimes = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const type = fc.constantFrom(...TYPES);
export const weight = fc.oneof(
  fc.integer({ min: -4, max: 4 }).map((steps) => steps * 5),
  fc.integer({ min: -30_000_000, max: 30_000_000 }).map((value) => value / 1e6),
);
/** In quarters, so that ages land exactly on holds, durations and cooldowns. */
export const time = (min, max) =>
  fc.integer({ min: min * 4, max: max * 4 }).map((steps) => steps / 4);

const halfLife = fc.record({ halfLife: fc.constantFrom(0.3, 2, 7) });
const rate = fc.record({ rate: fc.constantFrom(0.5, 4) });
const duration = fc.record({ duration: fc.constantFrom(3, 10), hold: fc.constantFrom(0, 2, 3) });
const hearsay = fc.record({
  retention: sometimes(fc.constantFrom(0, 0.5, 0.9, 1, 1), 4),
  lossPerHop: sometimes(fc.constantFrom(1, 4)),
  maxHops: sometimes(fc.integer({ min: 0, max: 5 })),
});
const common = {
  weight: sometimes(weight),
  cooldown: sometimes(fc.constantFrom(0, 1, 3)),
  hearsay,
};
const unpooledType = fc.record({
  ...common,
  fade: fc.oneof(fc.constant(null), halfLife, halfLife, rate, duration),
  stack: sometimes(
    fc.record({
      limit: sometimes(fc.integer({ min: 1, max: 3 })),
      multiplier: sometimes(fc.constantFrom(0, 0.5, 0.75)),
    }),
  ),
});
const pooledType = fc.record({ ...common, pool: fc.constantFrom('regard', 'fear') });
const pool = fc.record({
  min: sometimes(fc.constantFrom(0, -25), 2),
  max: sometimes(fc.constantFrom(0, 25), 2),
  fade: fc.oneof(fc.constant(null), halfLife, rate),
});

export const rulesData = fc.oneof(
  { weight: 1, arbitrary: fc.record({ defaults: fc.record({ fade: halfLife }) }) },
  {
    weight: 4,
    arbitrary: fc.record({
      types: fc
        .tuple(...TYPES.map(() => fc.oneof(unpooledType, unpooledType, pooledType)))
        .map((rules) => Object.fromEntries(TYPES.map((name, index) => [name, rules[index]]))),
      pools: fc.record({ regard: pool, fear: pool }),
      attitude: sometimes(
        fc.record({ baseline: weight, min: fc.constant(-60), max: sometimes(fc.constant(40)) }),
      ),
    }),
  },
);

const admireTheft = (event) => (event.type === 'steal' ? -event.weight / 2 : event.weight);
const ignoreTalk = (event) => (event.type === 'talk' ? null : event.weight);

export const characterOptions = fc.record({
  maxMemories: fc.integer({ min: 1, max: 9 }),
  maxMemoriesPerActor: sometimes(fc.integer({ min: 1, max: 4 })),
  evict: fc.constantFrom('oldest', 'weakest'),
  baseline: sometimes(weight),
  appraise: fc.constantFrom(undefined, undefined, admireTheft, ignoreTalk),
});

/** `age` stands in for the timestamp: see `dated`. */
export const event = (actors = ACTORS) =>
  fc.record({
    type,
    weight: sometimes(weight, 4),
    actor: sometimes(fc.constantFrom(...actors), 4),
    target: sometimes(fc.constant('cat')),
    context: sometimes(fc.constantFrom('', 'herb')),
    data: fc.constantFrom(undefined, undefined, null, { gold: [1] }),
    age: fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, time(-2, 6)),
  });

export const dated = ({ age, ...rest }, now) => ({
  ...rest,
  timestamp: age === undefined ? undefined : now - age,
});

/** Mostly a little forward, sometimes back, sometimes far ahead. */
export const clockStep = fc.oneof({ weight: 6, arbitrary: time(0, 2) }, time(-6, 0), time(5, 200));

export const step = (kind, value: any = fc.constant(undefined), weight = 1) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), value }),
});
