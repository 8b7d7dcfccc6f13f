import { unforgivenAt, type Ring } from '../npc/ring.js';
import { MAX_KEPT_ANSWERS, type Contents, type Score, type Share } from '../npc/score.js';
import type { ActorAccounts } from './actor-accounts.js';
import { addFading, copyCurve, createCurve, curveStaysUntil, holdsAt, markStale } from './curve.js';
import { readCurve, startBy, type Curve } from './curve.js';
import type { HalfLife } from './half-life.js';
import type { RuleTables, TypeEntry } from './rule-tables.js';
import { addStack, eachShare, type Stack } from './stack.js';

/** Undefined stands for everyone together as an actor, and for the attitude as a feeling. */
type Name = string | undefined;

/** An actor, a feeling and their curve. */
const ANSWER = 3;
/** How many stretches `staysUntil` looks ahead. */
const MAX_STRETCHES = 4;

/** The score under rules. It keeps a curve for each actor and feeling that it is asked about. */
export class FadingScore implements Score {
  // The last answers for an attitude and for a feeling, which spare a crowd's reads a search of `kept`.
  private attitudeActor: Name = undefined;
  private attitudeCurve: Curve | undefined = undefined;
  private feelingActor: Name = undefined;
  private feeling: Name = undefined;
  private feelingCurve: Curve | undefined = undefined;
  private readonly kept: (Name | Curve)[] = [];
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
    const { kept } = this;
    const entry = kept.length > 0 && this.tables.countedEntry(ring, index);
    if (!entry) return;
    const { fade } = entry;
    const actor = ring.actorAt(index);
    const timestamp = ring.timestampAt(index);
    const isExact = !entry.stacking && !fade.isLinear();
    for (let at = 0; at < kept.length; at += ANSWER) {
      if (kept[at + 1] !== undefined || (kept[at] !== undefined && kept[at] !== actor)) continue;
      const curve = kept[at + 2] as Curve;
      if (!isExact || !startBy(curve, sign > 0 ? timestamp : -Infinity)) markStale(curve);
      else
        addFading(curve, fade, ring.weightAt(index), timestamp, sign * unforgivenAt(ring, index));
    }
  }

  recount(actor: Name): void {
    const { kept } = this;
    for (let at = 0; at < kept.length; at += ANSWER) {
      if (kept[at] === undefined || kept[at] === actor) markStale(kept[at + 2] as Curve);
    }
  }

  total(contents: Contents, actor: Name, time: number, feeling?: string): number {
    let curve: Curve | undefined;
    if (feeling === undefined)
      curve = this.attitudeActor === actor ? this.attitudeCurve : undefined;
    else if (this.feelingActor === actor && this.feeling === feeling) curve = this.feelingCurve;
    if (curve === undefined || !holdsAt(curve, time))
      curve = this.curveAt(contents, actor, time, feeling);
    return readCurve(curve, this.halfLives, time);
  }

  shares(contents: Contents, actor: Name, time: number, feeling?: string): Share[] {
    const { ring } = contents;
    const { tables } = this;
    const indexes = feeling ? [] : ring.indexesOf(actor);
    const values = new Map(indexes.map((index) => [index, 0]));
    const stacks = this.sortOut(ring, indexes, (index) =>
      values.set(index, tables.strengthAt(ring, index, time)),
    );
    for (const stack of stacks) {
      eachShare(stack, time, ({ index }, share) => values.set(index, share));
    }
    const shares: Share[] = Array.from(values, ([index, value]) => ({ value, index }));
    const fading = shares.filter((_, at) =>
      tables.countedEntry(ring, indexes[at]!)?.fade.needsTime(),
    );
    accountsOf(contents).eachTotal(actor, feeling, (total, owner) => {
      const share = { value: total.read(time), pool: total.entry.name, actor: owner };
      shares.push(share);
      if (total.entry.fade.needsTime()) fading.push(share);
    });

    // A curve is rounded once, and shares one by one. The strongest that fades takes the odd
    // millionths, so that they add up.
    const sum = shares.reduce((total, { value }) => total + value, feeling ? 0 : this.baseline);
    const odd = this.total(contents, actor, time, feeling) - sum;
    if (odd !== 0 && fading.length > 0) {
      fading.reduce((a, b) => (Math.abs(b.value) > Math.abs(a.value) ? b : a)).value += odd;
    }
    return shares;
  }

  staysUntil(
    contents: Contents,
    actor: Name,
    time: number,
    feeling: Name,
    low: number,
    high: number,
  ): number {
    let curve = this.curveAt(contents, actor, time, feeling);
    for (let stretch = 1; ; stretch++) {
      const until = curveStaysUntil(curve, this.halfLives, time, low, high);
      if (stretch === MAX_STRETCHES || until === Infinity || holdsAt(curve, until)) return until;
      curve = this.build(contents, actor, (time = until), feeling);
      const total = readCurve(curve, this.halfLives, time);
      if (total < low || total >= high) return time;
    }
  }

  private curveAt(contents: Contents, actor: Name, time: number, feeling: Name): Curve {
    const { kept } = this;
    let at = 0;
    while (at < kept.length && (kept[at] !== actor || kept[at + 1] !== feeling)) at += ANSWER;
    at = Math.min(at, ANSWER * (MAX_KEPT_ANSWERS - 1));
    let curve = kept[at + 2] as Curve | undefined;
    if (!curve || kept[at] !== actor || kept[at + 1] !== feeling || !holdsAt(curve, time)) {
      // The place may have been another question's, and its curve one of the last answers.
      if (curve === this.attitudeCurve) this.attitudeCurve = undefined;
      if (curve === this.feelingCurve) this.feelingCurve = undefined;
      kept[at] = actor;
      kept[at + 1] = feeling;
      kept[at + 2] = curve = copyCurve(this.build(contents, actor, time, feeling), curve);
    }
    if (feeling === undefined) {
      this.attitudeActor = actor;
      return (this.attitudeCurve = curve);
    }
    this.feelingActor = actor;
    this.feeling = feeling;
    return (this.feelingCurve = curve);
  }

  private build(contents: Contents, actor: Name, time: number, feeling: Name): Curve {
    const { ring } = contents;
    const curve = createCurve(time, feeling ? 0 : this.baseline);
    const stacks = this.sortOut(ring, feeling ? [] : ring.indexesOf(actor), (index, { fade }) =>
      addFading(
        curve,
        fade,
        ring.weightAt(index),
        ring.timestampAt(index),
        unforgivenAt(ring, index),
      ),
    );
    for (const stack of stacks) addStack(curve, stack);
    accountsOf(contents).eachTotal(actor, feeling, (total) => total.addTo(curve));
    return curve;
  }

  /** Calls `visit` with each memory that counts by itself, and returns the stacks of the rest. */
  private sortOut(
    ring: Ring,
    indexes: readonly number[],
    visit: (index: number, entry: TypeEntry) => void,
  ): Stack[] {
    let stacks: Map<string, Stack> | undefined;
    for (const index of indexes) {
      const entry = this.tables.countedEntry(ring, index);
      if (!entry?.stacking) {
        if (entry) visit(index, entry);
        continue;
      }
      const name = this.tables.stackOf(ring, index)!;
      stacks ??= new Map<string, Stack>();
      if (!stacks.has(name))
        stacks.set(name, { stacking: entry.stacking, fade: entry.fade, layers: [] });
      stacks.get(name)!.layers.push({
        index,
        timestamp: ring.timestampAt(index),
        weight: ring.weightAt(index),
        unforgiven: unforgivenAt(ring, index),
      });
    }
    return stacks ? Array.from(stacks.values()) : [];
  }
}

/** The rules that make this score make these accounts too. */
function accountsOf(contents: Contents): ActorAccounts {
  return contents.accounts as ActorAccounts;
}
