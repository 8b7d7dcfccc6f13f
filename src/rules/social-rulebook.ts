import { round } from '../core/millionths.js';
import type { StoredEvent } from '../npc/event.js';
import type { Hearsay, SocialRules } from '../npc/policy.js';
import type { RuleTables } from './rule-tables.js';
import type { CareRule } from './rules-data.js';

/** What the rules say about a deed among many characters. */
export class SocialRulebook implements SocialRules {
  readonly caresByFaction: boolean;
  private readonly tables: RuleTables;
  private readonly self: number;
  private readonly others: number;
  private readonly factions = new Map<string, Map<string, number | undefined>>();

  constructor(tables: RuleTables, { self = 1, others = 1, factions = {} }: CareRule = {}) {
    this.tables = tables;
    this.self = self;
    this.others = others;
    for (const [own, stances = {}] of Object.entries(factions)) {
      this.factions.set(own, new Map(Object.entries(stances)));
    }
    this.caresByFaction = this.factions.size > 0;
    Object.freeze(this);
  }

  hearsayOf(type: string): Hearsay | undefined {
    return this.tables.find(type)?.hearsay;
  }

  careOf(own: readonly string[], targets: readonly string[], isSelf: boolean): number {
    if (isSelf) return this.self;
    let found: number | undefined;
    for (const faction of own) {
      const stances = this.factions.get(faction);
      for (const target of stances ? targets : []) {
        const care = stances!.get(target);
        if (care === undefined) continue;
        // The furthest from 0, and the positive on a tie.
        if (found === undefined || (Math.abs(care) - Math.abs(found) || care - found) > 0)
          found = care;
      }
    }
    return found ?? this.others;
  }

  isImpartial(feeling: string): boolean {
    return this.tables.totals.get(feeling)?.isImpartial ?? false;
  }

  isImportant(type: string): boolean {
    return this.tables.find(type)?.isImportant ?? false;
  }

  strengthOf({ type, timestamp, weight, details }: StoredEvent, time: number): number {
    return round(this.tables.fadeOf(type, details?.pool)?.apply(weight, timestamp, time) ?? 0);
  }

  isStale(event: StoredEvent, now: number): boolean {
    return this.tables.isStale(event, now);
  }

  lastTimeOf({ type, timestamp, weight, details }: StoredEvent): number {
    const end = this.tables.fadeOf(type, details?.pool)?.end(details?.carry ?? weight, timestamp);
    return Math.max(timestamp, end ?? Infinity);
  }
}
