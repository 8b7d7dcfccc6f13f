import { Community, type NpcRules, type Telling } from 'grudgebook';
import { rounded } from '../ui/format.js';
import type { DeedStep, Story } from './story.js';

export type Rules = NpcRules<string, string>;
export type Village = Community<string>;

export interface DeedRecord {
  /** Its place in the story. Unlike `id`, it stays the same when the rules drop a type. */
  readonly number: number;
  /** The community's id for it. Undefined when the rules do not list its type. */
  readonly id: number | undefined;
  readonly day: number;
  readonly type: string;
  readonly actor?: string | undefined;
  readonly context?: string | undefined;
  exposedOn?: number;
}

/** What the last step did. */
export type News =
  | { kind: 'none' }
  | { kind: 'deed'; deed: DeedRecord; witnesses: readonly string[]; coolingDown: readonly string[] }
  | { kind: 'wait'; tellings: readonly Telling[] }
  | { kind: 'expose'; deed: DeedRecord; knewIt: readonly string[] };

export interface PlayedStory {
  readonly village: Village;
  readonly day: number;
  readonly deeds: readonly DeedRecord[];
  readonly news: News;
}

/** Plays a story from its start. `watch` is called before and after everything that happens. */
export function playStory(
  story: Story,
  rules: Rules,
  watch?: (village: Village, day: number) => void,
): PlayedStory {
  let day = story.firstDay;
  const village = Community.fromJSON<string>(story.community, { rules, clock: () => day });
  const deeds: DeedRecord[] = story.community.deeds
    .filter(({ id }) => village.getDeed(id))
    .map(({ id, timestamp, type, actor, context }) => {
      return { number: id, id, day: rounded(timestamp), type, actor, context };
    });
  let nextNumber = story.community.nextDeed;

  const doDeed = ({ type, actor, context, witnesses }: DeedStep): News => {
    const event = { type, actor, context: context || undefined };
    const isListed = rules.hasType(type);
    const coolingDown = witnesses.filter((id) => isListed && !village.get(id).canRemember(event));
    const id = isListed ? village.witness(event, witnesses) : undefined;
    const deed = { number: nextNumber++, id, day, ...event };
    deeds.push(deed);
    return { kind: 'deed', deed, witnesses, coolingDown };
  };

  const wait = (days: number): News => {
    const tellings: Telling[] = [];
    for (let passed = 0; passed < days; passed++) {
      day++;
      watch?.(village, day);
      tellings.push(...village.gossip());
      watch?.(village, day);
    }
    return { kind: 'wait', tellings };
  };

  const expose = (number: number): News => {
    const deed = deeds.find((each) => each.number === number);
    if (!deed) throw new RangeError(`The story exposes deed ${number}, which has not happened.`);
    deed.exposedOn = day;
    if (deed.id === undefined) return { kind: 'expose', deed, knewIt: [] };
    const knewIt = village.whoKnows(deed.id);
    village.retract(deed.id);
    return { kind: 'expose', deed, knewIt };
  };

  let news: News = { kind: 'none' };
  watch?.(village, day);
  for (const step of story.steps) {
    if (step.kind === 'deed') news = doDeed(step);
    else if (step.kind === 'wait') news = wait(step.days);
    else news = expose(step.deed);
    watch?.(village, day);
  }
  return { village, day, deeds, news };
}
