import { slack } from '../core/time.js';
import type { StoredEvent } from '../npc/member.js';
import { compareBeliefs, isSameVersion } from './belief.js';
import type { CommunityState } from './community-state.js';
import { isNews, type Copy, type Source } from './copies.js';
import type { Deed } from './deed.js';
import { Hearing, type Outcome } from './hearing.js';
import type { Host } from './host.js';
import { byId, type Resident } from './resident.js';

/** A member with something to say about the deeds from `firstDeed` to `lastDeed`. */
export interface Teller {
  readonly from: Resident;
  readonly firstDeed: number;
  readonly lastDeed: number;
}

/** Visits the seats that one seat talks to. */
export type Audience = (from: number, visit: (to: number, trust: number) => void) => void;

/** One teller's memory of one deed. */
interface Tale extends Source {
  readonly from: Resident;
  readonly memory: StoredEvent;
  readonly origin: number;
}

/** A round's result, still to be applied. */
export interface Round {
  /** Oldest deed first, then by listener. */
  readonly outcomes: Outcome[];
  /** What was held back or turned down, and may be news next time. */
  readonly withheld: Set<Tale>;
  /** Who kept quiet about a deed because it was too old, and the last time at which it was not. */
  readonly dormant: { readonly seat: number; readonly until: number }[];
}

/**
 * Works out a round of gossip, and changes nothing. Callbacks run in order of deed, then listener,
 * then teller. Only one deed's copies exist at a time, and only those that may be news.
 */
export function planRound(
  state: CommunityState,
  host: Host,
  tellers: Teller[],
  audience: Audience,
  now: number,
): Round {
  const round: Round = { outcomes: [], withheld: new Set(), dormant: [] };
  for (const tales of gatherTales(state, tellers, now, round)) {
    for (const { hearing, copies } of gatherCopies(state, host, tales, audience)) {
      const outcome = choose(host, hearing, keepTold(host, hearing, copies, round), round);
      if (outcome) round.outcomes.push(outcome);
    }
  }
  return round;
}

/** What may be told, in one list for each deed: oldest deed first, and then by teller. */
function gatherTales(
  { ledger, customs }: CommunityState,
  tellers: Teller[],
  now: number,
  round: Round,
): Tale[][] {
  const byDeed = new Map<number, Tale[]>();
  for (const { from, firstDeed, lastDeed } of tellers.sort((a, b) => byId(a.from, b.from))) {
    from.member.eachCopy(firstDeed, lastDeed, now, (memory, hasRunOut) => {
      const deed = ledger.find(memory.details!.deed!);
      const rule = deed && customs.social.hearsayOf(memory.type);
      if (!rule || memory.details!.hops! >= rule.maxHops) return;
      const lastTold = memory.timestamp + rule.maxAge + slack(rule.maxAge, memory.timestamp);
      if (hasRunOut || now > lastTold) {
        const until = Math.min(lastTold, hasRunOut ? customs.social.lastTimeOf(memory) : Infinity);
        round.dormant.push({ seat: from.seat, until });
        return;
      }
      const origin = deed.revisions && deed.holders.get(from.seat)!.origin;
      if (!byDeed.has(deed.id)) byDeed.set(deed.id, []);
      byDeed
        .get(deed.id)!
        .push({ deed, rule, toldBy: from.id, last: undefined, from, memory, origin });
    });
  }
  const oldestFirst = (a: Deed, b: Deed): number =>
    a.original.timestamp - b.original.timestamp || a.id - b.id;
  // eslint-disable-next-line old-engines/sort-breaks-ties -- ends on the id of the deed
  return Array.from(byDeed.values()).sort((a, b) => oldestFirst(a[0]!.deed, b[0]!.deed));
}

interface Listener {
  readonly id: string;
  readonly hearing: Hearing;
  /** By teller. */
  readonly copies: Copy<Tale>[];
}

/** The copies of one deed that may be news, by listener. */
function gatherCopies(
  { roster }: CommunityState,
  host: Host,
  tales: readonly Tale[],
  audience: Audience,
): Listener[] {
  const listeners = new Map<number, Listener>();
  for (const source of tales) {
    const { deed, rule, origin, memory } = source;
    const { actor } = memory;
    const { hops: hopsSoFar, credence: soFar, exaggeration = 1 } = memory.details!;
    const hops = hopsSoFar! + 1;
    audience(source.from.seat, (seat, trust) => {
      const copy = {
        source,
        actor,
        exaggeration,
        credence: soFar! * trust * rule.retention,
        hops,
        origin,
      };
      const had = deed.holders.get(seat);
      // Most listeners have had it, and that much shows without a look at them.
      if (!isNews(copy, had, undefined)) return;
      const listener = listeners.get(seat);
      const hearing = listener?.hearing ?? new Hearing(host, deed, roster.at(seat), had);
      if (!hearing.mayTake(copy)) return;
      if (listener) listener.copies.push(copy);
      else listeners.set(seat, { id: hearing.to.id, hearing, copies: [copy] });
    });
  }
  return Array.from(listeners.values()).sort(byId);
}

/** The copies that `willTell` lets through. */
function keepTold(host: Host, hearing: Hearing, copies: Copy<Tale>[], round: Round): Copy<Tale>[] {
  if (!host.asksBeforeTelling) return copies;
  const isOneVersion = !host.retells && copies.every((copy) => isSameVersion(copy, copies[0]!));
  return copies.filter((copy) => {
    if (!hearing.mayTake(copy)) return false;
    const { from, deed } = copy.source;
    const isTold = host.willTell(from.id, hearing.to.id, deed.id);
    if (!isTold) round.withheld.add(copy.source);
    // The listener's opinion spares the game questions about copies that are then no news.
    else if (isOneVersion) hearing.opinionOf(copy);
    return isTold;
  });
}

/** Tries the best copy. If `retell` spoils it or it is too faint, tries the rest, most credible first. */
function choose(
  host: Host,
  hearing: Hearing,
  copies: Copy<Tale>[],
  round: Round,
): Outcome | undefined {
  if (copies.length > 1) {
    if (!host.retells) hearing.opinionOf(copies[hearing.placeOfBest(copies)]!);
    copies.unshift(copies.splice(hearing.placeOfBest(copies), 1)[0]!);
  }
  let faint: Outcome | undefined;
  for (let at = 0; at < copies.length; at++) {
    if (at === 1) {
      const rest = copies
        .slice(1)
        .sort((a, b) => compareBeliefs(b, a) || byId(a.source.from, b.source.from));
      copies = [copies[0]!, ...rest];
    }
    const copy = copies[at]!;
    const { from, memory } = copy.source;
    if (host.retells && !hearing.mayTake(copy)) continue;
    const told = host.retells
      ? { ...copy, ...host.retell(from.id, hearing.to.id, memory, copy) }
      : copy;
    const outcome = hearing.hear(told);
    if (outcome && outcome.kind !== 'faint') return outcome;
    faint ??= outcome;
    round.withheld.add(copy.source);
  }
  return faint;
}
