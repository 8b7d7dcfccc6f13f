import { playStory, type Rules } from './play-story.js';
import type { Story } from './story.js';

export interface Point {
  readonly day: number;
  readonly attitude: number;
}

export interface Trace {
  /** Up to today. A day has several points where the attitude jumped. */
  readonly past: readonly Point[];
  /** From today on, if nothing more is seen or heard. */
  readonly forecast: readonly Point[];
}

export interface TraceQuery {
  readonly villager: string;
  readonly actor: string | undefined;
  readonly daysAhead: number;
}

export function traceAttitude(story: Story, rules: Rules, query: TraceQuery): Trace {
  const { villager, actor, daysAhead } = query;
  const past: Point[] = [];
  const today = playStory(story, rules, (village, day) => {
    const attitude = village.get(villager).getAttitude({ actor });
    const last = past.at(-1);
    if (last?.day !== day || last.attitude !== attitude) past.push({ day, attitude });
  });
  const npc = today.village.get(villager);
  const forecast = Array.from({ length: daysAhead + 1 }, (_, ahead) => {
    const day = today.day + ahead;
    return { day, attitude: npc.getAttitude({ actor, at: day }) };
  });
  return { past, forecast };
}
