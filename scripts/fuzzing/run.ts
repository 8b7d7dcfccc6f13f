import fc from 'fast-check';
import { damages } from './damage.js';
import type { Case, Target } from './targets.js';

/** The cases that went wrong in one way, with the first of them. */
export interface Fault {
  readonly error: Error;
  readonly input: unknown;
  count: number;
}

export interface Findings {
  refused: number;
  accepted: number;
  /** By message, without its numbers. */
  readonly faults: Map<string, Fault>;
}

/** Cases are drawn this many at a time, so that a long run needs no more memory. */
const BATCH = 2000;

const cases: fc.Arbitrary<Case> = fc.record({
  sample: fc.noBias(fc.nat()),
  variant: fc.noBias(fc.nat()),
  edits: damages,
});

/** Runs every case, also after a fault, so that one fault cannot hide another. */
export function fuzz(target: Target, count: number, seed: number): Findings {
  const findings: Findings = { refused: 0, accepted: 0, faults: new Map() };
  for (const [batch, batchSeed] of seedsFor(Math.ceil(count / BATCH), seed).entries()) {
    const numRuns = Math.min(BATCH, count - batch * BATCH);
    for (const drawn of fc.sample(cases, { seed: batchSeed, numRuns })) {
      const input = target.input(drawn);
      try {
        findings[target.judge(input, drawn)]++;
      } catch (thrown) {
        const error = thrown as Error;
        const key = error.message.replace(/\d+/g, '');
        const fault = findings.faults.get(key) ?? { error, input, count: 0 };
        fault.count++;
        findings.faults.set(key, fault);
      }
    }
  }
  return findings;
}

function seedsFor(batches: number, seed: number): number[] {
  return fc.sample(fc.noBias(fc.integer()), { seed, numRuns: batches });
}
