import { Community, type MemoryEvent, type Telling } from 'grudgebook';
import { settle, type Cast } from '../cast/cast.js';
import type { Rules } from '../rules/draft.js';
import type { DeedStep, Step, Story } from './story.js';

export type Village = Community<string>;

export interface DeedRecord {
  /** Its place in the story. Unlike `id`, it stays the same when the rules drop a type. */
  readonly number: number;
  /** The community's id for it. Undefined when the rules do not list its type. */
  readonly id: number | undefined;
  readonly timestamp: number;
  readonly type: string;
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
  readonly context?: string | undefined;
  exposedOn?: number;
}

/** A memory that was pushed out to make room for another. */
export interface Loss {
  readonly villager: string;
  readonly memory: MemoryEvent<string>;
  readonly day: number;
}

/** What the last step did. */
export type News =
  | { kind: 'none' }
  | { kind: 'deed'; deed: DeedRecord; witnesses: readonly string[]; ignoredBy: readonly string[] }
  | { kind: 'wait'; tellings: readonly Telling[] }
  | { kind: 'expose'; deed: DeedRecord; knewIt: readonly string[] };

export interface Setting {
  readonly cast: Cast;
  readonly story: Story;
  readonly rules: Rules;
}

/** A story played from its start, under one cast and one set of rules. */
export class Playthrough {
  readonly village: Village;
  readonly deeds: DeedRecord[];
  readonly losses: Loss[] = [];
  day: number;
  news: News = { kind: 'none' };
  /** How many of the losses came before the last step. */
  oldLosses = 0;
  private nextNumber: number;

  /** `watch` is called before and after everything that happens. */
  constructor(
    readonly setting: Setting,
    private readonly watch?: (played: Playthrough) => void,
  ) {
    const { cast, story, rules } = setting;
    const { prologue } = story;
    this.day = prologue?.day ?? 0;
    this.nextNumber = prologue?.nextDeed ?? 1;
    const options = { rules, clock: () => this.day };
    const village = prologue ? Community.fromJSON(prologue.save, options) : new Community(options);
    this.village = settle(village, cast);
    this.deeds = (prologue?.deeds ?? []).map((id) => ({ ...village.getDeed(id)!, id, number: id }));

    watch?.(this);
    for (const step of story.steps) this.play(step);
  }

  play(step: Step): void {
    this.oldLosses = this.losses.length;
    this.news = this.carryOut(step);
    this.watch?.(this);
  }

  /** What the next day's gossip will carry. */
  tellingsTomorrow(): readonly Telling[] {
    const options = { rules: this.setting.rules, clock: () => this.day + 1 };
    return Community.fromJSON(this.village.toJSON(), options).gossip();
  }

  private carryOut(step: Step): News {
    if (step.kind === 'deed') return this.doDeed(step);
    if (step.kind === 'wait') return this.wait(step.days);
    const deed = this.deeds.find(({ number }) => number === step.deed);
    if (!deed) throw new RangeError(`The story names deed ${step.deed} before it has happened.`);
    return this.expose(deed);
  }

  private doDeed({ type, actor, target, context, witnesses }: DeedStep): News {
    const { village } = this;
    const event = { type, actor, target, context };
    const names = witnesses.map(({ name }) => name);
    const isListed = this.setting.rules.hasType(type);
    const ignoredBy = names.filter((name) => isListed && !village.get(name).canRemember(event));
    const before = this.recallAll(names);
    const id = isListed ? village.witness(event, names) : undefined;
    this.noteLosses(before, names);
    const deed = { ...event, id, number: this.nextNumber++, timestamp: this.day };
    this.deeds.push(deed);
    return { kind: 'deed', deed, witnesses: names, ignoredBy };
  }

  private wait(days: number): News {
    const { village } = this;
    const tellings: Telling[] = [];
    // After a round in which nothing was told, only a new step can start the talk again.
    let isQuiet = this.news.kind === 'wait' && this.news.tellings.length === 0;
    for (let passed = 0; passed < days; passed++) {
      this.day++;
      this.watch?.(this);
      const before = this.recallAll(isQuiet ? [] : village.getMembers());
      const round = village.gossip();
      this.noteLosses(before, new Set(round.map(({ to }) => to)));
      tellings.push(...round);
      isQuiet = round.length === 0;
      if (!isQuiet) this.watch?.(this);
    }
    return { kind: 'wait', tellings };
  }

  private expose(deed: DeedRecord): News {
    deed.exposedOn = this.day;
    if (deed.id === undefined) return { kind: 'expose', deed, knewIt: [] };
    const knewIt = this.village.whoKnows(deed.id);
    this.village.retract(deed.id);
    return { kind: 'expose', deed, knewIt };
  }

  private recallAll(names: readonly string[]): Map<string, readonly MemoryEvent<string>[]> {
    return new Map(names.map((name) => [name, this.village.get(name).memories]));
  }

  /** No time has passed since `before`, so whatever is gone did not fade: it was pushed out. */
  private noteLosses(
    before: ReadonlyMap<string, readonly MemoryEvent<string>[]>,
    villagers: Iterable<string>,
  ): void {
    // A game's private memories have no deed, and stand in for each other if they are this alike.
    const keyOf = ({ deed, type, actor, timestamp }: MemoryEvent<string>): string | number =>
      deed ?? JSON.stringify([type, actor, timestamp]);
    for (const villager of villagers) {
      const kept = new Set(this.village.get(villager).memories.map(keyOf));
      for (const memory of before.get(villager) ?? []) {
        // What went into a pool outlasts its memory.
        const mattered = memory.weight !== 0 && memory.pool === undefined;
        if (mattered && !kept.has(keyOf(memory))) {
          this.losses.push({ villager, memory, day: this.day });
        }
      }
    }
  }
}
