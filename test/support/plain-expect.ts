import { isDeepStrictEqual } from 'node:util';
import { explainAttitude } from 'grudgebook';
import { expect } from 'vitest';
import { millionths, sum } from './plain-fade.js';
import { shown, type PlainNpc } from './plain-npc.js';

const TOWARD = [undefined, 'hero', 'rival'];

/** A character remembers and feels what its model does, within a millionth for each rounding. */
export function expectAlike(npc, model: PlainNpc, at?) {
  // `expect` is slow, and this runs after every step.
  const actual = { size: npc.size, memories: npc.memories };
  const expected = { size: model.memories.length, memories: model.memories.map(shown) };
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);

  const hasRules = Object.keys(model.rules.data).length > 0;
  const inexact = model.all.filter((memory) => hasRules || memory.forgiven);
  // A total is dropped a little after it fades to nothing, and a rewound clock magnifies the gap.
  const roundings = inexact.length + 50 * model.totals.length;
  const expectNear = (what, actual, expected) => {
    if (Math.abs(millionths(actual) - expected) > roundings)
      expect(actual, what).toBe(expected / 1e6);
  };
  for (const actor of TOWARD) {
    expectNear(`attitude to ${actor}`, npc.getAttitude({ actor, at }), model.attitude(actor, at));
    for (const name of Object.keys(model.rules.data.feelings ?? {})) {
      expectNear(
        `${name} of ${actor}`,
        npc.getFeeling(name, { actor, at }),
        model.total(name, actor, at),
      );
    }
  }
}

/** The reasons for an attitude add up to it exactly. */
export function expectExplained(npc, at) {
  for (const actor of TOWARD) {
    const { attitude, reasons } = explainAttitude(npc, { actor, at });
    expect(attitude).toBe(npc.getAttitude({ actor, at }));
    expect(sum(reasons.map(({ value }) => millionths(value)))).toBe(millionths(attitude));
  }
}
