import { refuse } from '../core/errors.js';
import { clamp, MILLION, round } from '../core/millionths.js';
import type { Memory } from '../npc/memory.js';
import { Mind } from '../npc/mind.js';
import type { HearsayRule, Settings } from '../npc/options.js';
import { Accounts } from './accounts.js';
import type { Fade } from './fade.js';
import { FadingSum } from './fading-sum.js';
import type { Rulebook, TypeEntry } from './rulebook.js';
import { Stack } from './stack.js';

/** Eviction ranks below that of any strength. */
const RUN_OUT = -2;
const MERE_RECORD = -1;

/**
 * A mind under rules. Each memory that counts is tallied in one of four places: `steady` if it never
 * fades, `fadingSum` under the commonest half-life, a stack, or else `scanned`. Only the last makes
 * a read walk the ring.
 */
export class RuledMind extends Mind {
  declare accounts: Accounts | undefined;
  private readonly rulebook: Rulebook;
  private fadingSum: FadingSum | undefined = undefined;
  private stacks: Map<string, Stack> | undefined = undefined;
  private scanned = 0;

  constructor(settings: Settings, rulebook: Rulebook) {
    super(settings);
    if (rulebook.needsTime && !settings.clock) {
      refuse('options.clock', 'a function, since the rules fade or cool down', undefined, false);
    }
    this.rulebook = rulebook;
    this.steady = this.baseline();
  }

  override attitude(): number {
    return this.limit(this.total(undefined, this.readTime())) / MILLION;
  }

  override readTime(): number {
    return this.rulebook.needsTime ? this.now() : 0;
  }

  override weightOf(type: string): number {
    return this.rulebook.require(type).weight;
  }

  override poolOf(type: string): string | undefined {
    return this.rulebook.require(type).pool;
  }

  override hearsayOf(type: string): HearsayRule | undefined {
    return this.rulebook.find(type)?.hearsay;
  }

  override isCoolingDown(memory: Memory): boolean {
    return this.accounts?.isCoolingDown(memory) ?? false;
  }

  override learn(memory: Memory, now: number, replaced: number): boolean {
    const { type, timestamp, weight, details } = memory;
    const pool = details?.pool;
    const fade = this.fadeOf(type, pool);
    const age = now - timestamp;
    const isHearsay = !!details?.hops;
    if (fade?.hasRunOut(weight, age) || (!isHearsay && this.isCoolingDown(memory))) return false;
    if (!super.learn(memory, now, replaced) && !pool) return false;

    // Stopping at the event's own time lets a game replay history without losing its cooldowns.
    this.accounts?.sweep(Math.min(now, timestamp));
    if (pool && fade) {
      const amount = round(fade.apply(weight, age)) - round(fade.apply(replaced, age));
      this.openAccounts().addToPool(memory, pool, amount, now, this.maxActors);
    }
    if (!isHearsay && this.rulebook.require(type).cooldown > 0) {
      this.openAccounts().startCooldown(memory, now, this.maxActors);
    }
    return true;
  }

  override evictExcess(time: number): void {
    super.evictExcess(time);
    this.accounts?.trim(this.maxActors, time);
  }

  override isPerishable(): boolean {
    return this.rulebook.isPerishable;
  }

  override hasRunOut(index: number, time: number): boolean {
    return !!this.fadeAt(index)?.hasRunOut(this.weightAt(index), time - this.timestampAt(index));
  }

  override strengthAt(index: number, time: number): number {
    const age = time - this.timestampAt(index);
    return round(this.fadeAt(index)?.apply(this.weightAt(index), age) ?? 0);
  }

  override baseline(): number {
    return this.settings.baseline ?? this.rulebook.baseline;
  }

  override total(actor: string | undefined, time: number): number {
    let total = this.unstackedTotal(actor, time);
    if (this.stacks) total += stackedTotal(this.stacks, actor, time);
    if (this.accounts) total += this.accounts.total(actor, time);
    return total;
  }

  override limit(total: number): number {
    return clamp(total, this.rulebook.min, this.rulebook.max);
  }

  override shares(actor: string | undefined, time: number): number[] {
    const shares = super
      .shares(actor, time)
      .map((share, index) => (this.entryAt(index) ? share : 0));
    // The fading sum is rounded once, and its memories one by one. The strongest takes the odd
    // millionths, so that the shares add up.
    const odd = this.unstackedTotal(actor, time) - this.recount(actor, time);
    if (odd !== 0) {
      const strongest = this.indexes()
        .filter((index) => this.isSummed(this.entryAt(index)))
        .reduce((best, index) =>
          Math.abs(shares[index]!) > Math.abs(shares[best]!) ? index : best,
        );
      shares[strongest]! += odd;
    }

    const members = new Map<Stack, number[]>();
    for (const index of this.indexes()) {
      const stack = this.stackAt(index);
      if (!stack || (actor !== undefined && stack.actor !== actor)) continue;
      if (!members.has(stack)) members.set(stack, []);
      members.get(stack)!.push(index);
    }
    for (const [stack, indexes] of members) {
      const stacked = stack.shares(indexes.map((index) => shares[index]!));
      indexes.forEach((index, place) => (shares[index] = stacked[place]!));
    }
    return shares;
  }

  override loadAccounts(field: string, accounts: unknown): boolean {
    if (accounts !== undefined) {
      this.openAccounts().load(field + '.accounts', accounts, this.maxActors);
    }
    return true;
  }

  protected override chooseEviction(newcomer: number, now: number): number {
    const stack = this.stackAt(newcomer);
    if (!stack || stack.size <= stack.stacking.limit) return super.chooseEviction(newcomer, now);
    // A slot freed in the stack is also one of the same actor's, and of the ring's.
    const type = this.typeAt(newcomer);
    return this.lowest((index) => {
      const isRival = this.typeAt(index) === type && this.actorAt(index) === stack.actor;
      if (!isRival || !this.entryAt(index)) return Infinity;
      return this.hasRunOut(index, now) ? RUN_OUT : Math.abs(this.strengthAt(index, now));
    });
  }

  protected override rank(index: number, time: number): number {
    if (this.hasRunOut(index, time)) return RUN_OUT;
    const details = this.detailsAt(index);
    const isMereRecord = this.settings.evictsWeakest && details?.pool && !details.deed;
    return isMereRecord ? MERE_RECORD : super.rank(index, time);
  }

  protected override tally(index: number, sign: 1 | -1): void {
    const entry = this.entryAt(index);
    if (!entry) return;
    const timestamp = this.timestampAt(index);
    const weight = this.weightAt(index);
    if (entry.stacking) {
      const key = this.stackKey(index);
      const stacks = (this.stacks ??= new Map<string, Stack>());
      const stack = stacks.get(key) ?? new Stack(this.actorAt(index), entry.stacking);
      if (sign > 0) stack.add(timestamp, weight);
      else stack.remove(timestamp, weight);
      if (stack.size > 0) stacks.set(key, stack);
      else stacks.delete(key);
    } else if (this.isSummed(entry)) {
      (this.fadingSum ??= new FadingSum()).add(entry.fade, timestamp, sign * weight);
    } else if (entry.fade.needsTime()) {
      this.scanned += sign;
    } else {
      super.tally(index, sign);
    }
  }

  protected override settle(): void {
    const { fadingSum, count } = this;
    const fade = this.rulebook.summedFade!;
    if (!fadingSum?.follow(fade, count > 0 ? this.timestampAt(count - 1) : 0)) return;
    for (let index = count - 1; index >= 0; index--) {
      if (fadingSum.isNegligible(fade, this.timestampAt(index))) break;
      if (this.isSummed(this.entryAt(index))) this.tally(index, 1);
    }
  }

  private unstackedTotal(actor: string | undefined, time: number): number {
    const { fadingSum } = this;
    // With one player, the actor asked about is often the only one there is.
    const isEveryone = actor === undefined || this.countOfActor(actor) === this.count;
    if (!isEveryone || this.scanned > 0) return this.recount(actor, time);
    if (!fadingSum) return this.steady;
    // Before the newest memory, some ages count as 0 and the sum no longer fades as one.
    if (time < fadingSum.newest) return this.recount(actor, time);
    return this.steady + fadingSum.total(this.rulebook.summedFade!, time);
  }

  /** The baseline plus every memory that counts by itself, one by one. */
  private recount(actor: string | undefined, time: number): number {
    let total = this.baseline();
    for (let index = 0; index < this.count; index++) {
      const fade = this.unstackedFadeAt(index, actor);
      if (fade) total += round(fade.apply(this.weightAt(index), time - this.timestampAt(index)));
    }
    return total;
  }

  private unstackedFadeAt(index: number, actor: string | undefined): Fade | undefined {
    if (actor !== undefined && this.actorAt(index) !== actor) return undefined;
    const entry = this.entryAt(index);
    return entry?.stacking ? undefined : entry?.fade;
  }

  private openAccounts(): Accounts {
    return (this.accounts ??= new Accounts(this.rulebook));
  }

  /** Undefined for a memory that adds nothing itself: it is pooled, or its type was dropped. */
  private entryAt(index: number): TypeEntry | undefined {
    return this.detailsAt(index)?.pool ? undefined : this.rulebook.find(this.typeAt(index));
  }

  private isSummed(entry: TypeEntry | undefined): boolean {
    return !!entry && !entry.stacking && entry.fade.halfLife === this.rulebook.summedFade?.halfLife;
  }

  /** Undefined when a patch dropped the type or the pool. */
  private fadeOf(type: string, pool: string | undefined): Fade | undefined {
    const entry = this.rulebook.find(type);
    return (entry && pool ? this.rulebook.pools.get(pool) : entry)?.fade;
  }

  private fadeAt(index: number): Fade | undefined {
    return this.fadeOf(this.typeAt(index), this.detailsAt(index)?.pool);
  }

  private stackAt(index: number): Stack | undefined {
    return this.entryAt(index)?.stacking && this.stacks!.get(this.stackKey(index));
  }

  private stackKey(index: number): string {
    const type = this.typeAt(index);
    // The length keeps "ab" by "c" apart from "a" by "bc".
    return `${type.length} ${type}${this.actorAt(index) ?? ''}`;
  }
}

function stackedTotal(stacks: Map<string, Stack>, actor: string | undefined, time: number): number {
  let total = 0;
  for (const stack of stacks.values()) {
    if (actor === undefined || stack.actor === actor) total += stack.total(time);
  }
  return total;
}
