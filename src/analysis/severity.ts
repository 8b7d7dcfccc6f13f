/** How much a finding matters. The built-in rules never use `Error`; a game's own may. */
export const FindingSeverity = /* @__PURE__ */ Object.freeze({
  Success: 'success',
  Info: 'info',
  Warning: 'warning',
  Error: 'error',
} as const);

/** `'success'`, `'info'`, `'warning'` or `'error'`. */
export type FindingSeverity = (typeof FindingSeverity)[keyof typeof FindingSeverity];
