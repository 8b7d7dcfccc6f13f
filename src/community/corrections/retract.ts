import type { Deed } from '../deeds/deed.js';
import { reviseBelief } from '../deeds/held-belief.js';
import { updateAnswers } from '../judging/excuses.js';
import type { Member } from '../members/member.js';
import type { Town } from '../town.js';

/** Takes a deed out of the ledger, and out of every belief, memory and total. */
export function retract(town: Town, deed: Deed, now: number): void {
  for (const seat of deed.beliefs.seats()) unlearn(town, town.roster.at(seat), deed, now);
  for (const { departed } of town.ledger.answersTo(deed)) {
    departed?.forEach((belief, id) => departed.set(id, reviseBelief(belief, { excused: 0 })));
  }
  town.ledger.retract(deed);
}

/** The same for one member, who has a belief about it. */
export function unlearn(town: Town, member: Member, deed: Deed, now: number): void {
  member.takeBack({ deed: deed.id, actor: deed.beliefs.get(member.seat)!.actor }, now);
  deed.beliefs.delete(member.seat);
  updateAnswers(town, member, deed, now);
}
