import { checkList, checkName, checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp, round } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { Accounts } from '../npc/accounts.js';
import type { StoredEvent } from '../npc/event.js';
import type { AccountSave } from '../npc/save-types.js';
import type { Score } from '../npc/score.js';
import { cooldownEnd, isCoolingDown, loadCooldown, startCooldown } from './cooldowns.js';
import { MAX_COOLDOWNS, type Cooldown } from './cooldowns.js';
import { PoolTotal } from './pool-total.js';
import type { RuleTables } from './rule-tables.js';

/** Totals for one actor in a save, those of dropped pools included. */
const MAX_TOTALS = 10_000;

/** Undefined stands for events with no actor. */
type Actor = string | undefined;

interface Account {
  readonly actor: Actor;
  pools: PoolTotal[];
  cooldowns: Cooldown[];
  /** Nothing in the account lapses before this time. */
  nextLapse: number;
}

/** Opens, finds and closes one character's accounts. What is in them has a file for each kind. */
export class ActorAccounts implements Accounts {
  maxActors = 0;
  private readonly tables: RuleTables;
  private readonly score: Score;
  /** In order of opening, which settles ties when one has to be displaced. */
  private byActor: Map<Actor, Account> | undefined = undefined;
  private nextLapse = Infinity;

  constructor(tables: RuleTables, score: Score) {
    this.tables = tables;
    this.score = score;
  }

  isCoolingDown(event: StoredEvent): boolean {
    const account = this.byActor?.get(event.actor);
    return !!account && isCoolingDown(this.tables, account.cooldowns, event);
  }

  /** Visits the totals of one actor, or with undefined of all. */
  eachTotal(actor: Actor, visit: (total: PoolTotal, actor: Actor) => void): void {
    const accounts = actor === undefined ? this.all() : [this.byActor?.get(actor)];
    for (const account of accounts) account?.pools.forEach((total) => visit(total, account.actor));
  }

  enter(event: StoredEvent, now: number, replaced: number): void {
    const { tables } = this;
    const { type, timestamp, weight, details } = event;
    // Stopping at the event's own time lets a game replay history without losing its cooldowns.
    this.sweep(Math.min(now, timestamp));
    const fade = details?.pool && tables.fadeOf(type, details.pool);
    if (fade) {
      const left = (value: number): number => round(fade.apply(value, timestamp, now));
      this.addToPool(event, details.pool!, left(weight) - left(replaced), now);
    }
    if (!details?.hops && tables.defaultsOf(type).cooldown > 0) {
      const account = this.open(event.actor, now);
      this.expect(account, startCooldown(tables, account.cooldowns, event));
    }
  }

  takeBack(actor: Actor, deed: number, now: number): void {
    this.changeTotals(actor, (total) => total.refund(deed, now));
  }

  release(actor: Actor, deed: number): void {
    this.changeTotals(actor, (total) => total.release(deed));
  }

  close(actor: Actor): void {
    this.byActor?.delete(actor);
    this.score.recount(actor);
  }

  closeExcess(time: number): void {
    this.displace(this.maxActors, time);
  }

  toJSON(): AccountSave[] | undefined {
    if (!this.byActor?.size) return undefined;
    return this.all().map(({ actor, pools, cooldowns }) =>
      withoutUndefined({
        actor,
        pools: pools.map((total) => total.toJSON()),
        cooldowns: cooldowns.map(withoutUndefined),
      }),
    );
  }

  load(listField: string, list: unknown): void {
    checkList(listField, list, this.maxActors, (field, item) => {
      const save = checkObject(field, item, ['actor', 'pools', 'cooldowns']);
      const actor = optional(checkName, field + '.actor', save.actor);
      if (this.byActor?.has(actor)) refuse(field + '.actor', 'listed once', actor, true);
      const account = this.open(actor, 0);
      account.pools = checkList(field + '.pools', save.pools, MAX_TOTALS, (at, total) =>
        PoolTotal.load(at, total, this.tables.pools),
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

  private all(): Account[] {
    return this.byActor ? Array.from(this.byActor.values()) : [];
  }

  private addToPool(event: StoredEvent, pool: string, amount: number, now: number): void {
    const entry = this.tables.pools.get(pool)!;
    let total = this.byActor?.get(event.actor)?.pools.find((other) => other.pool === pool);
    // What would add nothing must not displace another actor.
    if ((total ? amount : clamp(amount, entry.min, entry.max)) === 0) return;
    const account = this.open(event.actor, now);
    if (!total) account.pools.push((total = new PoolTotal(pool, entry)));
    total.add(amount, now, event.details?.deed);
    this.expect(account, total.lapse());
    this.score.recount(event.actor);
  }

  private open(actor: Actor, now: number): Account {
    const byActor = (this.byActor ??= new Map<Actor, Account>());
    let account = byActor.get(actor);
    if (!account) {
      this.displace(this.maxActors - 1, now);
      byActor.set(actor, (account = { actor, pools: [], cooldowns: [], nextLapse: Infinity }));
    }
    return account;
  }

  /** Closes the accounts with the smallest totals, the earliest on ties, until `max` are left. */
  private displace(max: number, time: number): void {
    const excess = (this.byActor?.size ?? 0) - max;
    if (excess <= 0) return;
    const sizes = this.all().map(({ actor, pools }) => ({
      actor,
      size: pools.reduce((size, total) => size + Math.abs(total.share(time)), 0),
    }));
    // Play displaces one actor at a time, which needs no sort.
    const displaced =
      excess === 1
        ? [sizes.reduce((least, other) => (other.size < least.size ? other : least))]
        : sizes.sort((a, b) => a.size - b.size).slice(0, excess);
    for (const { actor } of displaced) this.close(actor);
  }

  /**
   * Drops every cooldown and total that has lapsed by `time`. Only writes do this: a read or a save
   * that did would change what a rewound clock sees.
   */
  private sweep(time: number): void {
    if (time < this.nextLapse) return;
    this.nextLapse = Infinity;
    const endOf = (cooldown: Cooldown): number => cooldownEnd(this.tables, cooldown);
    for (const account of this.all()) {
      if (time >= account.nextLapse) {
        account.pools = account.pools.filter((total) => time < total.lapse());
        account.cooldowns = account.cooldowns.filter((cooldown) => time < endOf(cooldown));
        account.nextLapse = Math.min(
          ...account.pools.map((total) => total.lapse()),
          ...account.cooldowns.map(endOf),
        );
        this.score.recount(account.actor);
        if (account.pools.length + account.cooldowns.length === 0) this.close(account.actor);
      }
      this.expect(account, account.nextLapse);
    }
  }

  private changeTotals(actor: Actor, change: (total: PoolTotal) => void): void {
    const account = this.byActor?.get(actor);
    account?.pools.forEach((total) => {
      change(total);
      this.expect(account, total.lapse());
    });
    this.score.recount(actor);
  }

  /** Notes a time at which `sweep` has to look at an account. */
  private expect(account: Account, lapse: number): void {
    account.nextLapse = Math.min(account.nextLapse, lapse);
    this.nextLapse = Math.min(this.nextLapse, lapse);
  }
}
