const TYPES_OF_ALL_KINDS = {
  steal: { weight: -15, fade: { halfLife: 8 } },
  help: { weight: 10, fade: { halfLife: 8 }, hearsay: { retention: 0.9, maxHops: 5 } },
  attack: { weight: -30, fade: { halfLife: 30 }, hearsay: { retention: 1, lossPerHop: 7 } },
  insult: { weight: -8, fade: { hold: 3, duration: 12 }, stack: { limit: 3, multiplier: 0.5 } },
  brawl: { weight: -12, fade: { rate: 0.75 }, cooldown: 0.5 },
  kill: { weight: -80, hearsay: { retention: 0.8 } },
  chat: { weight: 2, cooldown: 1, pool: 'friendship' },
  gift: { weight: 9, pool: 'friendship' },
  cheat: { weight: -11, pool: 'credit', hearsay: { retention: 0.75 } },
};

const MIXED = {
  types: TYPES_OF_ALL_KINDS,
  pools: {
    friendship: { min: -5, max: 30, fade: { rate: 0.25 } },
    credit: { min: -40, max: 10, fade: { halfLife: 16 } },
  },
  attitude: { baseline: 3, min: -150, max: 60 },
};

const OWN_RULES = {
  empty: {},
  'one-half-life': { defaults: { fade: { halfLife: 2 } } },
  fades: {
    defaults: { fade: { halfLife: 7 }, hearsay: { retention: 0.75, lossPerHop: 0.25 } },
    types: {
      steal: { weight: -16 },
      help: { weight: 7.5 },
      slap: { weight: -4, fade: { halfLife: 1.5 } },
      shove: { weight: -9, fade: { rate: 0.5 } },
      joke: { weight: 3, fade: { duration: 6 } },
      feast: { weight: 12, fade: { hold: 4, duration: 8 } },
      kill: { weight: -80, fade: null, hearsay: { maxHops: 1 } },
      none: { weight: 0 },
    },
  },
  stacks: {
    defaults: { stack: { limit: 2, multiplier: 0.5 } },
    types: {
      insult: { weight: -8 },
      praise: { weight: 8, fade: { halfLife: 5 }, stack: { multiplier: 0.7 } },
      nag: { weight: -3, fade: { rate: 0.25 }, stack: { limit: 3 } },
      oath: { weight: 20, fade: { hold: 2, duration: 9 }, stack: { limit: 1, multiplier: 0 } },
      trade: { stack: null },
    },
    attitude: { min: -25, max: 25 },
  },
  cooldowns: {
    defaults: { cooldown: 1 },
    types: {
      chat: { weight: 2 },
      gift: { weight: 6, cooldown: 7, fade: { halfLife: 10 } },
      wave: { weight: 0.1, cooldown: 0.25 },
      steal: { weight: -15, cooldown: null },
    },
  },
  // With no limit and no rate, taking a deed out of a total equals never having put it in.
  'open-pools': {
    defaults: { hearsay: { retention: 0.75 } },
    types: {
      gift: { weight: 9, pool: 'friendship' },
      snub: { weight: -6, pool: 'friendship', cooldown: 0.5 },
      cheat: { weight: -11, pool: 'credit' },
      repay: { weight: 11, pool: 'credit', hearsay: { retention: 1, lossPerHop: 2 } },
      steal: { weight: -15, fade: { halfLife: 20 } },
    },
    pools: { friendship: { fade: { halfLife: 12 } }, credit: {} },
  },
  mixed: MIXED,
  // A patch of `mixed` that drops two types and a pool.
  trimmed: {
    ...MIXED,
    types: { ...TYPES_OF_ALL_KINDS, steal: undefined, gift: undefined, cheat: { weight: -11 } },
    pools: { friendship: MIXED.pools.friendship },
  },
  // A patch of `mixed` that changes every kind of rule, and moves types into and out of pools.
  rebalanced: {
    types: {
      ...TYPES_OF_ALL_KINDS,
      steal: { weight: -20, pool: 'credit' },
      help: { weight: 5, fade: { halfLife: 20 }, stack: { limit: 2, multiplier: 0.25 } },
      insult: { weight: -8, fade: { duration: 30 }, stack: { limit: 1 } },
      chat: { weight: 2, cooldown: 3, pool: 'friendship' },
      gift: { weight: 9, fade: { halfLife: 10 } },
    },
    pools: {
      friendship: { min: 0, max: 12, fade: { rate: 0.5 } },
      credit: { min: -25, max: 0, fade: { halfLife: 12 } },
    },
    attitude: { baseline: -2, min: -90 },
  },
};

const EXAMPLE_FILES = ['starter', 'minecraft', 'rimworld', 'stardew-valley'];
const ANY_TYPES = ['steal', 'help', 'talk', 'Talk', 'constructor'];

export const RULEBOOKS = ['no-rules', 'empty', 'one-half-life', 'fades', 'stacks', 'cooldowns']
  .concat('open-pools', 'mixed')
  .concat(EXAMPLE_FILES);

/** A set of rules, and what a program has to know about it. */
export function openRulebook(play, name) {
  const { NpcRules } = play.library;
  const text = EXAMPLE_FILES.includes(name)
    ? play.files.read(`examples/rules/${name}.json`)
    : JSON.stringify(OWN_RULES[name] ?? {});
  const data = JSON.parse(text);
  const pools = Object.values(data.pools ?? {});
  const ruleOf = (type) => ({ weight: 1, ...data.defaults, ...data.types?.[type] });
  return {
    rules: name === 'no-rules' ? undefined : NpcRules.parse(text),
    types: data.types ? Object.keys(data.types) : ANY_TYPES,
    poolCount: pools.length,
    hasFadingPools: pools.some((pool) => pool.fade),
    hasOpenPools: pools.every((it) => !('min' in it || 'max' in it || it.fade?.rate)),
    ruleOf,
    /** Whether a memory is clearly more than nothing at an age. */
    isAlive({ type, weight, pool }, age) {
      const fade = (pool ? data.pools[pool] : ruleOf(type))?.fade ?? {};
      if (fade.halfLife) return Math.abs(weight) / 2 ** Math.ceil(age / fade.halfLife) > 1e-5;
      return Math.abs(weight) - (fade.rate ?? 0) * age > 1e-5 && age < (fade.duration ?? Infinity);
    },
  };
}
