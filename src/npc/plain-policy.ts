import { refuse } from '../core/errors.js';
import { PlainScore } from './plain-score.js';
import type { Policy } from './policy.js';

const USUAL = { weight: 1e6, pool: undefined };
const nothing = (): undefined => undefined;
const never = (): boolean => false;

/** Life without rules: any type weighs 1, and nothing depends on the time. */
export const PLAIN_POLICY: Policy = /* @__PURE__ */ Object.freeze<Policy>({
  needsTime: false,
  isPerishable: false,
  guidesEviction: false,
  baseline: 0,
  min: -1e15,
  max: 1e15,
  nameOf: (type) => type,
  checkFeeling: (field, name) =>
    refuse(field, 'a feeling of the rules (there are none)', name, typeof name === 'string'),
  defaultsOf: () => USUAL,
  isStale: never,
  strengthAt: (ring, index) => ring.countedAt(index),
  hasRunOut: never,
  isImportant: never,
  stackOf: nothing,
  stackLimitOf: () => Infinity,
  createScore: (baseline) => new PlainScore(baseline),
  createAccounts: nothing,
});
