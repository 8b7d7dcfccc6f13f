import { checkSavedList } from '../../core/checks.js';
import type { PlainOptions } from '../plain-options.js';
import type { AccountSave } from '../saves/save-types.js';
import { createMemory, weightLeft, type Actor, type StoredMemory } from '../stored-memory.js';
import { lowestRanked } from './eviction.js';
import type { Claim, Lesson, Offences } from './lesson.js';
import { MemoryRing } from './memory-ring.js';
import type { MindOptions } from './mind-options.js';
import { Mind } from './mind.js';
import type { Part } from './part.js';
import { byId } from './sorted-by-id.js';

const USUAL_CAPACITY = 20;

/** A mind without rules: its last memories, and their exact sum. It has no totals and no limits. */
export class PlainMind extends Mind {
  private readonly memories = new MemoryRing();
  private total = 0;
  /** The sums by actor that are not 0. Made by the first question about an actor. */
  private sums: Map<Actor, number> | undefined = undefined;

  constructor(options: MindOptions, saved?: PlainOptions) {
    super(options, saved, USUAL_CAPACITY);
    Object.preventExtensions(this);
  }

  createBlank(saved: PlainOptions | undefined): Mind {
    return new PlainMind(this.options, saved);
  }

  sum(actor: string | undefined): number {
    return actor === undefined ? this.total : ((this.sums ?? this.sumByActor()).get(actor) ?? 0);
  }

  parts(actor: string | undefined): Part[] {
    return this.memoriesAbout(actor).map((memory) => ({ value: weightLeft(memory), memory }));
  }

  strengthOf(memory: StoredMemory): number {
    return weightLeft(memory);
  }

  get count(): number {
    return this.memories.size;
  }

  storedInOrder(): StoredMemory[] {
    return this.memories.list();
  }

  protected stored(): readonly StoredMemory[] {
    return this.memories.list();
  }

  protected storedOf(actor: Actor): readonly StoredMemory[] {
    return this.stored().filter((memory) => memory.actor === actor);
  }

  protected storedCopyOf(deed: number): StoredMemory | undefined {
    return this.memories.memoryOfDeed(deed);
  }

  learn({ event, replaces, onlyRevises }: Lesson, now: number): boolean {
    const replaced = replaces && this.storedCopyOf(replaces.deed);
    if (replaced) this.drop(replaced);
    else if (onlyRevises) return false;
    const memory = this.keepMention(createMemory(replaced?.id ?? this.nextId++, event), replaced);
    this.put(memory);
    this.makeRoom(memory.actor, now);
    return this.memories.has(memory.id);
  }

  forgive({ memories }: Offences, share: number): number {
    return this.markForgiven(memories, share);
  }

  relink(revise: (memory: StoredMemory) => StoredMemory): void {
    this.reviseAll(revise);
  }

  put(memory: StoredMemory): void {
    this.memories.add(memory);
    this.addToSums(memory.actor, weightLeft(memory));
  }

  protected drop(memory: StoredMemory): void {
    this.memories.remove(memory.id);
    this.addToSums(memory.actor, -weightLeft(memory));
  }

  protected evict(actor: string | undefined, count: number): void {
    if (this.settings.evict === 'weakest') {
      this.forget(lowestRanked(this.memoriesAbout(actor), count, sizeLeft, byId));
    } else if (actor !== undefined) {
      this.forget(this.storedOf(actor).slice(0, count));
    } else {
      for (let left = count; left > 0; left--) this.drop(this.memories.read(0));
    }
  }

  /** One actor's memories, or all. */
  private memoriesAbout(actor: string | undefined): readonly StoredMemory[] {
    return actor === undefined ? this.stored() : this.storedOf(actor);
  }

  private addToSums(actor: Actor, amount: number): void {
    this.total += amount;
    if (this.sums) addTo(this.sums, actor, amount);
    this.noteChange(actor);
  }

  private sumByActor(): Map<Actor, number> {
    const sums = new Map<Actor, number>();
    for (const memory of this.stored()) addTo(sums, memory.actor, weightLeft(memory));
    return (this.sums = sums);
  }

  // The rest concerns fades, limits and totals, which only rules bring.

  staysUntil(): number {
    return Infinity;
  }

  protected hasRunOut(): boolean {
    return false;
  }

  protected firstDue(): number {
    return Infinity;
  }

  allow({ weight }: Claim): number {
    return weight;
  }

  resetTotal(): void {}

  release(): void {}

  saveAccounts(): AccountSave[] {
    return [];
  }

  /** Refuses any. */
  loadAccounts(field: string, saved: unknown): void {
    checkSavedList(field, saved, 0, String);
  }
}

function sizeLeft(memory: StoredMemory): number {
  return Math.abs(weightLeft(memory));
}

function addTo(sums: Map<Actor, number>, actor: Actor, amount: number): void {
  const sum = (sums.get(actor) ?? 0) + amount;
  if (sum === 0) sums.delete(actor);
  else sums.set(actor, sum);
}
