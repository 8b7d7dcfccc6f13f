import { unforgivenAt, type Ring } from '../npc/ring.js';
import { MAX_KEPT_ANSWERS, type Contents, type Score, type Share } from '../npc/score.js';
import type { ActorAccounts } from './actor-accounts.js';
import { addFading, copyCurve, createCurve, createStaleCurve, curveStaysUntil } from './curve.js';
import { holdsAt, isStale, markStale, readCurve, startBy, type Curve } from './curve.js';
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
  /** The curve of the attitude toward everyone. */
  readonly overview = createStaleCurve();
  // The last answers for an attitude and for a feeling, which spare a crowd's reads a search of `kept`.
  private attitudeActor: Name = undefined;
  private attitudeCurve: Curve | undefined = undefined;
  private feelingActor: Name = undefined;
  private feeling: Name = undefined;
  private feelingCurve: Curve | undefined = undefined;
  /** The other curves. Made by the first read that needs one. */
  private kept: (Name | Curve)[] | undefined = undefined;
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
    const { kept, overview } = this;
    const entry =
      (kept !== undefined || !isStale(overview)) && this.tables.countedEntry(ring, index);
    if (!entry) return;
    countIn(overview, entry, ring, index, sign);
    const actor = ring.actorAt(index);
    for (let at = 0; kept !== undefined && at < kept.length; at += ANSWER) {
      if (kept[at] === actor && kept[at + 1] === undefined)
        countIn(kept[at + 2] as Curve, entry, ring, index, sign);
    }
  }

  recount(actor: Name): void {
    const { kept = [] } = this;
    markStale(this.overview);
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
    if (actor === undefined && feeling === undefined) {
      const { overview } = this;
      if (!holdsAt(overview, time)) copyCurve(this.build(contents, actor, time, feeling), overview);
      return overview;
    }
    const kept = (this.kept ??= []);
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
      const built = this.build(contents, actor, time, feeling);
      // A slice is an array of just its size.
      if (curve?.length === built.length) copyCurve(built, curve);
      else kept[at + 2] = curve = built.slice();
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

/** Brings a curve up to date with a memory that has come or is about to go, or else marks it stale. */
function countIn(
  curve: Curve,
  { fade, stacking }: TypeEntry,
  ring: Ring,
  index: number,
  sign: 1 | -1,
): void {
  const timestamp = ring.timestampAt(index);
  const isExact = !stacking && !fade.isLinear();
  if (!isExact || !startBy(curve, sign > 0 ? timestamp : -Infinity)) markStale(curve);
  else addFading(curve, fade, ring.weightAt(index), timestamp, sign * unforgivenAt(ring, index));
}

/** The rules that make this score make these accounts too. */
function accountsOf(contents: Contents): ActorAccounts {
  return contents.accounts as ActorAccounts;
}
