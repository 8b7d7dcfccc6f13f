import type { Accounts } from './accounts.js';
import type { Ring } from './ring.js';

/** How many questions a score keeps the answers to. Past that, it works out others afresh. */
export const MAX_KEPT_ANSWERS = 32;

/** All that an attitude is made of. */
export interface Contents {
  readonly ring: Ring;
  /** The baseline plus the ring's weights, less what is forgiven. Kept only without rules. */
  readonly sum: number;
  readonly accounts?: Accounts;
}

/** What a score under rules knows of the attitude toward everyone. Only its policy can read it. */
export type Overview = number[];

/** A mind, as `Policy.readOverview` needs it. */
export interface Reader {
  readonly revision: number;
  readTime(): number;
  regard(actor: undefined, time: number): number;
}

/** What one memory, by its index, or one actor's pool adds to a total, in millionths. */
export type Share =
  | { value: number; readonly index: number }
  | { value: number; readonly pool: string; readonly actor: string | undefined };

/**
 * Is told what came and went, and answers how much, toward whom, when and why. Running sums live
 * here, but for `Mind.sum`. They depend on the contents alone, so a save needs no trace of them.
 *
 * A read may update them, which a reactive store such as Vue's must not see. So a score is not
 * extensible, which keeps Vue's proxy out; see `Mind.revision`.
 *
 * There are two: `plain-score.ts` for no rules, and `rules/fading-score.ts`.
 */
export interface Score {
  /** Absent without rules. It is always the same array. */
  readonly overview?: Overview;
  /** A memory has come (1) or is about to go (-1). Either way it is in the ring. */
  count(ring: Ring, index: number, sign: 1 | -1): void;
  /** Drops what is known about an actor, after a change that `count` was not told of. */
  recount?(actor: string | undefined): void;
  /**
   * The baseline plus all that counts toward an actor, or everyone, in millionths. Not clamped.
   * With a `feeling`, it is that feeling's total instead.
   */
  total(contents: Contents, actor: string | undefined, time: number, feeling?: string): number;
  /** What `total` is made of, beside the baseline. Some shares may be 0. Absent if it is only memories. */
  shares?(contents: Contents, actor: string | undefined, time: number, feeling?: string): Share[];
  /**
   * A time before which, if nothing is written, a total that is now in [low, high) stays in there.
   * Absent where no total depends on the time.
   */
  staysUntil?(
    contents: Contents,
    actor: string | undefined,
    time: number,
    feeling: string | undefined,
    low: number,
    high: number,
  ): number;
}
