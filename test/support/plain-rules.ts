import { millionths } from './plain-fade.js';

const given = (fields) => Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);

/** Later sources win, key by key. A key that is undefined is not there. */
export const merged = (...sources): any => Object.fromEntries(sources.flatMap(given));

/** Looks things up in rules that have `types` or `defaults`, but not both. */
export class PlainRules {
  constructor(public data: any = {}) {}

  presentName(type) {
    const renamed = given(this.data.types).find(([, rule]: any) =>
      rule.renamedFrom?.includes(type),
    );
    return renamed?.[0] ?? type;
  }

  of(type) {
    const rule = this.data.types?.[type] ?? this.data.defaults ?? {};
    return rule.pool ? { ...rule, fade: this.data.pools[rule.pool].fade } : rule;
  }

  ofTotal(name) {
    return this.data.pools?.[name] ?? this.data.feelings[name];
  }

  hearsay(type) {
    const usual = { retention: 0.5, lossPerHop: 0, maxHops: 3, maxAge: Infinity };
    return merged(usual, this.of(type).hearsay);
  }

  /** An event with all that the game left out filled in. */
  complete(input, now) {
    const type = this.presentName(input.type);
    const { weight = 1, feelings, pool } = this.of(type);
    return {
      ...input,
      type,
      pool: pool ?? undefined,
      timestamp: input.timestamp ?? now,
      weight: millionths(input.weight ?? weight),
      feelings: given(merged(feelings, input.feelings))
        .map(([name, amount]) => ({ name, amount: millionths(amount) }))
        .filter(({ amount }) => amount !== 0),
    };
  }

  care(isTarget, factions, targetFactions) {
    const { self = 1, others = 1, factions: stances } = this.data.care ?? {};
    if (isTarget) return self;
    const found = factions
      .flatMap((own) => targetFactions.map((theirs) => stances?.[own]?.[theirs]))
      .filter((stance) => stance !== undefined);
    return found.sort((a, b) => Math.abs(b) - Math.abs(a) || b - a)[0] ?? others;
  }
}
