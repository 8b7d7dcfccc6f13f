import { placeOf } from '../../npc/mind/sorted-by-id.js';
import type { Actor, StoredMemory } from '../../npc/stored-memory.js';
import type { Curves } from '../fading/curve.js';
import type { GameRulebook } from '../game-rulebook.js';
import type { Total } from '../totals/total.js';
import { allowanceEnd, type Allowance } from './allowances.js';

/**
 * All that one character holds on one actor. The memory of a pooled event is called a record: its
 * weight is in a total, so it counts for nothing itself.
 */
export class Page {
  readonly actor: Actor;
  curves: Curves | undefined = undefined;
  /** In order of id. Only `add` and `remove` change it. */
  readonly memories: StoredMemory[] = [];
  totals: Total[] = [];
  allowances: Allowance[] = [];
  /** Nothing on it runs out before this time. */
  due = Infinity;
  /** Nothing in its account can be dropped before this time. */
  accountDue = Infinity;
  /** The mind's next id at the last write to a total or an allowance. */
  activeAt = 0;
  private readonly rules: GameRulebook;
  /** When each of `memories` runs out if it is taken alone, so that a search need not look at them. */
  private readonly ends: number[] = [];
  private hadAccount = false;

  constructor(actor: Actor, rules: GameRulebook) {
    this.actor = actor;
    this.rules = rules;
  }

  /** An account is its totals and allowances. */
  hasAccount(): boolean {
    return this.totals.length + this.allowances.length > 0;
  }

  isEmpty(): boolean {
    return this.memories.length === 0 && !this.hasAccount();
  }

  /** Returns when the memory runs out. */
  add(memory: StoredMemory): number {
    const place = placeOf(this.memories, memory.id);
    const alone = this.rules.endOf(memory);
    this.memories.splice(place, 0, memory);
    this.ends.splice(place, 0, alone);
    return this.endOf(memory, alone);
  }

  remove({ id }: StoredMemory): void {
    const place = placeOf(this.memories, id);
    this.memories.splice(place, 1);
    this.ends.splice(place, 1);
  }

  /** Follows every change. Returns 1 if that opened its account, -1 if it closed it, and else 0. */
  noteChange(): number {
    const change = Number(this.hasAccount()) - Number(this.hadAccount);
    this.hadAccount = this.hasAccount();
    if (!this.hadAccount) this.activeAt = 0;
    this.curves = undefined;
    return change;
  }

  findMemory(id: number): StoredMemory | undefined {
    const memory = this.memories[placeOf(this.memories, id)];
    return memory?.id === id ? memory : undefined;
  }

  findTotal(name: string): Total | undefined {
    return this.totals.find((total) => total.entry.name === name);
  }

  /** When one of its memories runs out. */
  endOf(memory: StoredMemory, alone = this.rules.endOf(memory)): number {
    if (!isLastingRecord(this.rules, memory)) return alone;
    return Math.max(alone, this.findTotal(memory.details.pool!)?.runsOutAt() ?? alone);
  }

  /** The memories that have run out by `now`. */
  endedBy(now: number): StoredMemory[] {
    const { memories, ends } = this;
    return memories.filter((memory, at) => ends[at]! <= now && this.endOf(memory, ends[at]) <= now);
  }

  /** Drops the totals and allowances that have ended. Returns whether there were any. */
  tidyAccount(now: number): boolean {
    if (now < this.accountDue) return false;
    const before = this.totals.length + this.allowances.length;
    this.accountDue = Infinity;
    const lasts = (end: number): boolean => {
      if (now < end) this.accountDue = Math.min(this.accountDue, end);
      return now < end;
    };
    this.totals = this.totals.filter((total) => lasts(total.droppableAt()));
    this.allowances = this.allowances.filter((other) => lasts(allowanceEnd(this.rules, other)));
    return this.totals.length + this.allowances.length < before;
  }

  /** Nothing on it ends before this time. */
  nextEnd(): number {
    let next = this.accountDue;
    this.ends.forEach((alone, at) => {
      if (alone < next) next = Math.min(next, this.endOf(this.memories[at]!, alone));
    });
    return next;
  }
}

/** Page by page. */
export function memoriesOn(pages: readonly Page[]): StoredMemory[] {
  const memories: StoredMemory[] = [];
  for (const page of pages) for (const memory of page.memories) memories.push(memory);
  return memories;
}

/**
 * Whether a memory is the record of a pooled event that may yet be forgiven or retold. Such a record
 * lasts as long as its total, and only its own actor's can crowd it out.
 */
export function isLastingRecord(rules: GameRulebook, memory: StoredMemory): boolean {
  const { pool, deed } = memory.details;
  if (pool === undefined) return false;
  const hearsay = deed === undefined ? undefined : rules.findType(memory.type)?.hearsay;
  return memory.weight < 0 || (!!hearsay && hearsay.retention > 0 && hearsay.maxHops > 0);
}
