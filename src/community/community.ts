import { checkBoolean, checkInteger, checkList, checkName } from '../core/checks.js';
import { checkNumber, checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { actorOf, timeOf, toMemoryEvent } from '../npc/member.js';
import type { EventType, Member, MemoryEvent, MemoryInput, NpcMemory } from '../npc/member.js';
import type {
  CommunityOptions,
  MemberOptions,
  ReputationQuery,
  Telling,
  Tie,
  TieOptions,
} from './community-options.js';
import { CommunityState } from './community-state.js';
import { Deed } from './deed.js';
import { compareIds, planRound, type Round, type Teller } from './gossip.js';
import { Host } from './host.js';
import { Ledger } from './ledger.js';
import { loadCommunity } from './load-community.js';
import { checkFactions, MAX_MEMBERS, type Roster } from './roster.js';
import { saveCommunity } from './save-community.js';
import type { CommunitySave } from './save-types.js';

// Symbols, so that no field or method of a game's subclass can collide with them.
const HOST: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.host');
const STATE: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.state');

/**
 * Characters who witness deeds and tell each other. Each change is all or nothing: the game's
 * callbacks run first, and may read the community but not change it.
 */
export class Community<Type extends string = EventType, Data = JsonValue> {
  /** @internal */
  declare readonly [HOST]: Host;
  /**
   * A load builds a new one and swaps it in.
   * @internal
   */
  declare [STATE]: CommunityState;

  constructor(options: CommunityOptions<Type, Data> = {}) {
    const host = (this[HOST] = new Host(options));
    this[STATE] = new CommunityState(host.customs, new Ledger(host.maxDeeds ?? 1000, 1));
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
    return this[STATE].roster.size;
  }

  /** Adds a member, and returns its memory. */
  add(id: string, options: MemberOptions = {}): NpcMemory<Type, Data> {
    const state = stateToChange(this);
    if (this.has(id)) refuse('id', 'new to the community', id, true);
    checkInteger('the number of members', this.size + 1, 0, MAX_MEMBERS);
    const { factions = [] } = checkObject('options', options, ['factions']);
    const checked = checkFactions('options.factions', factions);
    const host = this[HOST];
    state.roster.add(
      host.ask(() => host.createMember(id)),
      checked,
    );
    return this.get(id);
  }

  /** Removes a member and its ties; what it told others stays. Returns whether it was a member. */
  remove(id: string): boolean {
    const state = stateToChange(this);
    const member = state.roster.find(checkName('id', id));
    if (member) state.remove(member);
    return member !== undefined;
  }

  has(id: string): boolean {
    return this[STATE].roster.find(checkName('id', id)) !== undefined;
  }

  /** A member's memory. An unknown id is a RangeError. */
  get(id: string): NpcMemory<Type, Data> {
    return this[STATE].roster.require('id', id).npc as NpcMemory<string, unknown> as NpcMemory<
      Type,
      Data
    >;
  }

  /** The sorted ids of one faction's members, or of all. */
  getMembers(faction?: string): readonly string[] {
    return sortedIds(this[STATE].roster.list(faction));
  }

  /** A member's factions, sorted. */
  getFactions(id: string): readonly string[] {
    const { roster } = this[STATE];
    return roster.factionsOf(roster.require('id', id));
  }

  /** Replaces a member's factions. */
  setFactions(id: string, factions: readonly string[]): void {
    const { roster } = stateToChange(this);
    roster.setFactions(roster.require('id', id), checkFactions('factions', factions));
  }

  /** Ties two members, or changes their trust: how much of what is told is believed, from 0 to 1. */
  connect(from: string, to: string, trust = 1, options?: TieOptions): void {
    const state = stateToChange(this);
    const [teller, listener] = checkPair(state.roster, from, to);
    const checked = checkNumber('trust', trust, 0, 1);
    if (isMutual(options)) state.connect(listener, teller, checked);
    state.connect(teller, listener, checked);
  }

  /** Unties two members. Returns whether there was a tie to remove. */
  disconnect(from: string, to: string, options?: TieOptions): boolean {
    const { ties, roster } = stateToChange(this);
    checkPair(roster, from, to);
    const hadTieBack = isMutual(options) && ties.disconnect(to, from);
    return ties.disconnect(from, to) || hadTieBack;
  }

  /** The trust of the tie along which `from` tells `to`, or undefined if there is none. */
  getTrust(from: string, to: string): number | undefined {
    return this[STATE].ties.trust(
      this[STATE].roster.require('from', from).id,
      this[STATE].roster.require('to', to).id,
    );
  }

  /** The ties along which a member tells others, sorted by listener. */
  getTies(from: string): readonly Tie[] {
    const listeners = this[STATE].ties.listeners(this[STATE].roster.require('from', from).id);
    const ties = listeners.map(([to, trust]) => Object.freeze({ to, trust }));
    return Object.freeze(ties.sort((a, b) => compareIds(a.to, b.to)));
  }

  /** Records a deed that these members saw, and returns its id. Only deeds are retold. */
  witness(event: MemoryInput<Type, Data>, witnesses: readonly string[]): number {
    const state = stateToChange(this);
    const now = this[HOST].now();
    const { nextId } = state.ledger;
    checkInteger('the next deed id', nextId + 1);
    const deed = new Deed(nextId, state.customs.checkInput(event, now));
    const listed = checkList(
      'witnesses',
      witnesses,
      MAX_MEMBERS,
      (at, id) => state.roster.require(at, id).id,
    );
    const members = Array.from(new Set(listed))
      .sort()
      .map((id) => state.roster.find(id)!);
    const seen = deed.asWitnessed();
    const appraisals = this[HOST].ask(() =>
      members.map((member) => (member.isCoolingDown(seen) ? null : member.appraise(seen))),
    );
    state.track(deed);
    members.forEach((member, index) =>
      state.see(deed, member, appraisals[index] as number | null, now),
    );
    return deed.id;
  }

  /** One round, in which news travels one tie further. Returns what was taken, oldest deed first. */
  gossip(): readonly Telling[] {
    const state = stateToChange(this);
    const now = this[HOST].now();
    // A rewound clock revives memories that had run out, and those may be news.
    if (now < state.lastRound) state.noteAllAsNews();
    const tellers = Array.from(state.news, ([from, firstDeed]) => ({
      from,
      firstDeed,
      listeners: state.ties.listeners(from),
    }));
    const round = plan(this, tellers, now);
    state.lastRound = now;
    state.news = new Map();
    return apply(state, round, now);
  }

  /** One conversation, at the tie's trust, or at full trust with no tie. Returns what was taken. */
  tell(from: string, to: string): readonly Telling[] {
    const state = stateToChange(this);
    const [teller, listener] = checkPair(state.roster, from, to);
    const now = this[HOST].now();
    const listeners = [[listener.id, state.ties.trust(from, to) ?? 1] as const];
    return apply(state, plan(this, [{ from: teller.id, firstDeed: 0, listeners }], now), now);
  }

  /**
   * Exposes a lie: the deed leaves every memory, pools give back what it added, and it never spreads
   * again. Returns false, and does nothing, if the deed is not tracked.
   */
  retract(deed: number): boolean {
    return stateToChange(this).retract(checkInteger('deed', deed), this[HOST].now());
  }

  /** A deed as it happened, before anyone's appraisal. Undefined if it is not tracked. */
  getDeed(deed: number): MemoryEvent<Type, Data> | undefined {
    const tracked = this[STATE].ledger.deeds.get(checkInteger('deed', deed));
    return tracked && toMemoryEvent(tracked.asWitnessed());
  }

  /** The sorted ids of the members who remember a deed now. */
  whoKnows(deed: number): readonly string[] {
    const { ledger, roster, customs } = this[STATE];
    const had = ledger.deeds.get(checkInteger('deed', deed))?.had;
    const candidates = had ? Array.from(had.keys(), (id) => roster.find(id)!) : roster.list();
    const time = customs.readTime();
    return sortedIds(candidates.filter((member) => member.remembers(deed, time)));
  }

  /** The mean attitude of a faction's members, or of all. With no such members, the baseline. */
  getReputation(query: ReputationQuery = {}): number {
    checkObject('query', query, ['actor', 'faction', 'at']);
    const { customs, roster } = this[STATE];
    const actor = actorOf({ actor: query.actor });
    const time = timeOf(customs, query);
    // Units and millionths are summed apart, so both sums stay exact in any order.
    let units = 0;
    let millionths = 0;
    let count = 0;
    for (const member of roster.list(query.faction)) {
      const attitude = member.attitude(actor, time);
      millionths += attitude % MILLION;
      units += (attitude - (attitude % MILLION)) / MILLION;
      count++;
    }
    if (count === 0) return customs.baseline() / MILLION;
    return (units * MILLION + millionths) / count / MILLION;
  }

  /** Members, ties, factions, memories and deeds, as plain JSON. */
  toJSON(): CommunitySave {
    return saveCommunity(this[STATE]);
  }

  /** Loads a save in place. A member that is in the save too keeps its `NpcMemory` object. */
  restore(data: unknown): void {
    const before = stateToChange(this);
    const host = this[HOST];
    const { roster } = (this[STATE] = host.ask(() => loadCommunity(data, host)));
    for (const member of before.roster.list()) {
      const successor = roster.find(member.id);
      if (successor) successor.succeed(member);
      else member.leave();
    }
  }
}

/** What the functions below need of a community. */
interface Inside {
  readonly [HOST]: Host;
  readonly [STATE]: CommunityState;
}

function stateToChange(community: Inside): CommunityState {
  community[HOST].refuseIfAsking();
  return community[STATE];
}

function checkPair(roster: Roster, from: string, to: string): [Member, Member] {
  const teller = roster.require('from', from);
  if (to === from) refuse('to', 'another member than from', to, true);
  return [teller, roster.require('to', to)];
}

function plan(community: Inside, tellers: readonly Teller[], now: number): Round {
  const host = community[HOST];
  const { ledger, customs, roster } = community[STATE];
  const memberOf = (id: string): Member => roster.find(id)!;
  const willTell = host.willTell.bind(host);
  return host.ask(() => planRound({ ledger, customs, now, memberOf, willTell }, tellers));
}

function apply(state: CommunityState, round: Round, now: number): readonly Telling[] {
  for (const { from, deed } of round.withheld) state.noteNews(state.roster.find(from)!, deed.id);
  const tellings: Telling[] = [];
  for (const hearing of round.hearings) {
    if (!state.hear(hearing, now)) continue;
    tellings.push(
      Object.freeze({ from: hearing.best!.from, to: hearing.to, deed: hearing.deed.id }),
    );
  }
  return Object.freeze(tellings);
}

function isMutual(options: TieOptions = {}): boolean {
  const { oneWay } = checkObject('options', options, ['oneWay']);
  return !optional(checkBoolean, 'options.oneWay', oneWay);
}

function sortedIds(members: readonly Member[]): readonly string[] {
  return Object.freeze(members.map(({ id }) => id).sort());
}
