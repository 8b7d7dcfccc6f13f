import { checkBoolean, checkInteger, checkName, checkNumber } from '../core/checks.js';
import { checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { actorOf, timeOf, toMemoryEvent } from '../npc/member.js';
import type { EventType, MemoryEvent, NpcMemory, NullableMemoryInput } from '../npc/member.js';
import type {
  CommunityOptions,
  Information,
  List,
  NewMemberOptions,
  PardonFilter,
  PardonOptions,
  ReputationQuery,
  Revelation,
  Telling,
  Tie,
  TieOptions,
  Witness,
} from './community-options.js';
import { CommunityState, STATE } from './community-state.js';
import { Deed } from './deed.js';
import { checkMembers, checkReport, checkRevelation } from './check-evidence.js';
import { planInforming, planRevealing, planWitnessing } from './evidence.js';
import { Host } from './host.js';
import { loadCommunity } from './load-community.js';
import { pardon } from './pardon.js';
import type { Resident } from './resident.js';
import { checkFactions, MAX_MEMBERS, type Roster } from './roster.js';
import { converse, playRound } from './rounds.js';
import { saveCommunity } from './save-community.js';
import type { CommunitySave } from './save-types.js';

/** A symbol, so that no field or method of a game's subclass can collide with it. */
const HOST: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.host');

/** Stands in for the truth of an untracked deed, so that a bad belief about it is still refused. */
const NO_TRUTH = { actor: undefined, exaggeration: 1 };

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
  /** @internal */
  declare readonly [HOST]: Host;
  /**
   * A load builds a new one and swaps it in.
   * @internal
   */
  declare [STATE]: CommunityState;

  /** Starts with no members. Bad options throw. */
  constructor(options: CommunityOptions<Type, Data, Feeling> = {}) {
    const host = (this[HOST] = new Host(options));
    this[STATE] = new CommunityState(host.customs, host.maxDeeds ?? 1000, 1);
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
    return this[STATE].roster.size;
  }

  /** Adds a member, and returns its memory. With a `memory`, it is a traveller who brings that. */
  add(id: string, options: NewMemberOptions = {}): NpcMemory<Type, Data, Feeling> {
    const state = stateToChange(this);
    if (this.has(id)) refuse('id', 'new to the community', id, true);
    checkInteger('the number of members', this.size + 1, 0, MAX_MEMBERS);
    const { factions, memory } = checkObject('options', options, ['factions', 'memory']);
    const host = this[HOST];
    const checked = host.ask(() => checkFactions('options.factions', factions));
    const member = host.ask(() => host.createMember(id));
    if (memory === undefined) state.ledger.forgetDeparture(id);
    else host.ask(() => member.bring(memory));
    state.add(id, member, checked);
    return this.get(id);
  }

  /** Removes a member and its ties; what it told others stays. Returns whether it was a member. */
  remove(id: string): boolean {
    const state = stateToChange(this);
    const resident = state.roster.find(checkName('id', id));
    if (resident) state.remove(resident);
    return resident !== undefined;
  }

  /** Whether there is such a member. */
  has(id: string): boolean {
    return this[STATE].roster.find(checkName('id', id)) !== undefined;
  }

  /** A member's memory. An unknown id is a RangeError. */
  get(id: string): NpcMemory<Type, Data, Feeling> {
    const npc: unknown = this[STATE].roster.require('id', id).member.npc;
    return npc as NpcMemory<Type, Data, Feeling>;
  }

  /** The sorted ids of one faction's members, or of all. */
  getMembers(faction?: string): readonly string[] {
    return sortedIds(this[STATE].roster.list(faction));
  }

  /** A member's factions, sorted. */
  getFactions(id: string): readonly string[] {
    return this[STATE].roster.require('id', id).factions;
  }

  /** Replaces a member's factions. */
  setFactions(id: string, factions: List<string>): void {
    const state = stateToChange(this);
    const resident = state.roster.require('id', id);
    state.setFactions(
      resident,
      this[HOST].ask(() => checkFactions('factions', factions ?? null)),
    );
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
    const [teller, listener] = checkPair(roster, from, to);
    const hadTieBack = isMutual(options) && ties.disconnect(listener.seat, teller.seat);
    return ties.disconnect(teller.seat, listener.seat) || hadTieBack;
  }

  /** The trust of the tie along which `from` tells `to`, or undefined if there is none. */
  getTrust(from: string, to: string): number | undefined {
    const { ties, roster } = this[STATE];
    return ties.trust(roster.require('from', from).seat, roster.require('to', to).seat);
  }

  /** The ties along which a member tells others, sorted by listener. */
  getTies(from: string): readonly Tie[] {
    const { ties, roster } = this[STATE];
    const found: Tie[] = [];
    ties.eachListener(roster.require('from', from).seat, (seat, trust) => {
      found.push(Object.freeze({ to: roster.at(seat).id, trust }));
    });
    // eslint-disable-next-line old-engines/sort-breaks-ties -- one tie for each listener
    return Object.freeze(found.sort((a, b) => (a.to < b.to ? -1 : 1)));
  }

  /**
   * Records a deed that these members saw, and returns its id. Only deeds are retold. A witness is
   * an id, or an id with what it believes, such as `{ id: 'bob', actor: null }`.
   */
  witness(
    event: NullableMemoryInput<Type, Data, Feeling>,
    witnesses: List<string | Witness>,
  ): number {
    const state = stateToChange(this);
    const host = this[HOST];
    const now = host.now();
    const { nextId } = state.ledger;
    checkInteger('the next deed id', nextId + 1);
    const deed = new Deed(nextId, state.customs.checkInput(event, now));
    deed.witnessedAt = Math.min(deed.witnessedAt, now);
    deed.targetFactions = state.roster.factionsOfTarget(deed.original.details?.target);
    const outcomes = host.ask(() => planWitnessing(host, state.roster, deed, witnesses));
    state.ledger.add(deed);
    state.trimLedger(now);
    state.apply(outcomes, now, false);
    return deed.id;
  }

  /**
   * Gives these members a belief at first hand, the truth by default, in place of any they had. With
   * `from`, it is one hop of hearsay instead. Returns false, and does nothing, for an untracked deed.
   */
  inform(deed: number, members: List<string>, belief: Information = {}): boolean {
    const state = stateToChange(this);
    const host = this[HOST];
    const tracked = state.ledger.find(checkInteger('deed', deed));
    const listeners = host.ask(() => checkMembers('members', members, state.roster));
    const report = checkReport(belief, tracked?.usualView ?? NO_TRUTH);
    if (!tracked) return false;
    const now = host.now();
    state.apply(
      host.ask(() => planInforming(host, tracked, listeners, report)),
      now,
      host.retells,
    );
    tracked.revisions++;
    return true;
  }

  /**
   * Gives a belief, the truth by default, to all who know of a deed. Each keeps its hops and its
   * credibility. Returns false, and does nothing, for an untracked deed.
   */
  reveal(deed: number, belief: Revelation = {}): boolean {
    const state = stateToChange(this);
    const host = this[HOST];
    const tracked = state.ledger.find(checkInteger('deed', deed));
    const version = checkRevelation(belief, tracked?.usualView ?? NO_TRUTH);
    if (!tracked) return false;
    const now = host.now();
    state.apply(
      host.ask(() => planRevealing(host, state.roster, tracked, version, now)),
      now,
      host.retells,
    );
    tracked.revisions++;
    return true;
  }

  /** One round, in which news travels one tie further. Returns what was taken, oldest deed first. */
  gossip(): readonly Telling[] {
    return playRound(stateToChange(this), this[HOST], undefined);
  }

  /** A round in which only these members talk. It spreads a round over frames, or keeps it to a room. */
  gossipFrom(ids: List<string>): readonly Telling[] {
    const state = stateToChange(this);
    const host = this[HOST];
    return playRound(
      state,
      host,
      host.ask(() => checkMembers('ids', ids, state.roster)),
    );
  }

  /** One conversation, at the tie's trust, or at full trust with no tie. Returns what was taken. */
  tell(from: string, to: string): readonly Telling[] {
    const state = stateToChange(this);
    return converse(state, this[HOST], checkPair(state.roster, from, to), undefined);
  }

  /** `tell`, about one deed alone. */
  tellDeed(from: string, to: string, deed: number): readonly Telling[] {
    const state = stateToChange(this);
    return converse(
      state,
      this[HOST],
      checkPair(state.roster, from, to),
      checkInteger('deed', deed),
    );
  }

  /**
   * Exposes a lie: the deed leaves every memory, pool and feeling, and never spreads again. Returns
   * false, and does nothing, if the deed is not tracked.
   */
  retract(deed: number): boolean {
    const state = stateToChange(this);
    const tracked = state.ledger.find(checkInteger('deed', deed));
    if (tracked) state.retract(tracked);
    return tracked !== undefined;
  }

  /**
   * Every member, or one faction's, forgives what matches; so do those who only hear of these deeds
   * later. Returns how many memories it touched.
   */
  forgive(filter: Type | PardonFilter<Type>, options: PardonOptions = {}): number {
    return pardon(stateToChange(this), filter, options, this[HOST].now());
  }

  /** A deed as it happened, whatever anyone believes. Undefined if it is not tracked. */
  getDeed(deed: number): MemoryEvent<Type, Data> | undefined {
    const tracked = this[STATE].ledger.find(checkInteger('deed', deed));
    return tracked && toMemoryEvent(tracked.asWitnessed());
  }

  /** The sorted ids of the members who remember a deed now. */
  whoKnows(deed: number): readonly string[] {
    return whoRemembers(this[STATE], deed, () => true);
  }

  /** Those of `whoKnows` who blame this actor, or with `null` nobody. */
  whoBlames(deed: number, actor: string | null): readonly string[] {
    const blamed = actor === null ? undefined : checkName('actor', actor);
    return whoRemembers(this[STATE], deed, (believed) => believed === blamed);
  }

  /** The mean attitude of a faction's members, or of all. With no such members, the baseline. */
  getReputation(query: ReputationQuery<Feeling> = {}): number {
    const { customs, roster } = this[STATE];
    const actor = actorOf(query, ['actor', 'faction', 'at', 'feeling']);
    const feeling = optional(
      (field, name) => customs.checkFeeling(field, name),
      'query.feeling',
      query.feeling,
    );
    const time = timeOf(customs, query);
    // Units and millionths are summed apart, so both sums stay exact in any order.
    let units = 0;
    let millionths = 0;
    let count = 0;
    for (const { member } of roster.list(query.faction)) {
      const regard = member.regard(actor, time, feeling);
      millionths += regard % MILLION;
      units += (regard - (regard % MILLION)) / MILLION;
      count++;
    }
    if (count === 0) return feeling ? 0 : customs.baseline() / MILLION;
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
    for (const { id, member } of before.roster.list()) {
      const successor = roster.find(id);
      if (successor) successor.member.succeed(member);
      else member.moveTo(undefined);
    }
  }
}

function stateToChange(community: { [HOST]: Host; [STATE]: CommunityState }): CommunityState {
  community[HOST].refuseIfAsking();
  return community[STATE];
}

function checkPair(roster: Roster, from: string, to: string): [Resident, Resident] {
  const teller = roster.require('from', from);
  if (to === from) refuse('to', 'another member than from', to, true);
  return [teller, roster.require('to', to)];
}

function isMutual(options: TieOptions = {}): boolean {
  const { oneWay } = checkObject('options', options, ['oneWay']);
  return !optional(checkBoolean, 'options.oneWay', oneWay);
}

function whoRemembers(
  { ledger, roster, customs }: CommunityState,
  deed: number,
  isBlamed: (actor: string | undefined) => boolean,
): readonly string[] {
  const seats = ledger.find(checkInteger('deed', deed))?.holders.seats();
  const time = customs.readTime();
  return sortedIds(
    (seats?.map((seat) => roster.at(seat)) ?? roster.list()).filter(({ member }) => {
      const memory = member.recall(deed, time);
      return memory !== undefined && isBlamed(memory.actor);
    }),
  );
}

function sortedIds(residents: readonly Resident[]): readonly string[] {
  return Object.freeze(residents.map(({ id }) => id).sort());
}
