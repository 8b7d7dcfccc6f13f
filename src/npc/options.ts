import {
  checkChoice,
  checkFunction,
  checkInteger,
  checkNumber,
  checkObject,
  optional,
  type Fields,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MAX_TOTAL, toMillionths } from '../core/millionths.js';
import type { EventType } from './event-type.js';
import type { FeelingAmounts, MemoryEvent } from './event.js';
import { MAX_ACTORS, MAX_MEMORIES } from './limits.js';
import { PLAIN_POLICY } from './plain-policy.js';
import { POLICY, type Policy } from './policy.js';

/** Which memory makes room when a character's memory is full. */
export const Eviction = /* @__PURE__ */ Object.freeze({
  /** The lowest timestamp, but never the newcomer. */
  Oldest: 'oldest',
  /** The least present strength, the newcomer included; the oldest on ties. */
  Weakest: 'weakest',
} as const);

/** One of the values of `Eviction`. */
export type Eviction = (typeof Eviction)[keyof typeof Eviction];

/** What an `NpcMemory` needs of its rules. Make one with `NpcRules`. */
export interface MemoryRules<Type extends string = string, Feeling extends string = string> {
  /** The names of its feelings. */
  readonly feelings?: readonly Feeling[];
  /** The weight of an event of this type that names none. An unlisted type is a RangeError. */
  weightOf(type: Type): number;
  /**
   * Rules bring their own policy, so a game without rules ships none of their code.
   * @internal
   */
  [POLICY](): Policy;
}

/** One character's capacities and temperament. */
export interface CharacterOptions<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> {
  /** From 1 to 10,000. Default: the rules', else 20. */
  readonly maxMemories?: number | undefined;
  /** An actor at this limit evicts among its own memories. Memories with no actor are exempt. */
  readonly maxMemoriesPerActor?: number | undefined;
  /** How many actors may have pools, feelings, cooldowns or quotas, from 1 to 100,000. Default 1,000. */
  readonly maxActors?: number | undefined;
  /** Default: the rules', else `'oldest'`. */
  readonly evict?: Eviction | undefined;
  /** The attitude with no memories, in place of the rules' own. */
  readonly baseline?: number | undefined;
  /** This character's view of an event: the weight to store, or `null` to ignore it. */
  readonly appraise?: ((event: MemoryEvent<Type, Data>) => number | null) | undefined;
  /** What it multiplies each feeling by as it takes it in, from 0 to 1,000. Default 1. */
  readonly sensitivity?: FeelingAmounts<NoInfer<Feeling>> | undefined;
}

/** The options of an `NpcMemory`. A save holds the three capacities; pass the rest again. */
export interface NpcMemoryOptions<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> extends CharacterOptions<Type, Data, Feeling> {
  /** An `NpcRules`. Without rules, the attitude is the sum of the weights. */
  readonly rules?: MemoryRules<Type, Feeling> | undefined;
  /** The game's time, in any unit. Without a clock, time stays 0. */
  readonly clock?: (() => number) | undefined;
}

/** As given: a capacity that is undefined here comes from the save, or else the default. */
export interface Capacities {
  readonly maxMemories: number | undefined;
  readonly maxMemoriesPerActor: number | undefined;
  readonly maxActors: number | undefined;
}

/** Checked options. */
export interface CharacterSettings extends Capacities {
  readonly evictsWeakest: boolean;
  /** In millionths. */
  readonly baseline: number | undefined;
  readonly appraise: NpcMemoryOptions<string>['appraise'];
  readonly sensitivity: ReadonlyMap<string, number> | undefined;
  readonly policy: Policy;
  readonly clock: (() => number) | undefined;
}

const OPTION_KEYS = [
  'maxMemories',
  'maxMemoriesPerActor',
  'maxActors',
  'evict',
  'baseline',
  'appraise',
  'sensitivity',
  'rules',
  'clock',
];

export function checkCapacities(field: string, fields: Fields): Capacities {
  const capacity = (key: string, max: number): number | undefined =>
    optional(checkInteger, `${field}.${key}`, fields[key], 1, max);
  return {
    maxMemories: capacity('maxMemories', MAX_MEMORIES),
    maxMemoriesPerActor: capacity('maxMemoriesPerActor', MAX_MEMORIES),
    maxActors: capacity('maxActors', MAX_ACTORS),
  };
}

export function checkOptions(options: unknown = {}): CharacterSettings {
  const fields = checkObject('options', options, OPTION_KEYS);
  const { baseline, appraise, rules, clock } = fields as NpcMemoryOptions<string>;
  if (rules !== undefined && typeof rules?.[POLICY] !== 'function') {
    refuse('options.rules', 'an NpcRules: use NpcRules.from(data)', rules, false);
  }
  const policy = rules?.[POLICY]() ?? PLAIN_POLICY;
  const given = policy.completeOptions(fields);
  const { evict = 'oldest' } = given;
  return {
    evictsWeakest: checkChoice('options.evict', evict, ['oldest', 'weakest']) === 'weakest',
    baseline:
      baseline === undefined
        ? undefined
        : toMillionths(checkNumber('options.baseline', baseline, -MAX_TOTAL, MAX_TOTAL)),
    appraise: optional(checkFunction, 'options.appraise', appraise),
    sensitivity: optional(policy.checkSensitivity, 'options.sensitivity', fields.sensitivity),
    policy,
    clock: optional(checkFunction, 'options.clock', clock),
    ...checkCapacities('options', given),
  };
}
