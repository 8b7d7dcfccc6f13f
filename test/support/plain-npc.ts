/** The slow, obvious NpcMemory that the fast one is held equal to. Weights are in millionths. */

/** Halves go to the even number. */
export const rounded = (value) =>
  (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)) + 0;
export const millionths = (units) => rounded(units * 1e6);
const clamp = (value, min = -1e9, max = 1e9) => Math.min(max * 1e6, Math.max(min * 1e6, value));
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** The first of the items with the lowest score. */
const least = (items, score) =>
  items.reduce((best, item) => (score(item) < score(best) ? item : best));

function faded(fade, value, age) {
  age = Math.max(0, age);
  if (!fade) return value;
  if (fade.halfLife) return value * Math.pow(0.5, age / fade.halfLife);
  if (fade.rate) return Math.sign(value) * Math.max(0, Math.abs(value) - fade.rate * 1e6 * age);
  const { duration, hold = 0 } = fade;
  if (age >= duration) return 0;
  return age <= hold ? value : value * ((duration - age) / (duration - hold));
}

export class PlainNpc {
  all: any[] = [];
  totals: any[] = [];
  cooldowns: any[] = [];

  constructor(
    public options,
    public rules: any = {},
  ) {}

  rule(type) {
    const rule = { ...this.rules.defaults, ...this.rules.types?.[type] };
    return rule.pool ? { ...rule, stack: null, fade: this.rules.pools[rule.pool].fade } : rule;
  }

  strength(memory, now) {
    return rounded(faded(this.rule(memory.type).fade, memory.weight, now - memory.timestamp));
  }

  hasRunOut(memory, now) {
    const { fade } = this.rule(memory.type);
    const age = now - memory.timestamp;
    if (fade?.rate) return age > 0 && this.strength(memory, now) === 0;
    return age >= (fade?.duration ?? Infinity);
  }

  live(now) {
    return this.all.filter((memory) => !this.hasRunOut(memory, now));
  }

  isCoolingDown({ type, actor, target, timestamp }) {
    return this.cooldowns.some(
      (last) =>
        last.type === type &&
        last.actor === actor &&
        last.target === target &&
        Math.max(0, timestamp - last.timestamp) < this.rule(type).cooldown,
    );
  }

  /** An event from the game with its defaults filled in. */
  resolve(event, now) {
    const weight = millionths(event.weight ?? this.rule(event.type).weight ?? 1);
    return { ...event, weight, timestamp: event.timestamp ?? now };
  }

  appraise(memory) {
    if (!this.options.appraise) return memory.weight;
    const weight = this.options.appraise({ ...memory, weight: memory.weight / 1e6 });
    return weight === null ? null : millionths(weight);
  }

  remember(event, now) {
    const memory = this.resolve(event, now);
    const weight = this.appraise(memory);
    return weight !== null && this.learn({ ...memory, weight }, now);
  }

  learn(memory, now, replaced = 0) {
    const { pool, cooldown, stack } = this.rule(memory.type);
    if (this.hasRunOut(memory, now) || (!memory.hops && this.isCoolingDown(memory))) return false;
    this.all = [...this.all, memory].sort((a, b) => a.timestamp - b.timestamp);
    const own = () => this.all.filter((other) => other.actor === memory.actor);
    const rivals = own().filter((other) => other.type === memory.type);
    if (rivals.length > (stack?.limit ?? Infinity)) {
      this.drop(
        least(rivals, (m) => (this.hasRunOut(m, now) ? -1 : Math.abs(this.strength(m, now)))),
      );
    }
    if (memory.actor && own().length > (this.options.maxMemoriesPerActor ?? Infinity)) {
      this.evict(own(), now, memory);
    }
    if (this.all.length > this.options.maxMemories) this.evict(this.all, now, memory);
    if (!pool && !this.all.includes(memory)) return false;

    this.sweep(Math.min(now, memory.timestamp));
    const amount = this.strength(memory, now) - this.strength({ ...memory, weight: replaced }, now);
    if (pool && amount !== 0) this.addToPool(pool, memory, amount, now);
    if (cooldown && !memory.hops) this.cooldowns.push(memory);
    return true;
  }

  drop(memory) {
    this.all = this.all.filter((other) => other !== memory);
  }

  evict(candidates, now, newcomer?) {
    const isWeakest = this.options.evict === 'weakest';
    const rank = (memory) => {
      if (this.hasRunOut(memory, now)) return -2;
      if (!isWeakest) return memory === newcomer ? Infinity : 0;
      return this.rule(memory.type).pool && !memory.deed
        ? -1
        : Math.abs(this.strength(memory, now));
    };
    this.drop(least(candidates, rank));
  }

  setMaxMemories(maxMemories, now) {
    this.options = { ...this.options, maxMemories };
    while (this.all.length > maxMemories) this.evict(this.all, now);
  }

  /** What a write forgets for good, which shows only if the clock is then set back. */
  sweep(time) {
    this.cooldowns = this.cooldowns.filter(
      (last) => time < last.timestamp + this.rule(last.type).cooldown,
    );
    this.totals = this.totals.filter((total) => {
      const { fade } = this.rules.pools[total.pool];
      const size =
        Math.abs(total.value) || Math.max(0, ...total.parts.map((part) => Math.abs(part.alone)));
      if (size === 0) return false;
      if (!fade) return true;
      const bits = size < 1 ? 0 : Math.floor(size).toString(2).length;
      return (
        time < total.time + (fade.rate ? size / (fade.rate * 1e6) : fade.halfLife * (bits + 2))
      );
    });
  }

  totalAt(total, now) {
    return faded(this.rules.pools[total.pool].fade, total.value, now - total.time);
  }

  setTotal(total, value) {
    const { min, max } = this.rules.pools[total.pool];
    total.value = rounded(value) === 0 ? 0 : clamp(value, min, max);
  }

  advance(total, now) {
    const { fade } = this.rules.pools[total.pool];
    const before = total.value;
    this.setTotal(total, this.totalAt(total, now));
    if (before !== 0 && total.value === 0) Object.assign(total, { parts: [], gained: 0, lost: 0 });
    for (const part of total.parts) {
      if (!fade?.rate || part.alone * before >= 0)
        part.alone = faded(fade, part.alone, now - total.time);
    }
    total.time = now;
  }

  addToPool(pool, { actor, deed }, amount, now) {
    let total = this.totals.find((other) => other.pool === pool && other.actor === actor);
    if (!total) {
      total = { pool, actor, value: 0, time: now, parts: [], gained: 0, lost: 0 };
      this.totals.push(total);
    }
    this.advance(total, now);
    const before = total.value;
    this.setTotal(total, before + amount);
    const added = total.value - before;
    total[added > 0 ? 'gained' : 'lost'] += added;
    if (!deed || added === 0) return;
    if (!total.parts.some((part) => part.deed === deed))
      total.parts.push({ deed, added: 0, alone: 0 });
    const part = total.parts.find((other) => other.deed === deed);
    part.added += added;
    part.alone += added;
  }

  release(deed) {
    for (const total of this.totals) total.parts = total.parts.filter((part) => part.deed !== deed);
  }

  retract(deed, now) {
    this.all = this.all.filter((memory) => memory.deed !== deed);
    for (const total of this.totals) {
      if (!total.parts.some((part) => part.deed === deed)) continue;
      this.advance(total, now);
      const part = total.parts.find((other) => other.deed === deed);
      if (!part) continue;
      const sign = Math.sign(part.added);
      const side = sign > 0 ? 'gained' : 'lost';
      total[side] = sign * Math.max(0, sign * (total[side] - part.added));
      let refund = Math.abs(part.alone);
      if (this.rules.pools[total.pool].fade?.rate) {
        refund = Math.max(refund, Math.min(Math.abs(part.added), sign * total.value));
      }
      const floor = Math.min(total.value, total.lost);
      const ceiling = Math.max(total.value, total.gained);
      const earned = Math.min(ceiling, Math.max(floor, total.value - sign * refund));
      const { min, max } = this.rules.pools[total.pool];
      this.setTotal(total, earned);
      let excess = Math.abs(earned - clamp(earned, min, max));
      total[sign > 0 ? 'lost' : 'gained'] += sign * excess;
      for (const other of total.parts.filter((it) => it.alone * sign < 0).reverse()) {
        const cut = Math.min(excess, Math.abs(other.alone));
        other.added += sign * cut;
        other.alone += sign * cut;
        excess -= cut;
      }
      if (total.value === 0 && total.gained * total.lost === 0) {
        Object.assign(total, { parts: [], gained: 0, lost: 0 });
      }
    }
    this.release(deed);
  }

  forgetActor(actor) {
    const keep = (list) => list.filter((item) => item.actor !== actor);
    [this.all, this.totals, this.cooldowns] = [this.all, this.totals, this.cooldowns].map(keep);
  }

  attitude(actor, now) {
    const about = (list) => list.filter((item) => actor === undefined || item.actor === actor);
    const groups = new Map();
    for (const memory of about(this.all).filter((other) => !this.rule(other.type).pool)) {
      const key = JSON.stringify([memory.type, memory.actor]);
      groups.set(key, [...(groups.get(key) ?? []), memory]);
    }
    const shares = [...groups.values()].flatMap((group) =>
      group
        .map((memory) => this.strength(memory, now))
        .sort((a, b) => Math.abs(b) - Math.abs(a) || a - b)
        .map((strength, place) =>
          rounded(strength * Math.pow(this.rule(group[0].type).stack?.multiplier ?? 1, place)),
        ),
    );
    const pools = about(this.totals).map((total) => rounded(this.totalAt(total, now)));
    const { baseline = 0, min, max } = this.rules.attitude ?? {};
    return clamp(
      millionths(this.options.baseline ?? baseline) + sum(shares) + sum(pools),
      min,
      max,
    );
  }

  /** As `NpcMemory.memories` lists them. */
  events(now) {
    return this.live(now).map(({ credence, ...memory }) => {
      void credence;
      return {
        ...memory,
        weight: memory.weight / 1e6,
        pool: this.rule(memory.type).pool ?? undefined,
      };
    });
  }
}
