import { checkName, isName } from '../core/checks.js';
import { MILLION } from '../core/millionths.js';
import type { EventType } from '../npc/event-type.js';
import type { MemoryRules } from '../npc/options.js';
import { POLICY } from '../npc/policy.js';
import { checkNpcRules, checkRulesFile } from './check-rules.js';
import { Rulebook } from './rulebook.js';
import type { NpcRulesData } from './rules-data.js';

/**
 * How memories fade, stack, cool down and pool. Frozen, checked once, and shared by any number of
 * characters. Bad rules throw a `RulesError` that lists every mistake.
 *
 * `Type` and `Pool` follow from the keys of `types` and `pools`.
 */
export class NpcRules<
  Type extends string = EventType,
  Pool extends string = never,
> implements MemoryRules<Type> {
  private readonly data: NpcRulesData;
  /**
   * Behind a function, so that a game which deep-freezes its options cannot reach the caches inside.
   * @internal
   */
  declare readonly [POLICY]: () => Rulebook;

  constructor(data: NpcRulesData<Type, Pool> = {}) {
    this.data = checkNpcRules(data);
    const rulebook = new Rulebook(this.data);
    this[POLICY] = () => rulebook;
    Object.freeze(this);
  }

  /** Checks rules that were loaded at run time. `Type` is taken on trust. */
  static from<Type extends string = string>(data: unknown): NpcRules<Type, string> {
    // A failed load must not pass for "no rules", as a missing argument to the constructor does.
    return new NpcRules((data ?? null) as NpcRulesData<Type>);
  }

  /** Reads the text of a JSON rules file, with or without a byte-order mark. */
  static parse<Type extends string = string>(text: string): NpcRules<Type, string> {
    return NpcRules.from(checkRulesFile(text));
  }

  /**
   * Whether an event of this type can be remembered: true of any name if no `types` are listed.
   * It never throws, so it can screen what a client sent.
   */
  hasType(name: unknown): name is Type {
    return isName(name) && this[POLICY]().tables.find(name) !== undefined;
  }

  /** The weight of an event of this type that names none. An unlisted type is a RangeError. */
  weightOf(type: Type): number {
    return this[POLICY]().defaultsOf(checkName('type', type)).weight / MILLION;
  }

  /** The rules as they were given, deeply frozen. `NpcRules.from` reads them back. */
  toJSON(): NpcRulesData {
    return this.data;
  }
}
