import { round } from '../core/millionths.js';
import { addConstant, addFading, endBy, startOf, type Curve } from './curve.js';
import type { Fade } from './fade.js';

/** How often a stretch is halved in search of one on which no two memories change places. */
const MAX_HALVINGS = 10;

/** A type's stack rule, with the defaults filled in. */
export interface Stacking {
  readonly limit: number;
  readonly multiplier: number;
  readonly bySign: boolean;
}

/** One memory of a stack. */
export interface Layer {
  readonly index: number;
  readonly timestamp: number;
  /** In millionths. */
  readonly weight: number;
  /** The share of it that has not been forgiven. */
  readonly unforgiven: number;
}

/** The memories of one type and one actor, oldest first. */
export interface Stack {
  readonly stacking: Stacking;
  readonly fade: Fade;
  readonly layers: Layer[];
}

/** A layer with its strength at two times. */
interface Ranked {
  readonly layer: Layer;
  readonly first: number;
  readonly last: number;
}

/** Calls `visit` with what each memory adds at `time`, in millionths. */
export function eachShare(
  stack: Stack,
  time: number,
  visit: (layer: Layer, share: number) => void,
): void {
  eachFactor(stack, rank(stack, time, time), ({ layer, first }, factor) =>
    visit(layer, round(first * factor)),
  );
}

/** Adds a stack to a curve, and ends the curve before any two of its memories change places. */
export function addStack(curve: Curve, stack: Stack): void {
  const time = startOf(curve);
  let [from, until] = calmStretch(stack, time);
  // With an open end, nothing is fading.
  const isStill = until - from === Infinity;
  for (let halvings = 0; halvings <= MAX_HALVINGS; halvings++) {
    const ranked = isStill ? rank(stack, time, time) : rank(stack, from, until);
    if (ranked.every(keepsItsPlace)) {
      endBy(curve, until);
      return eachFactor(stack, ranked, ({ layer }, factor) =>
        addFading(curve, stack.fade, layer.weight, layer.timestamp, factor * layer.unforgiven),
      );
    }
    // Halving gives the same stretch from every time within it, as a curve requires.
    const middle = from + (until - from) / 2;
    if (time < middle) until = middle;
    else from = middle;
  }
  endBy(curve, time);
  eachShare(stack, time, (_, share) => addConstant(curve, share));
}

/** The stretch around `time` in which no memory starts or stops fading, and no era ends. */
function calmStretch({ fade, layers }: Stack, time: number): [from: number, until: number] {
  let from = fade.halfLife?.eraStart(time) ?? -Infinity;
  let until = fade.halfLife?.eraEnd(time) ?? Infinity;
  const cutAt = (edge: number): void => {
    if (edge <= time) from = Math.max(from, edge);
    else until = Math.min(until, edge);
  };
  for (const { timestamp, weight } of fade.needsTime() ? layers : []) {
    cutAt(timestamp + fade.hold);
    cutAt(fade.end(weight, timestamp));
  }
  return [from, until];
}

/** The strongest at `from` goes first, and an offence on a tie. */
function rank({ fade, layers }: Stack, from: number, until: number): Ranked[] {
  return layers
    .map((layer) => ({
      layer,
      first: round(fade.apply(layer.weight, layer.timestamp, from) * layer.unforgiven),
      last: round(fade.apply(layer.weight, layer.timestamp, until) * layer.unforgiven),
    }))
    .sort(
      (a, b) =>
        Math.abs(b.first) - Math.abs(a.first) ||
        a.first - b.first ||
        Math.abs(b.last) - Math.abs(a.last) ||
        a.layer.index - b.layer.index,
    );
}

function keepsItsPlace({ last }: Ranked, place: number, all: readonly Ranked[]): boolean {
  return place === 0 || Math.abs(last) <= Math.abs(all[place - 1]!.last);
}

function eachFactor(
  { stacking }: Stack,
  ranked: readonly Ranked[],
  visit: (item: Ranked, factor: number) => void,
): void {
  // A patch may have lowered the limit under what the stack holds.
  const counted = Math.min(ranked.length, stacking.limit);
  for (let place = 0, factor = 1; place < counted; place++, factor *= stacking.multiplier) {
    visit(ranked[place]!, factor);
  }
}
