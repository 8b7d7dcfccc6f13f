import fc from 'fast-check';
import { createEnemyAIContext, WeightedAI } from 'grudgebook';
import { expect, test } from 'vitest';

const NAMES = ['bite', 'claw', 'hide'];
const name = fc.constantFrom(...NAMES);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const each = (arbitrary) => fc.record(Object.fromEntries(NAMES.map((key) => [key, arbitrary])));
const when = maybe(fc.boolean().map((answer) => () => answer));
const amounts = maybe(each(maybe(fc.integer({ min: -4, max: 8 }).map((halves) => halves / 2))));

const options = fc.record({
  moves: each(
    fc.record({
      weight: fc.nat(3),
      maxInARow: maybe(fc.integer({ min: 1, max: 2 })),
      cooldownTurns: maybe(fc.nat(2)),
      maxUses: maybe(fc.nat(4)),
      when,
    }),
  ),
  rules: fc.array(
    fc.record({
      name: fc.constant('rule'),
      when,
      add: amounts,
      multiply: amounts,
      force: maybe(maybe(name)),
    }),
    { maxLength: 3 },
  ),
  opener: maybe(name),
  fallback: name,
});

/** The documented procedure, with no thought for speed. */
function modelOdds({ moves, rules, opener, fallback }, history) {
  const allowed = (move) => {
    const { maxInARow = Infinity, cooldownTurns = 0, maxUses = Infinity, when } = moves[move];
    const inARow = history.length - 1 - history.findLastIndex((played) => played !== move);
    const satOut = history.includes(move) ? history.toReversed().indexOf(move) : Infinity;
    const uses = history.filter((played) => played === move).length;
    return inARow < maxInARow && satOut >= cooldownTurns && uses < maxUses && (when?.() ?? true);
  };
  const fired = rules.filter((rule) => rule.when?.() ?? true);
  const applyTo =
    (move) =>
    (weight, { add, multiply }) =>
      Math.max(0, Math.max(0, weight + (add?.[move] ?? 0)) * (multiply?.[move] ?? 1));
  const weights = NAMES.map((move) =>
    allowed(move) ? fired.reduce(applyTo(move), moves[move].weight) : 0,
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const named = [history.length ? undefined : opener, ...fired.map((rule) => rule.force)];
  const certain = named.filter(Boolean).find(allowed) ?? (total ? undefined : fallback);
  return NAMES.map((move, index) => (certain ? Number(move === certain) : weights[index] / total));
}

test('odds, explanations and decisions all agree with a plain model', () => {
  const steps = 64;
  fc.assert(
    fc.property(options, fc.array(name, { maxLength: 6 }), (given, history) => {
      const ai = new WeightedAI(given);
      const context = createEnemyAIContext({ history });
      const expected = modelOdds(given, history);
      expect(Object.values(ai.odds(context))).toEqual(expected);
      expect(ai.explain(context).moves.map((move) => move.odds)).toEqual(expected);

      // Evenly spaced rolls, 0 and 1 included, must land in proportion to the odds.
      const counts = [0, 0, 0];
      for (let step = 0; step <= steps; step++) {
        counts[NAMES.indexOf(ai.decide(context, () => step / steps).move)]++;
      }
      expected.forEach((odds, index) => {
        expect(Math.abs(counts[index] - odds * steps)).toBeLessThanOrEqual(odds ? 1 : 0);
      });
    }),
  );
});
