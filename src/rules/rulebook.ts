import { MAX_TOTAL, round, toMillionths } from '../core/millionths.js';
import type { Accounts } from '../npc/accounts.js';
import type { StoredEvent } from '../npc/event.js';
import type { HearsayRule, Policy } from '../npc/policy.js';
import type { Ring } from '../npc/ring.js';
import type { Score } from '../npc/score.js';
import { ActorAccounts } from './actor-accounts.js';
import type { Fade } from './fade.js';
import { FadingScore } from './fading-score.js';
import type { NpcRulesData } from './rules-data.js';
import { RuleTables, type TypeEntry } from './rule-tables.js';

/** The policy that checked rules make. It is frozen, which also keeps a reactive proxy out of it. */
export class Rulebook implements Policy {
  readonly needsTime: boolean;
  readonly isPerishable: boolean;
  readonly guidesEviction: boolean;
  readonly baseline: number;
  readonly min: number;
  readonly max: number;
  readonly tables: RuleTables;

  constructor(data: NpcRulesData) {
    this.tables = new RuleTables(data);
    const { attitude = {} } = data;
    this.baseline = toMillionths(attitude.baseline ?? 0);
    this.min = toMillionths(attitude.min ?? -MAX_TOTAL);
    this.max = toMillionths(attitude.max ?? MAX_TOTAL);

    const entries = this.tables.anyType
      ? [this.tables.anyType]
      : Array.from(this.tables.types.values());
    const fades = [...entries, ...Array.from(this.tables.pools.values())].map(
      (entry) => entry.fade,
    );
    this.isPerishable = this.guidesEviction = fades.some((fade) => fade.isPerishable());
    this.needsTime = fades.some((fade) => fade.needsTime()) || entries.some((e) => e.cooldown > 0);
    Object.freeze(this);
  }

  defaultsOf(type: string): TypeEntry {
    return this.tables.defaultsOf(type);
  }

  hearsayOf(type: string): HearsayRule | undefined {
    return this.tables.find(type)?.hearsay;
  }

  isStale({ type, timestamp, weight, details }: StoredEvent, now: number): boolean {
    return !!this.tables.fadeOf(type, details?.pool)?.hasRunOut(weight, timestamp, now);
  }

  strengthAt(ring: Ring, index: number, time: number): number {
    const fade = this.fadeAt(ring, index);
    return fade ? round(fade.apply(ring.weightAt(index), ring.timestampAt(index), time)) : 0;
  }

  hasRunOut(ring: Ring, index: number, time: number): boolean {
    const fade = this.isPerishable && this.fadeAt(ring, index);
    return !!fade && fade.hasRunOut(ring.weightAt(index), ring.timestampAt(index), time);
  }

  stackOf(ring: Ring, index: number): string | undefined {
    return this.tables.stackOf(ring, index);
  }

  stackLimitOf(type: string): number {
    return this.tables.find(type)?.stacking?.limit ?? Infinity;
  }

  createScore(baseline: number): Score {
    return new FadingScore(this.tables, baseline);
  }

  createAccounts(score: Score): Accounts {
    return new ActorAccounts(this.tables, score);
  }

  private fadeAt(ring: Ring, index: number): Fade | undefined {
    return this.tables.fadeOf(ring.typeAt(index), ring.detailsAt(index)?.pool);
  }
}
