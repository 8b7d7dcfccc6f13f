import { checkInteger, checkName, checkObject, checkSavedList, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { withoutUndefined } from '../core/saves.js';
import type { AccountOwner } from '../npc/accounts.js';
import type { AccountSave } from '../npc/save-types.js';
import { cooldownEnd, loadCooldown, MAX_COOLDOWNS, type Cooldown } from './cooldowns.js';
import { loadQuotaUse, MAX_QUOTA_USES, quotaEnd, type QuotaUse } from './quotas.js';
import type { RuleTables } from './rule-tables.js';
import { Total } from './total.js';

/** Totals for one actor in a save, those of dropped pools included. */
const MAX_TOTALS = 10_000;

/** Undefined stands for events with no actor. */
export type Actor = string | undefined;

/** All that is kept on one actor. */
export interface Account {
  readonly actor: Actor;
  totals: Total[];
  cooldowns: Cooldown[];
  quotas: QuotaUse[];
  /** Higher for a more recently active account. Only the order matters. */
  active: number;
  /** Nothing in the account lapses before this time. */
  nextLapse: number;
}

/** Opens, finds and closes one character's accounts. */
export class AccountBook {
  private readonly tables: RuleTables;
  private readonly score: AccountOwner['score'];
  /** In order of opening. */
  private readonly byActor = new Map<Actor, Account>();
  private activity = 0;
  private nextLapse = Infinity;

  constructor(tables: RuleTables, score: AccountOwner['score']) {
    this.tables = tables;
    this.score = score;
  }

  find(actor: Actor): Account | undefined {
    return this.byActor.get(actor);
  }

  all(): Account[] {
    return Array.from(this.byActor.values());
  }

  /** The account of an actor who has just been active. A new one may displace another. */
  open(actor: Actor, now: number, maxActors: number): Account {
    let account = this.find(actor);
    if (!account) {
      if (this.byActor.size >= maxActors) this.close(this.smallest(this.lessActiveHalf(), now));
      account = { actor, totals: [], cooldowns: [], quotas: [], active: 0, nextLapse: Infinity };
      this.byActor.set(actor, account);
    }
    account.active = ++this.activity;
    return account;
  }

  close(actor: Actor): void {
    this.byActor.delete(actor);
    this.score.recount!(actor);
  }

  /** Closes the accounts with the smallest totals, after `maxActors` was lowered. */
  closeExcess(maxActors: number, time: number): void {
    const excess = this.byActor.size - maxActors;
    if (excess <= 0) return;
    this.all()
      .map((account, place) => ({ actor: account.actor, place, size: sizeOf(account, time) }))
      .sort((a, b) => a.size - b.size || a.place - b.place)
      .slice(0, excess)
      .forEach(({ actor }) => this.close(actor));
  }

  /** Notes a time at which `sweep` has to look at an account. */
  expect(account: Account, lapse: number): void {
    account.nextLapse = Math.min(account.nextLapse, lapse);
    this.nextLapse = Math.min(this.nextLapse, lapse);
  }

  /**
   * Drops all that has lapsed by `time`. Only writes do this: a read or a save that did would change
   * what a rewound clock sees.
   */
  sweep(time: number): void {
    if (time < this.nextLapse) return;
    const { tables } = this;
    this.nextLapse = Infinity;
    for (const account of this.all()) {
      if (time >= account.nextLapse) {
        account.nextLapse = Infinity;
        const lasts = (lapse: number): boolean => {
          if (time < lapse) account.nextLapse = Math.min(account.nextLapse, lapse);
          return time < lapse;
        };
        const { length } = account.totals;
        account.totals = account.totals.filter((total) => lasts(total.lapse()));
        account.cooldowns = account.cooldowns.filter((other) => lasts(cooldownEnd(tables, other)));
        account.quotas = account.quotas.filter((use) => lasts(quotaEnd(tables, use)));
        if (account.totals.length < length) this.score.recount!(account.actor);
        const left = account.totals.length + account.cooldowns.length + account.quotas.length;
        if (left === 0) this.byActor.delete(account.actor);
      }
      this.expect(account, account.nextLapse);
    }
  }

  toJSON(): AccountSave[] {
    const ranks = new Map(this.byActivity().map((account, rank) => [account.actor, rank]));
    return this.all().map(({ actor, totals, cooldowns, quotas }, place) =>
      withoutUndefined({
        actor,
        active: ranks.get(actor) === place ? undefined : ranks.get(actor),
        pools: totals.map((total) => total.toJSON()),
        cooldowns: cooldowns.map(withoutUndefined),
        quotas: quotas.length > 0 ? quotas.map(withoutUndefined) : undefined,
      }),
    );
  }

  load(listField: string, list: unknown, maxActors: number): void {
    const { tables } = this;
    checkSavedList(listField, list, maxActors, (field, item) => {
      const save = checkObject(field, item, ['actor', 'active', 'pools', 'cooldowns', 'quotas']);
      const actor = optional(checkName, field + '.actor', save.actor);
      if (this.find(actor)) refuse(field + '.actor', 'listed once', actor, true);
      const place = this.byActor.size;
      const account = this.open(actor, 0, Infinity);
      const rank = optional(checkInteger, field + '.active', save.active, 0, maxActors) ?? place;
      // Below every later activity, and apart from any other account that claims the same rank.
      account.active = rank - maxActors - 1 + place / maxActors;
      account.totals = checkSavedList(field + '.pools', save.pools, MAX_TOTALS, (at, total) =>
        Total.load(at, total, (name) => tables.totalEntry(name)),
      );
      account.cooldowns = checkSavedList(
        field + '.cooldowns',
        save.cooldowns,
        MAX_COOLDOWNS,
        (at, cooldown) => loadCooldown(tables, at, cooldown),
      );
      account.quotas = checkSavedList(field + '.quotas', save.quotas, MAX_QUOTA_USES, loadQuotaUse);
      this.expect(account, -Infinity);
    });
  }

  private byActivity(): Account[] {
    // eslint-disable-next-line old-engines/sort-breaks-ties -- no two accounts share a rank
    return this.all().sort((a, b) => a.active - b.active);
  }

  /** Newcomers are never in this half, so they cannot displace each other. */
  private lessActiveHalf(): Account[] {
    const all = this.all();
    const median = new Float64Array(all.map(({ active }) => active)).sort()[(all.length - 1) >> 1]!;
    return all.filter(({ active }) => active <= median);
  }

  /** The actor with the smallest totals, and the least recently active on ties. */
  private smallest(accounts: readonly Account[], time: number): Actor {
    return accounts
      .map((account) => ({ account, size: sizeOf(account, time) }))
      .reduce((a, b) => ((b.size - a.size || b.account.active - a.account.active) < 0 ? b : a))
      .account.actor;
  }
}

function sizeOf({ totals }: Account, time: number): number {
  return totals.reduce((size, total) => size + Math.abs(total.read(time)), 0);
}
