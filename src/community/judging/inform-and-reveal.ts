// What the game tells members of a deed after the fact.
import { checkInteger, checkName, checkNumber, checkObject, optional } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { hasStory, roundCredence } from '../deeds/held-belief.js';
import { checkStory, STORY_KEYS, type Story } from '../deeds/story.js';
import { byMemberId } from '../members/member.js';
import type { Town } from '../town.js';
import { believe } from './believe.js';
import { hearEach } from './hear-each.js';

/** Stands in for the truth of an untracked deed, so that a bad belief about it is still refused. */
const NO_TRUTH: Story = { actor: undefined, exaggeration: 1 };

/** Returns whether the deed is tracked. */
export function inform(town: Town, id: unknown, listeners: unknown, belief: unknown): boolean {
  const deed = town.ledger.find(checkInteger('deed', id));
  const members = town.game.whileLocked(() => town.roster.requireAll('members', listeners));
  const fields = checkObject('belief', belief, [...STORY_KEYS, 'from', 'trust']);
  const toldBy = optional(checkName, 'belief.from', fields.from);
  const trust = optional(checkNumber, 'belief.trust', fields.trust, 0, 1);
  if (trust !== undefined && !toldBy) {
    refuse('belief.from', 'a name when a trust is given', toldBy, false);
  }
  const story = checkStory('belief', fields, deed?.truth ?? NO_TRUTH);
  if (!deed) return false;

  const now = town.game.now();
  const credence = roundCredence(trust ?? 1);
  const origin = deed.revisions + 1;
  const copy = { ...story, credence, hops: toldBy ? 1 : 0, origin, toldBy, firstTeller: toldBy };
  const verdicts = hearEach(town, deed, members, now, (hearing) => {
    // Only a migrated save lists a member as departed: a traveller who came back with the deed as a
    // private memory, and who would now count it twice.
    if (deed.departed?.has(hearing.member.id)) return;
    if (!toldBy && deed.mayReach(hearing.member.id, story)) hearing.takeEvidence(copy);
    else if (toldBy && hearing.mayTake(copy)) hearing.hear(copy, copy);
  });
  deed.revisions++;
  for (const verdict of verdicts) believe(town, verdict, now);
  return true;
}

/** Returns whether the deed is tracked. */
export function reveal(town: Town, id: unknown, belief: unknown): boolean {
  const deed = town.ledger.find(checkInteger('deed', id));
  const fields = checkObject('belief', belief, [...STORY_KEYS, 'from']);
  const from = optional(checkName, 'belief.from', fields.from);
  const story = checkStory('belief', fields, deed?.truth ?? NO_TRUTH);
  if (!deed) return false;

  const now = town.game.now();
  const members = deed.beliefs
    .seats()
    .map((seat) => town.roster.at(seat))
    .sort(byMemberId);
  const verdicts = hearEach(town, deed, members, now, (hearing) => {
    if (hasStory(hearing.belief) && deed.mayReach(hearing.member.id, story)) {
      hearing.takeRevelation(story, from, deed.revisions + 1);
    }
  });
  deed.revisions++;
  for (const verdict of verdicts) believe(town, verdict, now);
  return true;
}
