// Whether a copy of a deed is worth taking. These ask nothing of the game.
import type { Rulebook } from '../../npc/rulebook.js';
import type { Deed } from '../deeds/deed.js';
import { compareStories, hasLearnt, type Copy, type HeldBelief } from '../deeds/held-belief.js';
import { isSameStory } from '../deeds/story.js';

/** Whether a copy would take the place of what a member believes, if enough of it arrived. */
export function beatsBelief(deed: Deed, copy: Copy, had: HeldBelief | undefined): boolean {
  if (copy.credence === 0 || had?.state === 'closed') return false;
  if (!had || !hasLearnt(had)) return true;
  if (!isSameStory(copy, had)) return compareStories(copy, had) > 0;
  const lead =
    Math.abs(deed.afterHearsay(had.appraisal, copy)) -
    Math.abs(deed.afterHearsay(had.appraisal, had));
  return (lead || copy.credence - had.credence) > 0;
}

/** Whether a member makes nothing of a story, however well it is told. */
export function isShruggedOff(deed: Deed, belief: HeldBelief): boolean {
  if (belief.appraisal === null) return true;
  return (
    belief.appraisal === 0 &&
    belief.hops > 0 &&
    !deed.feelings &&
    !isKeptThoughWeightless(deed, belief)
  );
}

/** Whether anything is left of a rumour, after the way that it came and the time that it took. */
export function isAudible(rules: Rulebook, deed: Deed, belief: HeldBelief, now: number): boolean {
  if (isShruggedOff(deed, belief)) return false;
  const trueWeight = deed.event.weight;
  const hasWeight =
    deed.memoryWeight(belief) !== 0 ||
    (isKeptThoughWeightless(deed, belief) &&
      (trueWeight === 0 || deed.afterHearsay(trueWeight, belief) !== 0));
  if (hasWeight && !(rules.isTimed && rules.hasRunOut(deed.memoryOf(belief, undefined), now)))
    return true;
  return Array.from(deed.feelingsOf(belief, rules) ?? []).some(([name, amount]) =>
    rules.isStillFelt(name, amount, deed.event.timestamp, now),
  );
}

/** Whether a member remembers and retells a rumour that weighs nothing to it. */
function isKeptThoughWeightless(deed: Deed, belief: HeldBelief): boolean {
  if (deed.event.weight === 0) return true;
  return (
    belief.appraisal === 0 &&
    (deed.hearsay.passOn || deed.firstHandWeight(belief, belief.care) === 0)
  );
}
