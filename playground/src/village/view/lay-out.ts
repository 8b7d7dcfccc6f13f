import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Size } from '../../ui/use-size.js';
import { namesIn, neighboursOf, trustOf, type Cast } from '../cast/cast.js';

export interface Spot {
  readonly id: string;
  x: number;
  y: number;
}

/** The ties between two villagers, with the higher of their trusts. */
export interface Link {
  readonly source: Spot;
  readonly target: Spot;
  readonly trust: number;
}

export interface Layout {
  readonly spots: readonly Spot[];
  readonly links: readonly Link[];
}

/** In pixels: room for a villager's face and the label under it. */
const MARGIN = { side: 52, top: 32, bottom: 56 };

/** Places the villagers in a box. Their order and ties decide the places; names and trust do not. */
export function layOut(cast: Cast, { width, height }: Size): Layout {
  const spots = namesIn(cast).map((id): Spot => ({ id, x: NaN, y: NaN }));
  const links = spots.flatMap((source, place) => {
    const neighbours = neighboursOf(cast, source.id);
    return spots
      .slice(place + 1)
      .filter(({ id }) => neighbours.includes(id))
      .map((target) => {
        const trusts = [trustOf(cast, source.id, target.id), trustOf(cast, target.id, source.id)];
        return { source, target, trust: Math.max(...trusts) };
      });
  });

  forceSimulation(spots)
    .force('ties', forceLink(links).distance(70))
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
  return { spots, links };
}

function stretch(spots: readonly Spot[], axis: 'x' | 'y', from: number, to: number): void {
  const values = spots.map((spot) => spot[axis]);
  const least = Math.min(...values);
  const span = Math.max(...values) - least;
  for (const spot of spots) {
    spot[axis] = from + (to - from) * (span < 1 ? 0.5 : (spot[axis] - least) / span);
  }
}
