import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  checkRecord,
  optional,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import type { EventType } from '../npc/event-type.js';
import type { MemoryEvent, MemoryInput } from '../npc/memory-event.js';
import { MAX_DEEDS, toEvent } from '../npc/memory.js';
import { createMind, type Mind } from '../npc/mind.js';
import { NpcMemory } from '../npc/npc-memory.js';
import { checkSettings } from '../npc/options.js';
import { actorOf, timeOf } from '../npc/queries.js';
import type {
  CommunityOptions,
  MemberOptions,
  ReputationQuery,
  Telling,
  Tie,
  TieOptions,
} from './community-options.js';
import type { CommunitySave } from './community-save.js';
import { Deed } from './deed.js';
import { compareIds, planRound, type Round, type Teller } from './gossip.js';
import { Ledger } from './ledger.js';
import { loadTown } from './load-town.js';
import { saveTown } from './save-town.js';
import { checkFactions, indexOfDeed, MAX_MEMBERS, Town, type Member } from './town.js';

/**
 * Characters who witness deeds and tell each other. Each change is all or nothing: the game's
 * callbacks run first, and may read the community but not change it.
 */
export class Community<Type extends string = EventType, Data = JsonValue> {
  private readonly options: CommunityOptions<string>;
  /** A mind that stays empty. It reads the clock, checks events and knows the baseline. */
  private readonly stranger: Mind;
  private town: Town;
  private isInCallback = false;

  constructor(options: CommunityOptions<Type, Data> = {}) {
    checkObject('options', options, ['rules', 'clock', 'member', 'willTell', 'maxDeeds']);
    const { rules, clock, member, willTell, maxDeeds } = options as CommunityOptions<string>;
    this.stranger = createMind(checkSettings({ rules, clock }));
    this.options = {
      member: optional(checkFunction, 'options.member', member),
      willTell: optional(checkFunction, 'options.willTell', willTell),
      maxDeeds: optional(checkInteger, 'options.maxDeeds', maxDeeds, 1, MAX_DEEDS),
    };
    this.town = new Town(new Ledger(maxDeeds ?? 1000, 1));
  }

  /** Loads what `toJSON` wrote. Pass the same rules, clock and callbacks, or patched ones. */
  static fromJSON<Type extends string = EventType, Data = JsonValue>(
    data: unknown,
    options?: CommunityOptions<Type, Data>,
  ): Community<Type, Data> {
    const community = new Community(options);
    community.restore(data);
    return community;
  }

  /** How many members there are. */
  get size(): number {
    return this.town.members.size;
  }

  /** Adds a member, and returns its memory. */
  add(id: string, options: MemberOptions = {}): NpcMemory<Type, Data> {
    const town = this.townToChange();
    if (this.has(id)) refuse('id', 'new to the community', id, true);
    checkInteger('the number of members', this.size + 1, 0, MAX_MEMBERS);
    const { factions = [] } = checkObject('options', options, ['factions']);
    const checked = checkFactions('options.factions', factions);
    town.add(
      id,
      this.askGame(() => this.createMember(id)),
      checked,
    );
    return this.get(id);
  }

  /** Removes a member and its ties; what it told others stays. Returns whether it was a member. */
  remove(id: string): boolean {
    const town = this.townToChange();
    const member = town.members.get(checkName('id', id));
    if (member) town.remove(member);
    return member !== undefined;
  }

  has(id: string): boolean {
    return this.town.members.has(checkName('id', id));
  }

  /** A member's memory. An unknown id is a RangeError. */
  get(id: string): NpcMemory<Type, Data> {
    return this.member('id', id).npc as NpcMemory<string, unknown> as NpcMemory<Type, Data>;
  }

  /** The sorted ids of one faction's members, or of all. */
  getMembers(faction?: string): readonly string[] {
    return Object.freeze([...this.idsOf(faction)].sort());
  }

  /** A member's factions, sorted. */
  getFactions(id: string): readonly string[] {
    return this.member('id', id).factions;
  }

  /** Replaces a member's factions. */
  setFactions(id: string, factions: readonly string[]): void {
    this.townToChange().setFactions(this.member('id', id), checkFactions('factions', factions));
  }

  /** Ties two members, or changes their trust: how much of what is told is believed, from 0 to 1. */
  connect(from: string, to: string, trust = 1, options?: TieOptions): void {
    const town = this.townToChange();
    const [teller, listener] = this.pair(from, to);
    const checked = checkNumber('trust', trust, 0, 1);
    if (isMutual(options)) town.connect(listener, teller, checked);
    town.connect(teller, listener, checked);
  }

  /** Unties two members. Returns whether there was a tie to remove. */
  disconnect(from: string, to: string, options?: TieOptions): boolean {
    const { ties } = this.townToChange();
    this.pair(from, to);
    const hadTieBack = isMutual(options) && ties.disconnect(to, from);
    return ties.disconnect(from, to) || hadTieBack;
  }

  /** The trust of the tie along which `from` tells `to`, or undefined if there is none. */
  getTrust(from: string, to: string): number | undefined {
    return this.town.ties.trust(this.member('from', from).id, this.member('to', to).id);
  }

  /** The ties along which a member tells others, sorted by listener. */
  getTies(from: string): readonly Tie[] {
    const listeners = this.town.ties.listeners(this.member('from', from).id);
    const ties = listeners.map(([to, trust]) => Object.freeze({ to, trust }));
    return Object.freeze(ties.sort((a, b) => compareIds(a.to, b.to)));
  }

  /** Records a deed that these members saw, and returns its id. Only deeds are retold. */
  witness(event: MemoryInput<Type, Data>, witnesses: readonly string[]): number {
    const town = this.townToChange();
    const now = this.now();
    const { nextId } = town.ledger;
    checkInteger('the next deed id', nextId + 1);
    const deed = new Deed(nextId, this.stranger.checkEvent(event, now));
    const listed = checkList(
      'witnesses',
      witnesses,
      MAX_MEMBERS,
      (at, id) => this.member(at, id).id,
    );
    const ids = [...new Set(listed)].sort();
    const seen = deed.asWitnessed();
    const appraisals = this.askGame(() =>
      ids
        .map((id) => town.mindOf(id))
        .map((mind) => (mind.isCoolingDown(seen) ? null : mind.appraise(seen))),
    );
    town.track(deed);
    ids.forEach((id, index) => town.see(deed, id, appraisals[index] as number | null, now));
    return deed.id;
  }

  /** One round, in which news travels one tie further. Returns what was taken, oldest deed first. */
  gossip(): readonly Telling[] {
    const town = this.townToChange();
    const now = this.now();
    // A rewound clock revives memories that had run out, and those may be news.
    if (now < town.lastRound) town.noteAllAsNews();
    const tellers = Array.from(town.news, ([from, firstDeed]) => ({
      from,
      firstDeed,
      listeners: town.ties.listeners(from),
    }));
    const round = this.plan(tellers, now);
    town.lastRound = now;
    town.news = new Map();
    return this.apply(round, now);
  }

  /** One conversation, at the tie's trust, or at full trust with no tie. Returns what was taken. */
  tell(from: string, to: string): readonly Telling[] {
    const { ties } = this.townToChange();
    const [teller, listener] = this.pair(from, to);
    const now = this.now();
    const listeners = [[listener, ties.trust(from, to) ?? 1] as const];
    return this.apply(this.plan([{ from: teller, firstDeed: 0, listeners }], now), now);
  }

  /**
   * Exposes a lie: the deed leaves every memory, pools give back what it added, and it never spreads
   * again. Returns false, and does nothing, if the deed is not tracked.
   */
  retract(deed: number): boolean {
    return this.townToChange().retract(checkInteger('deed', deed), this.now());
  }

  /** A deed as it happened, before anyone's appraisal. Undefined if it is not tracked. */
  getDeed(deed: number): MemoryEvent<Type, Data> | undefined {
    const tracked = this.town.ledger.deeds.get(checkInteger('deed', deed));
    return tracked && toEvent(tracked.asWitnessed());
  }

  /** The sorted ids of the members who remember a deed now. */
  whoKnows(deed: number): readonly string[] {
    const { town } = this;
    const candidates = town.ledger.deeds.get(checkInteger('deed', deed))?.had ?? town.members;
    const time = this.stranger.readTime();
    const knowers = [...candidates.keys()].filter((id) => {
      const mind = town.mindOf(id);
      const index = indexOfDeed(mind, deed);
      return index >= 0 && !mind.hasRunOut(index, time);
    });
    return Object.freeze(knowers.sort());
  }

  /** The mean attitude of a faction's members, or of all. With no such members, the baseline. */
  getReputation(query: ReputationQuery = {}): number {
    checkObject('query', query, ['actor', 'faction', 'at']);
    const { stranger, town } = this;
    const actor = actorOf({ actor: query.actor });
    const time = timeOf(stranger, query);
    // Units and millionths are summed apart, so both sums stay exact in any order.
    let units = 0;
    let millionths = 0;
    let count = 0;
    for (const id of this.idsOf(query.faction)) {
      const mind = town.mindOf(id);
      const attitude = mind.limit(mind.total(actor, time));
      millionths += attitude % MILLION;
      units += (attitude - (attitude % MILLION)) / MILLION;
      count++;
    }
    if (count === 0) return stranger.limit(stranger.baseline()) / MILLION;
    return (units * MILLION + millionths) / count / MILLION;
  }

  /** Members, ties, factions, memories and deeds, as plain JSON. */
  toJSON(): CommunitySave {
    return saveTown(this.town);
  }

  /** Loads a save in place. A member that is in the save too keeps its `NpcMemory` object. */
  restore(data: unknown): void {
    const before = this.townToChange();
    const { maxDeeds } = this.options;
    this.town = this.askGame(() => loadTown(data, maxDeeds, (id) => this.createMember(id)));
    for (const { id, npc } of before.members.values()) {
      const member = this.town.members.get(id);
      npc.isMember = member !== undefined;
      if (member) [npc.mind, member.npc] = [member.npc.mind, npc];
    }
  }

  private townToChange(): Town {
    if (this.isInCallback)
      throw new TypeError('a community cannot be changed by its own callbacks');
    return this.town;
  }

  private askGame<Answer>(ask: () => Answer): Answer {
    this.isInCallback = true;
    try {
      return ask();
    } finally {
      this.isInCallback = false;
    }
  }

  private now(): number {
    return this.askGame(() => this.stranger.now());
  }

  private createMember(id: string): NpcMemory<string> {
    const { member } = this.options;
    const { rules, clock } = this.stranger.settings;
    const own = checkRecord("member's result", member?.(id) ?? {});
    // A deed has one time and one set of rules wherever it travels.
    if ((own.rules ?? rules) !== rules || (own.clock ?? clock) !== clock) {
      refuse("a member's rules and clock", "left to the community's", own, true);
    }
    return new NpcMemory({ ...own, rules, clock });
  }

  private member(field: string, id: unknown): Member {
    const member = this.town.members.get(checkName(field, id));
    return member ?? refuse(field, 'a member of the community', id, true);
  }

  private pair(from: string, to: string): [string, string] {
    const teller = this.member('from', from).id;
    if (to === from) refuse('to', 'another member than from', to, true);
    return [teller, this.member('to', to).id];
  }

  private idsOf(faction: string | undefined): Iterable<string> {
    const { members, factions } = this.town;
    return faction === undefined
      ? members.keys()
      : (factions.get(checkName('faction', faction)) ?? []);
  }

  private plan(tellers: readonly Teller[], now: number): Round {
    const { town } = this;
    const { willTell } = this.options;
    const scene = {
      ledger: town.ledger,
      now,
      mindOf: (id: string) => town.mindOf(id),
      willTell: (from: string, to: string, deed: number) =>
        !willTell || checkBoolean("willTell's result", willTell(from, to, deed)),
    };
    return this.askGame(() => planRound(scene, tellers));
  }

  private apply({ hearings, withheld }: Round, now: number): readonly Telling[] {
    const { town } = this;
    for (const { from, deed } of withheld) town.noteNews(from, deed.id);
    const tellings: Telling[] = [];
    for (const hearing of hearings) {
      if (!town.hear(hearing, now)) continue;
      tellings.push(
        Object.freeze({ from: hearing.best!.from, to: hearing.to, deed: hearing.deed.id }),
      );
    }
    return Object.freeze(tellings);
  }
}

function isMutual(options: TieOptions = {}): boolean {
  const { oneWay } = checkObject('options', options, ['oneWay']);
  return !optional(checkBoolean, 'options.oneWay', oneWay);
}
