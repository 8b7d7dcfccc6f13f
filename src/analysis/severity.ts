/** How much a finding matters. The built-in rules never use `Error`; a game's own may. */
export const FindingSeverity = /* @__PURE__ */ Object.freeze({
  /** Praise. The finding has `passed`. */
  Success: 'success',
  /** A remark. The finding has `passed`. */
  Info: 'info',
  /** Something to work on. The finding has not `passed`. */
  Warning: 'warning',
  /** Graver than a warning, for a game's own rules. The finding has not `passed`. */
  Error: 'error',
} as const);

/** `'success'`, `'info'`, `'warning'` or `'error'`. */
export type FindingSeverity = (typeof FindingSeverity)[keyof typeof FindingSeverity];
