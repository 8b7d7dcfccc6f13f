import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { Community, NpcRules, type CommunitySave } from 'grudgebook';
import type { Size } from '../ui/use-size.js';

export interface Spot {
  readonly id: string;
  x: number;
  y: number;
}

export interface Tie {
  readonly source: Spot;
  readonly target: Spot;
  readonly trust: number;
}

export interface Layout {
  readonly spots: readonly Spot[];
  readonly ties: readonly Tie[];
}

/** In pixels: room for a villager's face and the label under it. */
const MARGIN = { side: 52, top: 32, bottom: 56 };

/** Places the villagers in a box. The same village and box always give the same places. */
export function layOut(save: CommunitySave, { width, height }: Size): Layout {
  const village = Community.fromJSON(save, { rules: new NpcRules(), clock: () => 0 });
  const spots = village.getMembers().map((id): Spot => ({ id, x: NaN, y: NaN }));
  const ties = spots.flatMap((source, place) =>
    spots.slice(place + 1).flatMap((target) => {
      const trusts = [
        village.getTrust(source.id, target.id),
        village.getTrust(target.id, source.id),
      ];
      const trust = Math.max(...trusts.map((each) => each ?? -1));
      return trust < 0 ? [] : [{ source, target, trust }];
    }),
  );

  forceSimulation(spots)
    .force('ties', forceLink(ties).distance(70))
    .force('apart', forceManyBody().strength(-600))
    .force('collide', forceCollide(40))
    // The weaker pull decides which way the village stretches.
    .force('x', forceX().strength(width > height ? 0.02 : 0.14))
    .force('y', forceY().strength(width > height ? 0.14 : 0.02))
    .alphaDecay(0.005)
    .stop()
    .tick(1000);

  stretch(spots, 'x', MARGIN.side, width - MARGIN.side);
  stretch(spots, 'y', MARGIN.top, height - MARGIN.bottom);
  return { spots, ties };
}

function stretch(spots: readonly Spot[], axis: 'x' | 'y', from: number, to: number): void {
  const values = spots.map((spot) => spot[axis]);
  const least = Math.min(...values);
  const span = Math.max(...values) - least;
  for (const spot of spots) {
    spot[axis] = from + (to - from) * (span < 1 ? 0.5 : (spot[axis] - least) / span);
  }
}
