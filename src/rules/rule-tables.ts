import { refuse } from '../core/errors.js';
import { MAX_TOTAL, toMillionths } from '../core/millionths.js';
import type { HearsayRule, TypeDefaults } from '../npc/policy.js';
import type { Ring } from '../npc/ring.js';
import { Fade, type FadeRule } from './fade.js';
import { HalfLife } from './half-life.js';
import { suggest } from './nearest.js';
import type { PoolEntry } from './pool-total.js';
import type { NpcRulesData, TypeRule } from './rules-data.js';
import type { Stacking } from './stack.js';

/** A type's rules with the defaults filled in. Weights are in millionths. */
export interface TypeEntry extends TypeDefaults {
  /** For a pooled type, its pool's fade. */
  readonly fade: Fade;
  readonly stacking: Stacking | undefined;
  /** 0 for none. */
  readonly cooldown: number;
  readonly hearsay: HearsayRule;
}

/** Checked rules, by name and with their defaults filled in. */
export class RuleTables {
  readonly pools = new Map<string, PoolEntry>();
  /** Each length once. */
  readonly halfLives: HalfLife[] = [];
  readonly types = new Map<string, TypeEntry>();
  /** For every type, when the rules list none. */
  readonly anyType: TypeEntry | undefined;

  constructor({ defaults, types, pools = {} }: NpcRulesData) {
    const byLength = new Map<number, HalfLife>();
    const createFade = (rule: FadeRule): Fade => {
      const length = rule?.halfLife;
      if (length && !byLength.has(length)) {
        byLength.set(length, new HalfLife(length, byLength.size));
        this.halfLives.push(byLength.get(length)!);
      }
      return new Fade(rule, byLength.get(length!));
    };
    for (const [name, { min = -MAX_TOTAL, max = MAX_TOTAL, fade }] of Object.entries(pools)) {
      this.pools.set(name, {
        min: toMillionths(min),
        max: toMillionths(max),
        fade: createFade(fade),
      });
    }
    const createEntry = ({
      weight = 1,
      fade,
      stack,
      cooldown,
      pool,
      hearsay,
    }: TypeRule): TypeEntry => ({
      weight: toMillionths(weight),
      pool: pool ?? undefined,
      fade: pool ? this.pools.get(pool)!.fade : createFade(fade),
      stacking:
        stack && !pool
          ? { limit: stack.limit ?? Infinity, multiplier: stack.multiplier ?? 1 }
          : undefined,
      cooldown: cooldown ?? 0,
      hearsay: hearsay ?? {},
    });
    for (const [name, type] of Object.entries(types ?? {})) {
      this.types.set(name, createEntry({ ...defaults, ...type }));
    }
    this.anyType = types ? undefined : createEntry({ ...defaults });
    Object.freeze(this);
  }

  /** Undefined for a type that the rules do not list, such as one that a patch dropped. */
  find(type: string): TypeEntry | undefined {
    return this.anyType ?? this.types.get(type);
  }

  /** Undefined for a memory that adds nothing itself: it is pooled, or its type was dropped. */
  countedEntry(ring: Ring, index: number): TypeEntry | undefined {
    return ring.detailsAt(index)?.pool ? undefined : this.find(ring.typeAt(index));
  }

  /** Undefined when a patch dropped the type or the pool. */
  fadeOf(type: string, pool: string | undefined): Fade | undefined {
    const entry = this.find(type);
    return (entry && pool ? this.pools.get(pool) : entry)?.fade;
  }

  stackOf(ring: Ring, index: number): string | undefined {
    if (!this.countedEntry(ring, index)?.stacking) return undefined;
    const type = ring.typeAt(index);
    // The length keeps "ab" by "c" apart from "a" by "bc".
    return `${type.length} ${type}${ring.actorAt(index) ?? ''}`;
  }

  defaultsOf(type: string): TypeEntry {
    return (
      this.find(type) ??
      refuse('type', suggest('listed in the rules', type, this.types.keys()), type, true)
    );
  }
}
