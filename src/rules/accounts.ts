import { checkList, checkName, checkNumber, checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { Memory } from '../npc/memory.js';
import type { ActorAccounts, PoolShare } from '../npc/mind.js';
import type { AccountSave, CooldownSave } from '../npc/npc-save.js';
import { PoolTotal } from './pool-total.js';
import type { Rulebook } from './rulebook.js';

/** Running cooldowns for one actor. One more ends the one that had least time left. */
const MAX_COOLDOWNS = 256;
/** Totals for one actor in a save, those of dropped pools included. */
const MAX_TOTALS = 10_000;

/** Undefined stands for events with no actor. */
type Actor = string | undefined;

interface Account {
  readonly actor: Actor;
  pools: PoolTotal[];
  cooldowns: CooldownSave[];
  /** Nothing in the account lapses before this time. */
  nextLapse: number;
}

/** One character's pool totals and cooldowns, by actor. They outlive the memories behind them. */
export class Accounts implements ActorAccounts {
  private readonly rulebook: Rulebook;
  /** In order of opening, which settles ties when one has to be displaced. */
  private readonly byActor = new Map<Actor, Account>();
  private nextLapse = Infinity;

  constructor(rulebook: Rulebook) {
    this.rulebook = rulebook;
  }

  isCoolingDown(memory: Memory): boolean {
    const cooldown = this.byActor.get(memory.actor)?.cooldowns.find(isCooldownOf(memory));
    // A negative age counts as 0, so rewinding the clock gets around nothing.
    return !!cooldown && Math.max(memory.timestamp, cooldown.time) < this.endOf(cooldown);
  }

  startCooldown(memory: Memory, now: number, maxActors: number): void {
    const account = this.open(memory.actor, now, maxActors);
    const { cooldowns } = account;
    let replaced = cooldowns.findIndex(isCooldownOf(memory));
    if (replaced < 0 && cooldowns.length === MAX_COOLDOWNS) {
      const ends = cooldowns.map((cooldown) => this.endOf(cooldown));
      replaced = ends.indexOf(Math.min(...ends));
    }
    const cooldown = { type: memory.type, target: memory.details?.target, time: memory.timestamp };
    cooldowns[replaced < 0 ? cooldowns.length : replaced] = cooldown;
    this.expect(account, this.endOf(cooldown));
  }

  addToPool(memory: Memory, pool: string, amount: number, now: number, maxActors: number): void {
    const entry = this.rulebook.pools.get(pool)!;
    let total = this.byActor.get(memory.actor)?.pools.find((other) => other.pool === pool);
    // What would add nothing must not displace another actor.
    if ((total ? amount : clamp(amount, entry.min, entry.max)) === 0) return;
    const account = this.open(memory.actor, now, maxActors);
    if (!total) account.pools.push((total = new PoolTotal(pool, entry)));
    total.add(amount, now, memory.details?.deed);
    this.expect(account, total.lapse());
  }

  /** In millionths, for one actor or for everyone. */
  total(actor: Actor, time: number): number {
    if (actor !== undefined) return totalOf(this.byActor.get(actor), time);
    let total = 0;
    for (const account of this.byActor.values()) total += totalOf(account, time);
    return total;
  }

  shares(wanted: Actor, time: number): PoolShare[] {
    return [...this.byActor.values()]
      .filter(({ actor }) => wanted === undefined || actor === wanted)
      .flatMap(({ actor, pools }) =>
        pools.map((total) => ({ value: total.share(time), pool: total.pool, actor })),
      );
  }

  forget(actor: string): void {
    this.byActor.delete(actor);
  }

  refund(actor: Actor, deed: number, now: number): void {
    this.changePools(actor, (total) => total.refund(deed, now));
  }

  release(actor: Actor, deed: number): void {
    this.changePools(actor, (total) => total.release(deed));
  }

  /**
   * Drops every cooldown and total that has lapsed by `time`. Only writes do this: a read or a save
   * that did would change what a rewound clock sees.
   */
  sweep(time: number): void {
    if (time < this.nextLapse) return;
    this.nextLapse = Infinity;
    for (const account of this.byActor.values()) {
      if (time >= account.nextLapse) {
        account.pools = account.pools.filter((total) => time < total.lapse());
        account.cooldowns = account.cooldowns.filter((cooldown) => time < this.endOf(cooldown));
        account.nextLapse = Math.min(
          ...account.pools.map((total) => total.lapse()),
          ...account.cooldowns.map((cooldown) => this.endOf(cooldown)),
        );
        if (account.pools.length + account.cooldowns.length === 0) {
          this.byActor.delete(account.actor);
        }
      }
      this.expect(account, account.nextLapse);
    }
  }

  /** Displaces the actors with the smallest totals, the earliest on ties, until `max` are left. */
  trim(max: number, time: number): void {
    const excess = this.byActor.size - max;
    if (excess <= 0) return;
    const sizes = [...this.byActor.values()].map(({ actor, pools }) => ({
      actor,
      size: pools.reduce((size, total) => size + Math.abs(total.share(time)), 0),
    }));
    // Play displaces one actor at a time, which needs no sort.
    const displaced =
      excess === 1
        ? [sizes.reduce((least, other) => (other.size < least.size ? other : least))]
        : sizes.sort((a, b) => a.size - b.size).slice(0, excess);
    for (const { actor } of displaced) this.byActor.delete(actor);
  }

  toJSON(): AccountSave[] | undefined {
    if (this.byActor.size === 0) return undefined;
    return [...this.byActor.values()].map(({ actor, pools, cooldowns }) =>
      withoutUndefined({
        actor,
        pools: pools.map((total) => total.toJSON()),
        cooldowns: cooldowns.map(withoutUndefined),
      }),
    );
  }

  load(listField: string, list: unknown, maxActors: number): void {
    checkList(listField, list, maxActors, (field, item) => {
      const save = checkObject(field, item, ['actor', 'pools', 'cooldowns']);
      const actor = optional(checkName, field + '.actor', save.actor);
      if (this.byActor.has(actor)) refuse(field + '.actor', 'listed once', actor, true);
      const account = this.open(actor, 0, maxActors);
      account.pools = checkList(field + '.pools', save.pools, MAX_TOTALS, (at, total) =>
        PoolTotal.load(at, total, this.rulebook.pools),
      );
      account.cooldowns = checkList(
        field + '.cooldowns',
        save.cooldowns,
        MAX_COOLDOWNS,
        loadCooldown,
      );
      this.expect(account, -Infinity);
    });
  }

  private open(actor: Actor, now: number, maxActors: number): Account {
    let account = this.byActor.get(actor);
    if (!account) {
      this.trim(maxActors - 1, now);
      this.byActor.set(actor, (account = { actor, pools: [], cooldowns: [], nextLapse: Infinity }));
    }
    return account;
  }

  private changePools(actor: Actor, change: (total: PoolTotal) => void): void {
    const account = this.byActor.get(actor);
    account?.pools.forEach((total) => {
      change(total);
      this.expect(account, total.lapse());
    });
  }

  /** Notes a time at which `sweep` has to look at an account. */
  private expect(account: Account, lapse: number): void {
    account.nextLapse = Math.min(account.nextLapse, lapse);
    this.nextLapse = Math.min(this.nextLapse, lapse);
  }

  /** Worked out from today's rules, so a patch applies to cooldowns that are running. */
  private endOf({ type, time }: CooldownSave): number {
    return time + (this.rulebook.find(type)?.cooldown ?? 0);
  }
}

function isCooldownOf(memory: Memory): (cooldown: CooldownSave) => boolean {
  return ({ type, target }) => type === memory.type && target === memory.details?.target;
}

function totalOf(account: Account | undefined, time: number): number {
  let sum = 0;
  if (account) for (const total of account.pools) sum += total.share(time);
  return sum;
}

function loadCooldown(field: string, data: unknown): CooldownSave {
  const save = checkObject(field, data, ['type', 'target', 'time']);
  return {
    type: checkName(field + '.type', save.type),
    target: optional(checkName, field + '.target', save.target),
    time: checkNumber(field + '.time', save.time),
  };
}
