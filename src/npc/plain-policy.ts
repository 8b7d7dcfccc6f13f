import { checkObject } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { PlainScore } from './plain-score.js';
import type { Policy } from './policy.js';

const USUAL = { weight: 1e6 };
const same = <Value>(value: Value): Value => value;

function checkFeeling(field: string, name: unknown): never {
  return refuse(field, 'a feeling of the rules', name, typeof name === 'string');
}

function checkNoFeelings(field: string, given: unknown): undefined {
  for (const name in checkObject(field, given)) checkFeeling('a key of ' + field, name);
}

/** Life without rules: any type weighs 1, and nothing depends on the time. */
export const PLAIN_POLICY: Policy = /* @__PURE__ */ Object.freeze<Policy>({
  baseline: 0,
  min: -1e15,
  max: 1e15,
  migrate: same,
  completeOptions: same,
  nameOf: same,
  checkFeeling,
  checkFeelings: checkNoFeelings,
  checkSensitivity: checkNoFeelings,
  defaultsOf: () => USUAL,
  hasRunOut: () => false,
  rankOf: (ring, index, _, evictsWeakest, isNewcomer) =>
    evictsWeakest ? Math.abs(ring.countedAt(index)) : +isNewcomer,
  createScore: (baseline) => new PlainScore(baseline),
});
