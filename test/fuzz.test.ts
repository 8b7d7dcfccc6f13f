import { analyzeMatch, NpcMemory, NpcRules } from 'grudgebook';
import { describe, expect, it } from 'vitest';
import { damageText, damageValue } from '../scripts/fuzzing/damage.js';
import { isOwnError, judgeFromJSON, judgeRestore } from '../scripts/fuzzing/oracle.js';
import { fuzz } from '../scripts/fuzzing/run.js';
import { runHugeClaims, runInSmallHeap } from '../scripts/fuzzing/small-heap.js';
import { createTargets, judgeAnalysis } from '../scripts/fuzzing/targets.js';

const SEED = Number(process.env.SEED ?? 1);
const CASES = 400;
const targets = createTargets(SEED);

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

describe('damaged input', () => {
  it.each(targets)('is refused clearly by $name, or works', (target) => {
    const { refused, accepted, faults } = fuzz(target, CASES, SEED);
    expect([...faults.values()]).toEqual([]);
    // Damage that was always fatal, or never, would test only one half.
    expect(Math.min(refused, accepted)).toBeGreaterThan(CASES / 20);
  });

  it('goes to every fromJSON that the package exports', async () => {
    const loaders = Object.entries(await import('grudgebook'))
      .filter(([, value]) => 'fromJSON' in value)
      .map(([name]) => `${name}.fromJSON`);
    expect(loaders).toHaveLength(9);
    expect(targets.map(({ name }) => name)).toEqual(expect.arrayContaining(loaders));
  });

  it('is the same for the same seed', () => {
    const inputs = (seed) => {
      const seen = [];
      fuzz({ ...targets[0], judge: (input) => (seen.push(input), 'refused') }, 20, seed);
      return seen;
    };
    expect(inputs(7)).toEqual(inputs(7));
    expect(inputs(7)).not.toEqual(inputs(8));
  });

  it('includes values and texts that were cut short', () => {
    const cut = [{ kind: 'truncate', place: 4, other: 0, junk: null }];
    expect(damageValue('{"a":1,"b":[2,3],"c":4}', cut)).toEqual({ a: 1, b: [2] });
    expect(damageText('{"a":1}', cut)).toBe('{"a"');
  });
});

describe('a claim of a huge size', () => {
  it('is refused within a small heap', () => {
    expect(runHugeClaims()).toBeGreaterThan(400);
  });

  it('would exhaust that heap if it were believed', () => {
    const believer = 'const slots = []; while (slots.length < 3e6) slots.push({})';
    expect(() => runInSmallHeap('-e', believer)).toThrow('heap out of memory');
  });
});

describe('the oracle', () => {
  const refusal = new RangeError('save.gold must be at least 0, got -1');
  const refuse = () => {
    throw refusal;
  };
  const purse = (gold) => ({
    gold,
    toJSON() {
      return { gold: this.gold };
    },
  });
  const sound = {
    fromJSON: ({ gold }) => (gold < 0 ? refuse() : purse(gold)),
    play: (thing) => ++thing.gold,
  };
  let plays = 0;

  it('passes a sound class', () => {
    expect(judgeFromJSON(sound, { gold: 1 }, 0)).toBe('accepted');
    expect(judgeFromJSON(sound, { gold: -1 }, 0)).toBe('refused');
  });

  it.each([
    ['an accidental error', { fromJSON: (data) => data.missing.gold }],
    ['an answer holds NaN', { play: () => [NaN] }],
    ['its save holds undefined', { fromJSON: () => purse(undefined) }],
    ['its save holds a class instance', { fromJSON: () => purse(new Map()) }],
    ['its new save loads as something else', { fromJSON: ({ gold }) => purse(gold + 1) }],
    ['its new save does not load', { play: (thing) => (thing.gold = -1) }],
    ['its loaded copy plays differently', { play: () => plays++ }],
    [refusal.message, { play: refuse }],
  ])('fails with "%s"', (fault, flaw) => {
    expect(() => judgeFromJSON({ ...sound, ...flaw }, { gold: 1 }, 0)).toThrow(fault);
  });

  it('fails a restore that changes something and then refuses', () => {
    const host = { ...purse(1), restore: () => ((host.gold = 0), refuse()) };
    expect(() => judgeRestore(sound, host, '{"gold":1}', {}, 0)).toThrow('changed the object');
  });

  it('fails an analysis that is out of range or unclear', () => {
    const report = analyzeMatch({ kills: 5, deaths: 5, accuracy: 20, weapon: 'ar' });
    const wrong = Object.freeze({ ...report, stats: { ...report.stats, kills: 201 } });
    const vague = Object.freeze({ ok: false, errors: [{ field: 'kills', message: 'kills: no' }] });
    expect(() => judgeAnalysis(wrong)).toThrow('out of range');
    expect(() => judgeAnalysis(vague)).toThrow('unclear');
  });

  it("tells the library's errors from the engine's", () => {
    const accident = () => null.types;
    const hidden = () => NpcRules.from({ types: new Proxy({}, { ownKeys: accident }) });
    const ours = [() => NpcMemory.fromJSON(null), () => NpcRules.parse('{')];
    const engines = [accident, hidden, () => new Array(-1), () => JSON.parse('{')];
    expect(ours.map(thrownBy).map(isOwnError)).toEqual([true, true]);
    expect(engines.map(thrownBy).map(isOwnError)).toEqual([false, false, false, false]);
  });

  it('has each fault counted by a run', () => {
    const { faults } = fuzz({ ...targets[0], judge: refuse }, 10, SEED);
    expect([...faults.values()]).toMatchObject([{ error: refusal, count: 10 }]);
  });
});
