/** An attitude's sign, in words. */
export const Disposition = /* @__PURE__ */ Object.freeze({
  Friendly: 'friendly',
  Neutral: 'neutral',
  Hostile: 'hostile',
} as const);

export type Disposition = (typeof Disposition)[keyof typeof Disposition];
