import { round } from '../core/millionths.js';
import type { Ring } from '../npc/ring.js';
import { MAX_KEPT_ANSWERS, type Contents, type Score, type Share } from '../npc/score.js';
import type { ActorAccounts } from './actor-accounts.js';
import { addFading, createCurve, holdsAt, markStale, readCurve, startBy } from './curve.js';
import type { Curve } from './curve.js';
import type { HalfLife } from './half-life.js';
import type { RuleTables, TypeEntry } from './rule-tables.js';
import { addStack, eachShare, type Stack } from './stack.js';

/** The score under rules. It keeps a curve for each actor that it is asked about. */
export class FadingScore implements Score {
  /** An actor, or undefined for everyone, and then its curve, for each one kept. */
  private readonly kept: (string | undefined | Curve)[] = [];
  private readonly halfLives: readonly HalfLife[];
  private readonly tables: RuleTables;
  private readonly baseline: number;

  constructor(tables: RuleTables, baseline: number) {
    this.halfLives = tables.halfLives;
    this.tables = tables;
    this.baseline = baseline;
    Object.preventExtensions(this);
  }

  count(ring: Ring, index: number, sign: 1 | -1): void {
    const entry = this.kept.length > 0 && this.tables.countedEntry(ring, index);
    if (!entry) return;
    const { fade } = entry;
    const timestamp = ring.timestampAt(index);
    const isExact = !entry.stacking && !fade.isLinear();
    this.eachCurve(ring.actorAt(index), (curve) => {
      if (!isExact || !startBy(curve, sign > 0 ? timestamp : -Infinity)) markStale(curve);
      else addFading(curve, fade, ring.weightAt(index), timestamp, sign);
    });
  }

  recount(actor: string | undefined): void {
    this.eachCurve(actor, markStale);
  }

  total(contents: Contents, actor: string | undefined, time: number): number {
    const { kept } = this;
    let at = 0;
    while (at < kept.length && kept[at] !== actor) at += 2;
    const curve = at < kept.length ? (kept[at + 1] as Curve) : undefined;
    const isGood = curve !== undefined && holdsAt(curve, time);
    return readCurve(isGood ? curve : this.renew(at, contents, actor, time), this.halfLives, time);
  }

  shares(contents: Contents, actor: string | undefined, time: number): Share[] {
    const { ring } = contents;
    const values = new Map(ring.indexesOf(actor).map((index) => [index, 0]));
    const stacks = this.sortOut(ring, actor, (index, { fade }) =>
      values.set(index, round(fade.apply(ring.weightAt(index), ring.timestampAt(index), time))),
    );
    for (const stack of stacks) {
      eachShare(stack, time, ({ index }, share) => values.set(index, share));
    }
    const shares: Share[] = Array.from(values, ([index, value]) => ({ value, index }));
    const fading = shares.filter(
      (share) => 'index' in share && this.tables.countedEntry(ring, share.index)?.fade.needsTime(),
    );
    accountsOf(contents).eachTotal(actor, (total, owner) => {
      const share = { value: total.share(time), pool: total.pool, actor: owner };
      shares.push(share);
      if (total.fade.needsTime()) fading.push(share);
    });

    // A curve is rounded once, and shares one by one. The strongest that fades takes the odd
    // millionths, so that they add up.
    const sum = shares.reduce((total, { value }) => total + value, this.baseline);
    const odd = this.total(contents, actor, time) - sum;
    if (odd !== 0 && fading.length > 0) {
      fading.reduce((a, b) => (Math.abs(b.value) > Math.abs(a.value) ? b : a)).value += odd;
    }
    return shares;
  }

  /** Builds the curve that belongs at a place in `kept`. */
  private renew(at: number, contents: Contents, actor: string | undefined, time: number): Curve {
    const { ring } = contents;
    const curve = createCurve(time, this.baseline);
    const stacks = this.sortOut(ring, actor, (index, { fade }) =>
      addFading(curve, fade, ring.weightAt(index), ring.timestampAt(index), 1),
    );
    for (const stack of stacks) addStack(curve, stack);
    accountsOf(contents).eachTotal(actor, (total) => total.addTo(curve));
    const place = Math.min(at, 2 * (MAX_KEPT_ANSWERS - 1));
    this.kept[place] = actor;
    return (this.kept[place + 1] = curve);
  }

  /** Calls `visit` with each memory that counts by itself, and returns the stacks of the rest. */
  private sortOut(
    ring: Ring,
    actor: string | undefined,
    visit: (index: number, entry: TypeEntry) => void,
  ): Stack[] {
    let stacks: Map<string, Stack> | undefined;
    for (const index of ring.indexesOf(actor)) {
      const entry = this.tables.countedEntry(ring, index);
      if (!entry?.stacking) {
        if (entry) visit(index, entry);
        continue;
      }
      const name = this.tables.stackOf(ring, index)!;
      let stack = (stacks ??= new Map<string, Stack>()).get(name);
      if (!stack)
        stacks.set(name, (stack = { stacking: entry.stacking, fade: entry.fade, layers: [] }));
      stack.layers.push({
        index,
        timestamp: ring.timestampAt(index),
        weight: ring.weightAt(index),
      });
    }
    return stacks ? Array.from(stacks.values()) : [];
  }

  /** Visits the curves that an actor has a part in: its own, and the one toward everyone. */
  private eachCurve(actor: string | undefined, visit: (curve: Curve) => void): void {
    const { kept } = this;
    for (let at = 0; at < kept.length; at += 2) {
      if (kept[at] === undefined || kept[at] === actor) visit(kept[at + 1] as Curve);
    }
  }
}

/** The rules that make this score make these accounts too. */
function accountsOf(contents: Contents): ActorAccounts {
  return contents.accounts as ActorAccounts;
}
