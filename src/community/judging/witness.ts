import { checkInteger, checkIterable, checkObject, optional } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { checkEvent, checkEventKeys, EVENT_KEYS } from '../../npc/check-event.js';
import { withDetails } from '../../npc/stored-memory.js';
import { Deed } from '../deeds/deed.js';
import { checkStory, isSameStory, STORY_KEYS, type Story } from '../deeds/story.js';
import { byMemberId, type Member } from '../members/member.js';
import { MAX_MEMBERS, type Roster } from '../members/roster.js';
import type { Town } from '../town.js';
import { believe } from './believe.js';
import { hearEach } from './hear-each.js';

/** Returns the new deed's id. */
export function witness(town: Town, input: unknown, witnesses: unknown): number {
  const now = town.game.now();
  const deed = createDeed(town, input, now);
  const stories = town.game.whileLocked(() => checkWitnesses(witnesses, town.roster, deed.truth));
  const members = Array.from(stories.keys()).sort(byMemberId);
  const verdicts = hearEach(town, deed, members, now, (hearing) => {
    const story = stories.get(hearing.member)!;
    if (deed.mayReach(hearing.member.id, story)) hearing.see(story);
  });
  town.ledger.add(deed);
  for (const verdict of verdicts) believe(town, verdict, now);
  town.reviewLedger(now);
  return deed.id;
}

function createDeed({ ledger, roster, rules }: Town, input: unknown, now: number): Deed {
  const id = ledger.nextId;
  checkInteger('the next deed id', id + 1);
  const fields = checkEventKeys(input, [...EVENT_KEYS, 'provokedBy']);
  const { event, feelings } = checkEvent(rules, fields, now);
  const { target } = event.details;
  const provokedBy = optional(checkInteger, 'provokedBy', fields.provokedBy ?? undefined);
  if (provokedBy !== undefined) {
    if (provokedBy === 0 || provokedBy >= id) {
      refuse('provokedBy', 'an id that witness has returned', provokedBy, true);
    }
    if (!target) refuse('target', 'given with provokedBy: whoever provoked it', target, false);
  }
  const deed = new Deed(id, { event: withDetails(event, { provokedBy }), feelings }, rules);
  deed.targetFactions = roster.factionsOfTarget(target);
  return deed;
}

/** What each witness saw. */
function checkWitnesses(witnesses: unknown, roster: Roster, truth: Story): Map<Member, Story> {
  const stories = new Map<Member, Story>();
  checkIterable('witnesses', witnesses, MAX_MEMBERS, (field, item) => {
    const isObject = typeof item === 'object' && item !== null && !Array.isArray(item);
    const fields = isObject ? checkObject(field, item, ['id', ...STORY_KEYS]) : undefined;
    const member = fields ? roster.require(field + '.id', fields.id) : roster.require(field, item);
    const story = fields ? checkStory(field, fields, truth) : truth;
    if (!isSameStory(story, stories.get(member) ?? story)) {
      refuse(field, 'a witness that is listed with one belief', member.id, true);
    }
    stories.set(member, story);
  });
  return stories;
}
