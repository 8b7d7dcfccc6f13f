import { checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { MAX_TOTAL, round, toMillionths } from '../core/millionths.js';
import type { Accounts } from '../npc/accounts.js';
import type { StoredEvent } from '../npc/event.js';
import type { Policy, SocialRules } from '../npc/policy.js';
import type { Ring } from '../npc/ring.js';
import type { Score } from '../npc/score.js';
import { ActorAccounts } from './actor-accounts.js';
import { FadingScore } from './fading-score.js';
import { suggest } from './nearest.js';
import { RuleTables, type TypeEntry } from './rule-tables.js';
import type { NpcRulesData } from './rules-data.js';
import { SocialRulebook } from './social-rulebook.js';

/** The policy that checked rules make. It is frozen, which also keeps a reactive proxy out of it. */
export class Rulebook implements Policy {
  readonly needsTime: boolean;
  readonly isPerishable: boolean;
  readonly guidesEviction: boolean;
  readonly baseline: number;
  readonly min: number;
  readonly max: number;
  readonly options: Policy['options'];
  readonly social: SocialRules;
  readonly tables: RuleTables;
  readonly feelings: readonly string[];
  private readonly hasImportantTypes: boolean;

  constructor(data: NpcRulesData) {
    const { attitude = {}, memory } = data;
    const tables = (this.tables = new RuleTables(data));
    this.social = new SocialRulebook(tables, data.care);
    this.options = memory && { ...memory };
    this.feelings = Object.keys(data.feelings ?? {});
    this.baseline = toMillionths(attitude.baseline ?? 0);
    this.min = toMillionths(attitude.min ?? -MAX_TOTAL);
    this.max = toMillionths(attitude.max ?? MAX_TOTAL);

    const entries = tables.anyType ? [tables.anyType] : Array.from(tables.types.values());
    const fades = [...entries, ...Array.from(tables.totals.values())].map((entry) => entry.fade);
    this.isPerishable = fades.some((fade) => fade.isPerishable());
    this.hasImportantTypes = entries.some((entry) => entry.isImportant);
    this.guidesEviction = this.isPerishable || this.hasImportantTypes;
    this.needsTime =
      fades.some((fade) => fade.needsTime()) ||
      entries.some(
        ({ cooldown, quotas, hearsay }) =>
          cooldown > 0 || quotas.length > 0 || hearsay.maxAge < Infinity,
      );
    Object.freeze(this);
  }

  nameOf(type: string): string {
    return this.tables.nameOf(type);
  }

  checkFeeling(field: string, given: unknown): string {
    const { feelings } = this;
    for (let at = 0; at < feelings.length; at++) if (feelings[at] === given) return feelings[at]!;
    const name = checkName(field, given);
    return refuse(field, suggest('a feeling of the rules', name, feelings), name, true);
  }

  defaultsOf(type: string): TypeEntry {
    return this.tables.defaultsOf(type);
  }

  isStale({ type, timestamp, weight, details }: StoredEvent, now: number): boolean {
    const fade = this.tables.fadeOf(type, details?.pool);
    if (!fade?.needsTime()) return false;
    const size = details?.carry ?? weight;
    // News that has faded to nothing is not worth a memory, although it never runs out.
    const isOldNews =
      !!details?.hops && size !== 0 && round(fade.apply(size, timestamp, now)) === 0;
    return isOldNews || fade.hasRunOut(size, timestamp, now);
  }

  strengthAt(ring: Ring, index: number, time: number): number {
    return this.tables.strengthAt(ring, index, time);
  }

  hasRunOut(ring: Ring, index: number, time: number): boolean {
    if (!this.isPerishable) return false;
    const details = ring.detailsAt(index);
    const fade = this.tables.fadeOf(ring.typeAt(index), details?.pool);
    return (
      !!fade?.isPerishable() &&
      fade.hasRunOut(details?.carry ?? ring.weightAt(index), ring.timestampAt(index), time)
    );
  }

  isImportant(ring: Ring, index: number, time: number): boolean {
    const { social } = this;
    return (
      this.hasImportantTypes &&
      social.isImportant(ring.typeAt(index)) &&
      social.strengthOf(ring.eventAt(index), time) !== 0
    );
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

  createAccounts(score: Score, sensitivity: ReadonlyMap<string, number> | undefined): Accounts {
    return new ActorAccounts(this.tables, score, sensitivity);
  }
}
