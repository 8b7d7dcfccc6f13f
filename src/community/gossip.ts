import { round, toMillionths, towardZero } from '../core/millionths.js';
import type { Customs, Member } from '../npc/member.js';
import type { Deed } from './deed.js';
import type { Ledger } from './ledger.js';

/** What the gossip step reads. It changes none of it. */
export interface Scene {
  readonly ledger: Ledger;
  readonly now: number;
  readonly customs: Customs;
  memberOf(id: string): Member;
  willTell(from: string, to: string, deed: number): boolean;
}

/** A member with something to say. */
export interface Teller {
  readonly from: string;
  readonly listeners: readonly (readonly [to: string, trust: number])[];
  /** Deeds with a lower id are known to be no news to any listener. */
  readonly firstDeed: number;
}

/** A copy of a deed on its way along one tie. */
export interface Offer {
  readonly deed: Deed;
  readonly from: string;
  readonly to: string;
  readonly hops: number;
  /** The product of trust x retention over the hops. */
  readonly credence: number;
  /** lossPerHop x hops, in millionths. */
  readonly loss: number;
}

/** What one listener makes of one deed. Weights are in millionths. */
export interface Hearing {
  readonly deed: Deed;
  readonly to: string;
  /** Undefined while the listener has an opinion to form and nobody has told it yet. */
  appraisal: number | undefined;
  /** The offer to take, unless none beats what the listener has had. */
  best: Offer | undefined;
  /** That of the best offer, or else what the listener has had. */
  weight: number;
}

/** A round's outcome, still to be applied. */
export interface Round {
  /** Oldest deed first, then by listener. */
  readonly hearings: Hearing[];
  /** The offers that `willTell` held back. They may be news next time. */
  readonly withheld: Offer[];
}

/** Works out a round of gossip. Callbacks run in order of deed, then listener, then teller. */
export function planRound(scene: Scene, tellers: readonly Teller[]): Round {
  const offers: Offer[] = [];
  for (const teller of tellers) collectOffers(scene, teller, offers);
  offers.sort(
    (a, b) =>
      a.deed.original.timestamp - b.deed.original.timestamp ||
      a.deed.id - b.deed.id ||
      compareIds(a.to, b.to) ||
      compareIds(a.from, b.from),
  );

  const hearings: Hearing[] = [];
  const withheld: Offer[] = [];
  let hearing: Hearing | undefined;
  for (const offer of offers) {
    const { deed, from, to } = offer;
    if (hearing?.deed !== deed || hearing.to !== to) {
      const appraisal = knownAppraisal(scene, offer);
      hearing = { deed, to, appraisal, best: undefined, weight: deed.had.get(to) ?? 0 };
      hearings.push(hearing);
    }
    if (!mayBeNews(offer, hearing.appraisal)) continue;
    if (!scene.willTell(from, to, deed.id)) {
      withheld.push(offer);
      continue;
    }
    hearing.appraisal ??= scene.memberOf(to).appraise(deed.asWitnessed()) ?? 0;
    const weight = weigh(offer, hearing.appraisal);
    const lead = Math.abs(weight) - Math.abs(hearing.weight);
    if (lead > 0 || (lead === 0 && hearing.best && offer.hops < hearing.best.hops)) {
      hearing.best = offer;
      hearing.weight = weight;
    }
  }
  return { hearings, withheld };
}

/** By UTF-16 code unit, which is the same in every locale. */
export function compareIds(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

function collectOffers(scene: Scene, teller: Teller, offers: Offer[]): void {
  const { from, listeners, firstDeed } = teller;
  for (const copy of scene.memberOf(from).copies(firstDeed, scene.now)) {
    const details = copy.details!;
    const deed = scene.ledger.deeds.get(details.deed!);
    const rule = deed && scene.customs.hearsayOf(deed.original.type);
    if (!rule) continue;
    const { retention = 0.5, lossPerHop = 0, maxHops = 3 } = rule;
    const hops = details.hops! + 1;
    if (hops > maxHops) continue;
    const loss = toMillionths(lossPerHop) * hops;
    for (const [to, trust] of listeners) {
      const offer = { deed, from, to, hops, credence: details.credence! * trust * retention, loss };
      if (to !== deed.original.actor && mayBeNews(offer, knownAppraisal(scene, offer))) {
        offers.push(offer);
      }
    }
  }
}

/** The listener's appraisal, if that can be had without asking it. */
function knownAppraisal(scene: Scene, { deed, to }: Offer): number | undefined {
  if (deed.had.has(to)) return deed.viewOf(to).appraisal;
  return scene.memberOf(to).hasOpinions() ? undefined : deed.original.weight;
}

function mayBeNews(offer: Offer, appraisal: number | undefined): boolean {
  if (appraisal === undefined) return offer.credence > 0;
  return Math.abs(weigh(offer, appraisal)) > Math.abs(offer.deed.had.get(offer.to) ?? 0);
}

function weigh({ credence, loss }: Offer, appraisal: number): number {
  return towardZero(round(appraisal * credence), loss);
}
