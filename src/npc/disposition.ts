/** An attitude's sign, in words. */
export const Disposition = /* @__PURE__ */ Object.freeze({
  /** The attitude is above 0, however slightly. */
  Friendly: 'friendly',
  /** The attitude is exactly 0. */
  Neutral: 'neutral',
  /** The attitude is below 0, however slightly. */
  Hostile: 'hostile',
} as const);

/** `'friendly'`, `'neutral'` or `'hostile'`. */
export type Disposition = (typeof Disposition)[keyof typeof Disposition];
