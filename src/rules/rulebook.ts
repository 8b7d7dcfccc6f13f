import { refuse } from '../core/errors.js';
import { MAX_TOTAL, toMillionths } from '../core/millionths.js';
import { Fade } from './fade.js';
import { suggest } from './nearest.js';
import type { HearsayRule } from '../npc/options.js';
import type { NpcRulesData, PoolRule, TypeRule } from './rules-data.js';
import { createStacking, type Stacking } from './stack.js';

/** A type's rules with the defaults filled in. Weights are in millionths. */
export interface TypeEntry {
  readonly weight: number;
  /** For a pooled type, its pool's fade. */
  readonly fade: Fade;
  readonly stacking: Stacking | undefined;
  /** 0 for none. */
  readonly cooldown: number;
  readonly pool: string | undefined;
  readonly hearsay: HearsayRule;
}

/** Limits in millionths, and a fade. */
export interface PoolEntry {
  readonly min: number;
  readonly max: number;
  readonly fade: Fade;
}

export function poolEntry({ min = -MAX_TOTAL, max = MAX_TOTAL, fade }: PoolRule): PoolEntry {
  return Object.freeze({ min: toMillionths(min), max: toMillionths(max), fade: new Fade(fade) });
}

/**
 * Checked rules in the form that minds look things up in. It and its entries are frozen, which also
 * keeps a reactive proxy away from the caches inside fades and stacks.
 */
export class Rulebook {
  readonly pools = new Map<string, PoolEntry>();
  readonly baseline: number;
  readonly min: number;
  readonly max: number;
  /** The one half-life that minds keep a running sum for. Other fades are scanned. */
  readonly summedFade: Fade | undefined;
  readonly isPerishable: boolean;
  readonly needsTime: boolean;
  private readonly types = new Map<string, TypeEntry>();
  /** For every type, when the rules list none. */
  private readonly anyType: TypeEntry | undefined;

  constructor({ defaults, types, pools = {}, attitude = {} }: NpcRulesData) {
    for (const [name, pool] of Object.entries(pools)) this.pools.set(name, poolEntry(pool));
    for (const [name, type] of Object.entries(types ?? {})) {
      this.types.set(name, this.typeEntry({ ...defaults, ...type }));
    }
    this.anyType = types ? undefined : this.typeEntry({ ...defaults });
    this.baseline = toMillionths(attitude.baseline ?? 0);
    ({ min: this.min, max: this.max } = poolEntry(attitude));

    const entries = this.anyType ? [this.anyType] : [...this.types.values()];
    const fades = [...entries, ...this.pools.values()].map((entry) => entry.fade);
    this.isPerishable = fades.some((fade) => fade.isPerishable());
    this.needsTime = fades.some((fade) => fade.needsTime()) || entries.some((e) => e.cooldown > 0);
    this.summedFade = commonestHalfLife(entries);
    Object.freeze(this);
  }

  /** Undefined for a type that the rules do not list, such as one that a patch dropped. */
  find(type: string): TypeEntry | undefined {
    return this.anyType ?? this.types.get(type);
  }

  require(type: string): TypeEntry {
    return (
      this.find(type) ??
      refuse('type', suggest('listed in the rules', type, this.types.keys()), type, true)
    );
  }

  private typeEntry({ weight = 1, fade, stack, cooldown, pool, hearsay }: TypeRule): TypeEntry {
    const ownFade = pool ? this.pools.get(pool)!.fade : new Fade(fade);
    return Object.freeze({
      weight: toMillionths(weight),
      fade: ownFade,
      stacking: stack && !pool ? createStacking(stack, ownFade) : undefined,
      cooldown: cooldown ?? 0,
      pool: pool ?? undefined,
      hearsay: hearsay ?? {},
    });
  }
}

function commonestHalfLife(entries: TypeEntry[]): Fade | undefined {
  const uses = new Map<number, number>();
  let commonest: Fade | undefined;
  let most = 0;
  for (const { fade, stacking, pool } of entries) {
    if (fade.halfLife === 0 || stacking || pool) continue;
    const count = (uses.get(fade.halfLife) ?? 0) + 1;
    uses.set(fade.halfLife, count);
    if (count > most) [commonest, most] = [fade, count];
  }
  return commonest;
}
