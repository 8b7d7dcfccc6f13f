import { slack } from '../../core/time.js';
import { MAX_HOPS } from '../../npc/limits.js';
import type { StoredMemory } from '../../npc/stored-memory.js';
import type { Deed } from '../deeds/deed.js';
import { compareStories, isHeeded, roundCredence } from '../deeds/held-belief.js';
import type { Copy, HeldBelief } from '../deeds/held-belief.js';
import type { Hearing, Verdict } from '../judging/hearing.js';
import { beatsBelief } from '../judging/is-news.js';
import { byMemberId, type Member } from '../members/member.js';
import type { Town } from '../town.js';
import { Hearings } from './hearings.js';

/** A member, and the deeds that it may have something to say about. */
export interface Teller {
  readonly from: Member;
  readonly deeds: Iterable<number> | 'all';
}

/** Visits the seats that one seat talks to. */
export type Audience = (from: number, visit: (to: number, trust: number) => void) => void;

/** One teller's memory of one deed. */
export interface Tale {
  readonly from: Member;
  readonly deed: Deed;
  readonly memory: StoredMemory;
  readonly belief: HeldBelief;
}

/** A tale on its way to one listener. */
interface Offer extends Copy {
  readonly tale: Tale;
  readonly to: Member;
  readonly trust: number;
}

/** All that one listener decides in a round on being told of one deed. */
export interface Exchange {
  readonly listener: Member;
  readonly deed: Deed;
  verdict: Verdict | undefined;
  /** What it decides of the deed's causes, on the word of tellers who excuse it. */
  asides: readonly Verdict[];
}

/** A round's result, still to be carried out. */
export interface Round {
  /** Oldest deed first, then by listener. */
  readonly exchanges: Exchange[];
  /** What was held back or turned down, and may be news next time. */
  readonly unsettled: Tale[];
}

const NO_ASIDES: readonly Verdict[] = [];

/**
 * Works out a round of gossip, and changes nothing. Callbacks run in order of deed, then listener,
 * then the most credible teller first.
 */
export function planRound(town: Town, tellers: Teller[], audience: Audience, now: number): Round {
  const round: Round = { exchanges: [], unsettled: [] };
  const hearings = new Hearings(town, now);
  for (const tales of gatherTales(town, tellers, now)) {
    const { deed } = tales[0]!;
    const offers = gatherOffers(town, tales, audience);
    for (let next = 0; next < offers.length;) {
      const listener = offers[next]!.to;
      const hearing = hearings.of(deed, listener);
      const exchange: Exchange = { listener, deed, verdict: undefined, asides: NO_ASIDES };
      while (offers[next]?.to === listener) {
        const offer = offers[next++]!;
        const isHeard = hearOffer(town, offer, hearing, hearings, exchange);
        if (!isHeard || hearing.isUnsettled) round.unsettled.push(offer.tale);
      }
      exchange.verdict = hearing.popVerdict();
      if (exchange.verdict || exchange.asides.length > 0) round.exchanges.push(exchange);
    }
  }
  return round;
}

/** What may be told, in one list for each deed, oldest deed first. */
function gatherTales({ ledger }: Town, tellers: readonly Teller[], now: number): Tale[][] {
  const byDeed = new Map<number, Tale[]>();
  for (const { from, deeds } of tellers) {
    const memories =
      deeds === 'all'
        ? from.matchInOrder(now)
        : Array.from(deeds, (id) => from.memoryOfDeed(id, now));
    for (const memory of memories) {
      const deed = ledger.find(memory?.details.deed);
      const belief = deed?.beliefs.get(from.seat);
      if (!belief || !isTellable(deed!, belief, now)) continue;
      if (!byDeed.has(deed!.id)) byDeed.set(deed!.id, []);
      byDeed.get(deed!.id)!.push({ from, deed: deed!, memory: memory!, belief });
    }
  }
  // eslint-disable-next-line old-engines/sort-breaks-ties -- ends on the deed's id
  return Array.from(byDeed.values()).sort(
    (a, b) =>
      a[0]!.deed.event.timestamp - b[0]!.deed.event.timestamp || a[0]!.deed.id - b[0]!.deed.id,
  );
}

function isTellable({ event, hearsay }: Deed, { hops }: HeldBelief, now: number): boolean {
  const { retention, maxHops, maxAge } = hearsay;
  const lastTold = event.timestamp + maxAge + slack(maxAge, event.timestamp);
  return retention > 0 && hops < maxHops && !(now > lastTold);
}

/** The offers of one deed that may be news: by listener, then the most credible first. */
function gatherOffers({ roster }: Town, tales: readonly Tale[], audience: Audience): Offer[] {
  const offers: Offer[] = [];
  for (const tale of tales) {
    const { from, deed, belief } = tale;
    audience(from.seat, (seat, trust) => {
      const offer = passOn(belief, tale, roster.at(seat), trust);
      // Most listeners have had it, and that much shows without a look at them.
      if (belief.excused > 0 || beatsBelief(deed, offer, deed.beliefs.get(seat)))
        offers.push(offer);
    });
  }
  return offers.sort(
    (a, b) =>
      (a.to === b.to ? 0 : byMemberId(a.to, b.to)) ||
      compareStories(b, a) ||
      byMemberId(a.tale.from, b.tale.from),
  );
}

/** A belief, one hop further on. */
function passOn(belief: HeldBelief, tale: Tale, to: Member, trust: number): Offer {
  return {
    actor: belief.actor,
    exaggeration: belief.exaggeration,
    credence: roundCredence(belief.credence * trust * tale.deed.hearsay.retention),
    hops: Math.min(belief.hops + 1, MAX_HOPS),
    origin: belief.origin,
    firstTeller: belief.firstTeller,
    toldBy: tale.from.id,
    tale,
    to,
    trust,
  };
}

/**
 * One teller tells one listener, if it has anything to say. The deed goes into `hearing`, and any word
 * on its causes into `exchange`. Returns false if the game held it back.
 */
function hearOffer(
  town: Town,
  offer: Offer,
  hearing: Hearing,
  hearings: Hearings,
  exchange: Exchange,
): boolean {
  const { game } = town;
  const { tale, to } = offer;
  const isNews = hearing.mayTake(offer);
  const asides = isNews || isHeeded(hearing.belief) ? findAsides(town, offer, hearings) : [];
  if (!isNews && asides.length === 0) return true;
  if (!game.willTell(tale.from.id, to.id, tale.memory)) return false;

  if (isNews) hearing.hear(offer, game.retell(tale.from.id, to.id, tale.memory, offer));
  for (const aside of isHeeded(hearing.belief) ? asides : []) {
    aside.hearing.takeAside(aside.copy);
    exchange.asides = [...exchange.asides, aside.hearing.popVerdict()!];
  }
  return true;
}

/** What a teller who excuses its tale says of who began it, where the listener would take its word. */
function findAsides(
  town: Town,
  { tale, to, trust }: Offer,
  hearings: Hearings,
): { hearing: Hearing; copy: Copy }[] {
  const asides = [];
  let deed: Deed | undefined = tale.deed;
  let belief: HeldBelief | undefined = tale.belief;
  while (belief.excused > 0) {
    deed = town.ledger.find(deed.provokedBy);
    belief = deed?.beliefs.get(tale.from.seat);
    if (!deed || !belief) break;
    const hearing = hearings.of(deed, to);
    const exaggeration = hearing.belief?.exaggeration ?? 1;
    const copy = { ...passOn(belief, tale, to, trust), exaggeration };
    if (hearing.mayTakeAside(copy)) asides.push({ hearing, copy });
  }
  return asides;
}
