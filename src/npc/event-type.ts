/** Ready-made names for what a character can remember. A game may use any other name too. */
export const EventType = /* @__PURE__ */ Object.freeze({
  None: 'none',
  Steal: 'steal',
  Help: 'help',
  Attack: 'attack',
  Trade: 'trade',
  Talk: 'talk',
  Threaten: 'threaten',
  Gift: 'gift',
  Kill: 'kill',
  Rescue: 'rescue',
} as const);

export type EventType = (typeof EventType)[keyof typeof EventType];
