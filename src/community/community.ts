import { checkBoolean, checkInteger, checkName, checkNumber } from '../core/checks.js';
import { checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { checkAlias } from '../npc/check-alias.js';
import { readClockIfTimed } from '../npc/clock.js';
import type { EventType } from '../npc/event-type.js';
import type { MemoryEvent } from '../npc/event.js';
import type { AnyOf } from '../npc/filter.js';
import type { NpcMemory } from '../npc/npc-memory.js';
import { checkSharedOptions } from '../npc/options.js';
import { LIST_MEMBERS, type MemberList } from '../npc/speaking/rank-memories.js';
import { showEvent, withDetails, type Actor } from '../npc/stored-memory.js';
import type {
  CommunityOptions,
  DeedInput,
  Information,
  List,
  MemberOptions,
  PardonFilter,
  PardonOptions,
  ReputationQuery,
  Revelation,
  Telling,
  Tie,
  TieOptions,
  Witness,
} from './community-types.js';
import { forgive } from './corrections/forgive.js';
import { mergeActor } from './corrections/merge-actor.js';
import { retract } from './corrections/retract.js';
import { Ledger, MAX_DEEDS } from './deeds/ledger.js';
import { GameCallbacks } from './game-callbacks.js';
import { converse, playRound } from './gossip/rounds.js';
import { inform, reveal } from './judging/inform-and-reveal.js';
import { witness } from './judging/witness.js';
import { byMemberId, type Member } from './members/member.js';
import { checkFactions, MAX_MEMBERS, type Roster } from './members/roster.js';
import { noteDeparture, settleIn, removeBeliefsLeft } from './travellers.js';
import { reputationIn } from './reputation.js';
import { loadCommunity, saveCommunity } from './saves/community-save.js';
import type { CommunitySave } from './saves/save-types.js';
import { Town, TOWN } from './town.js';

const OPTION_KEYS = [
  'rules',
  'clock',
  'rewinds',
  'member',
  'willTell',
  'retell',
  'care',
  'maxDeeds',
];

/**
 * Characters who witness deeds and tell each other. Each change is all or nothing: the game's
 * callbacks run first, and may read the community but not change it.
 *
 * @example
 * ```ts
 * import { Community } from 'grudgebook';
 *
 * const village = new Community();
 * village.add('merchant');
 * village.add('baker');
 * village.connect('merchant', 'baker');
 * village.witness({ type: 'steal', weight: -10, actor: 'player' }, ['merchant']);
 * village.gossip();
 * village.get('baker').getAttitude('player'); // => -5
 * ```
 */
export class Community<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> {
  /**
   * A load builds a new one and swaps it in.
   * @internal
   */
  declare [TOWN]: Town;
  /**
   * No method, since a bundler keeps any class that has one with a computed name.
   * @internal
   */
  declare readonly [LIST_MEMBERS]: typeof listMembers;

  /** Starts with no members. Bad options throw. */
  constructor(options: CommunityOptions<Type, Data, Feeling> = {}) {
    const fields = checkObject('options', options, OPTION_KEYS);
    const shared = checkSharedOptions(fields);
    const game = new GameCallbacks(fields, shared);
    const maxDeeds = optional(checkInteger, 'options.maxDeeds', fields.maxDeeds, 1, MAX_DEEDS);
    this[TOWN] = new Town({ ...shared, game, maxDeeds }, new Ledger(maxDeeds, 1));
    this[LIST_MEMBERS] = listMembers;
  }

  /** Loads what `toJSON` wrote. Pass the same rules, clock and callbacks, or patched ones. */
  static fromJSON<
    Type extends string = EventType,
    Data = JsonValue,
    Feeling extends string = string,
  >(
    data: unknown,
    options?: CommunityOptions<Type, Data, Feeling>,
  ): Community<Type, Data, Feeling> {
    const community = new Community(options);
    community.restore(data);
    return community;
  }

  /** How many members there are. */
  get size(): number {
    return this[TOWN].roster.size;
  }

  /** Adds a member, and returns its memory. With a `memory`, it is a traveller who brings that. */
  add(id: string, options: MemberOptions = {}): NpcMemory<Type, Data, Feeling> {
    const town = townToChange(this);
    if (this.has(id)) refuse('id', 'new to the community', id, true);
    checkInteger('the number of members', this.size + 1, 0, MAX_MEMBERS);
    const { factions, memory } = checkObject('options', options, ['factions', 'memory']);
    const { game } = town;
    const member = game.whileLocked(() => {
      const checked = checkFactions('options.factions', factions);
      const newcomer = town.createMember(id, checked, game.createNpc(id));
      if (memory !== undefined) newcomer.bring(memory, game.hasMemberOptions);
      return newcomer;
    });
    const now = game.whileLocked(() => readClockIfTimed(town.options));
    // Without its memory, an id comes back as someone new.
    const beliefsLeft = removeBeliefsLeft(town.ledger, id);
    town.add(member);
    if (memory !== undefined) settleIn(town, member, beliefsLeft, now);
    return this.get(id);
  }

  /** Removes a member and its ties; what it told others stays. Returns whether it was a member. */
  remove(id: string): boolean {
    const town = townToChange(this);
    const member = town.roster.find(checkName('id', id));
    if (!member) return false;
    noteDeparture(town.ledger, member);
    town.remove(member);
    return true;
  }

  /** Whether there is such a member. */
  has(id: string): boolean {
    return this[TOWN].roster.find(checkName('id', id)) !== undefined;
  }

  /** A member's memory. An unknown id is a RangeError. */
  get(id: string): NpcMemory<Type, Data, Feeling> {
    const npc: unknown = this[TOWN].roster.require('id', id).npc;
    return npc as NpcMemory<Type, Data, Feeling>;
  }

  /** The sorted ids of one faction's members, or of all. */
  getMembers(faction?: string): readonly string[] {
    return sortedIds(this[TOWN].roster.list(faction));
  }

  /** A member's factions, sorted. */
  getFactions(id: string): readonly string[] {
    return this[TOWN].roster.require('id', id).factions;
  }

  /** Replaces a member's factions. */
  setFactions(id: string, factions: List<string>): void {
    const town = townToChange(this);
    const member = town.roster.require('id', id);
    const checked = town.game.whileLocked(() => checkFactions('factions', factions ?? null));
    town.setFactions(member, checked);
  }

  /** Ties two members, or changes their trust: how much of what is told is believed, from 0 to 1. */
  connect(from: string, to: string, trust = 1, options?: TieOptions): void {
    const town = townToChange(this);
    const [teller, listener] = checkPair(town.roster, from, to);
    const checked = checkNumber('trust', trust, 0, 1);
    if (isMutual(options)) town.connect(listener, teller, checked);
    town.connect(teller, listener, checked);
  }

  /** Unties two members. Returns whether there was a tie to remove. */
  disconnect(from: string, to: string, options?: TieOptions): boolean {
    const { ties, roster } = townToChange(this);
    const [teller, listener] = checkPair(roster, from, to);
    const hadTieBack = isMutual(options) && ties.disconnect(listener.seat, teller.seat);
    return ties.disconnect(teller.seat, listener.seat) || hadTieBack;
  }

  /** The trust of the tie along which `from` tells `to`, or undefined if there is none. */
  getTrust(from: string, to: string): number | undefined {
    const { ties, roster } = this[TOWN];
    return ties.trust(roster.require('from', from).seat, roster.require('to', to).seat);
  }

  /** The ties along which a member tells others, sorted by listener. */
  getTies(from: string): readonly Tie[] {
    const { ties, roster } = this[TOWN];
    const found: Tie[] = [];
    ties.eachListener(roster.require('from', from).seat, (seat, trust) => {
      found.push(Object.freeze({ to: roster.at(seat).id, trust }));
    });
    // eslint-disable-next-line old-engines/sort-breaks-ties -- one tie for each listener
    return Object.freeze(found.sort((a, b) => (a.to < b.to ? -1 : 1)));
  }

  /**
   * Records a deed that these members saw, and returns its id. Only deeds are retold. A witness is
   * an id, or an id with what it believes, such as `{ id: 'bob', actor: null }`. One who did it,
   * or would blame itself, learns nothing.
   */
  witness(event: DeedInput<Type, Data, Feeling>, witnesses: List<string | Witness>): number {
    return witness(townToChange(this), event, witnesses);
  }

  /**
   * Gives these members a belief at first hand, the truth by default, in place of any they had. With
   * `from`, it is a rumour instead. Returns false, and does nothing, for an untracked deed.
   */
  inform(deed: number, members: List<string>, belief: Information = {}): boolean {
    return inform(townToChange(this), deed, members, belief);
  }

  /**
   * Gives a belief, the truth by default, to all who know of a deed. Each holds it as firmly as the best
   * copy that it has ever had. Returns false, and does nothing, for an untracked deed.
   */
  reveal(deed: number, belief: Revelation = {}): boolean {
    return reveal(townToChange(this), deed, belief);
  }

  /** One round, in which news travels one tie further. Returns what was taken, oldest deed first. */
  gossip(): readonly Telling[] {
    return playRound(townToChange(this), undefined);
  }

  /** A round in which only these members talk. It spreads a round over frames, or keeps it to a room. */
  gossipFrom(ids: List<string>): readonly Telling[] {
    const town = townToChange(this);
    const talkers = town.game.whileLocked(() => town.roster.requireAll('ids', ids));
    return playRound(town, talkers);
  }

  /** One conversation, at the tie's trust, or at full trust with no tie. Returns what was taken. */
  tell(from: string, to: string): readonly Telling[] {
    const town = townToChange(this);
    return converse(town, checkPair(town.roster, from, to), undefined);
  }

  /** `tell`, about one deed alone. */
  tellDeed(from: string, to: string, deed: number): readonly Telling[] {
    const town = townToChange(this);
    return converse(town, checkPair(town.roster, from, to), checkInteger('deed', deed));
  }

  /**
   * Exposes a lie: the deed leaves every memory, pool and feeling, and never spreads again. What it
   * used of cooldowns and quotas stays used. A traveller gives it up on its return. Returns false,
   * and does nothing, if the deed is not tracked.
   */
  retract(deed: number): boolean {
    const town = townToChange(this);
    const tracked = town.ledger.find(checkInteger('deed', deed));
    if (tracked) retract(town, tracked, town.game.now());
    return tracked !== undefined;
  }

  /**
   * Every member, or one faction's, forgives what matches; so do those who only hear of these deeds
   * later. Returns how many memories it changed.
   */
  forgive(filter: AnyOf<Type> | PardonFilter<Type>, options: PardonOptions = {}): number {
    return forgive(townToChange(this), filter, options);
  }

  /**
   * Two names turn out to be one person, or an account's id changes. Every memory, belief, deed, pardon,
   * total, cooldown and quota that named `alias`, as actor or target, now names `actor`. Excuses are
   * worked out again, and nothing is appraised again. An alias that is a member is refused. A
   * traveller who is away keeps the alias, so merge again once it is back.
   */
  mergeActor(alias: string, actor: string): void {
    const town = townToChange(this);
    checkAlias(alias, actor);
    if (this.has(alias)) refuse('alias', 'no member (remove it first)', alias, true);
    mergeActor(town, alias, actor, town.game.now());
  }

  /** A deed as it happened, whatever anyone believes. Undefined if it is not tracked. */
  getDeed(deed: number): MemoryEvent<Type, Data> | undefined {
    const tracked = this[TOWN].ledger.find(checkInteger('deed', deed));
    return tracked && showEvent(withDetails(tracked.event, { deed, hops: 0 }));
  }

  /** The sorted ids of the members who remember a deed now. */
  whoKnows(deed: number): readonly string[] {
    return whoRemembers(this[TOWN], deed, () => true);
  }

  /** Those of `whoKnows` who blame this actor, or with `null` nobody. */
  whoBlames(deed: number, actor: string | null): readonly string[] {
    const blamed = actor === null ? undefined : checkName('actor', actor);
    return whoRemembers(this[TOWN], deed, (believed) => believed === blamed);
  }

  /** The mean attitude of a faction's members, or of all, but the actor itself. With none, the baseline. */
  getReputation(query: ReputationQuery<Feeling> = {}): number {
    return reputationIn(this[TOWN], query);
  }

  /** Members, ties, factions, memories and deeds, as plain JSON. */
  toJSON(): CommunitySave {
    return saveCommunity(this[TOWN]);
  }

  /** Loads a save in place. A member that is in the save too keeps its `NpcMemory` object. */
  restore(data: unknown): void {
    const before = townToChange(this);
    const town = before.game.whileLocked(() => loadCommunity(data, before.options));
    this[TOWN] = town;
    for (const member of before.roster.list()) {
      const successor = this[TOWN].roster.find(member.id);
      if (successor) successor.takeOverFrom(member);
      else member.leave();
    }
  }
}

function listMembers(this: { [TOWN]: Town }, faction: unknown): MemberList {
  const { options, roster } = this[TOWN];
  return { timekeeping: options, members: roster.list(faction).sort(byMemberId) };
}

function townToChange(community: { [TOWN]: Town }): Town {
  community[TOWN].game.refuseIfLocked();
  return community[TOWN];
}

function checkPair(roster: Roster, from: string, to: string): [Member, Member] {
  const teller = roster.require('from', from);
  if (to === from) refuse('to', 'another member than from', to, true);
  return [teller, roster.require('to', to)];
}

function isMutual(options: TieOptions = {}): boolean {
  const { oneWay } = checkObject('options', options, ['oneWay']);
  return !optional(checkBoolean, 'options.oneWay', oneWay);
}

function whoRemembers(
  { ledger, roster, options }: Town,
  deed: number,
  isBlamed: (actor: Actor) => boolean,
): readonly string[] {
  const tracked = ledger.find(checkInteger('deed', deed));
  const members = tracked ? tracked.beliefs.seats().map((seat) => roster.at(seat)) : roster.list();
  const time = readClockIfTimed(options);
  return sortedIds(
    members.filter((member) => {
      const memory = member.memoryOfDeed(deed, time);
      return memory !== undefined && isBlamed(memory.actor);
    }),
  );
}

function sortedIds(members: readonly Member[]): readonly string[] {
  return Object.freeze(members.map(({ id }) => id).sort());
}
