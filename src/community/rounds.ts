// Who talks in a round or a conversation. `gossip.ts` decides what comes of it.
import type { Telling } from './community-options.js';
import type { CommunityState } from './community-state.js';
import { planRound, type Audience, type Teller } from './gossip.js';
import type { Outcome } from './hearing.js';
import type { Host } from './host.js';
import type { Resident } from './resident.js';

/** These members, or all, tell their news to everyone they have a tie to. */
export function playRound(
  state: CommunityState,
  host: Host,
  talkers: readonly Resident[] | undefined,
): readonly Telling[] {
  const { news, roster, ties } = state;
  const now = host.now();
  news.noteTime(now);
  const tellers: Teller[] = [];
  for (const seat of talkers?.map((talker) => talker.seat) ?? news.seats()) {
    const firstDeed = news.firstDeedOf(seat);
    if (firstDeed !== undefined)
      tellers.push({ from: roster.at(seat), firstDeed, lastDeed: Infinity });
  }
  const audience: Audience = (from, visit) => ties.eachListener(from, visit);
  const round = host.ask(() => planRound(state, host, tellers, audience, now));
  for (const { from } of tellers) news.noteTold(from.seat);
  for (const { from, deed } of round.withheld) news.note(from.seat, deed.id);
  for (const { seat, until } of round.dormant) news.noteDormant(seat, until);
  return report(state, host, round.outcomes, now);
}

/** One member tells another about one deed, or about all. */
export function converse(
  state: CommunityState,
  host: Host,
  [from, to]: readonly [Resident, Resident],
  deed: number | undefined,
): readonly Telling[] {
  const now = host.now();
  const teller = { from, firstDeed: deed ?? 0, lastDeed: deed ?? Infinity };
  const audience: Audience = (_, visit) =>
    visit(to.seat, state.ties.trust(from.seat, to.seat) ?? 1);
  return report(
    state,
    host,
    host.ask(() => planRound(state, host, [teller], audience, now)).outcomes,
    now,
  );
}

function report(
  state: CommunityState,
  host: Host,
  outcomes: readonly Outcome[],
  now: number,
): readonly Telling[] {
  return Object.freeze(
    state
      .apply(outcomes, now, host.retells)
      .map(({ to, copy: { source } }) =>
        Object.freeze({ from: source.toldBy!, to: to.id, deed: source.deed.id }),
      ),
  );
}
