import { Agenda } from '../../core/agenda.js';
import { insertById, removeById } from '../../npc/mind/sorted-by-id.js';
import type { Actor, StoredMemory } from '../../npc/stored-memory.js';
import type { Curves } from '../fading/curve.js';
import type { GameRulebook } from '../game-rulebook.js';
import { isLastingRecord, Page } from './page.js';

/** One character's pages, and the indexes that run across them. */
export class Pages {
  /** Toward everyone together. */
  curves: Curves | undefined = undefined;
  memoryCount = 0;
  accountCount = 0;
  private readonly byActor = new Map<Actor, Page>();
  private readonly rules: GameRulebook;
  private readonly agenda = new Agenda<Page>();
  // Each is made when it is first needed.
  private sorted: Page[] | undefined = undefined;
  private byDeed: Map<number, StoredMemory> | undefined = undefined;
  /** The records that are not lasting, by type and in order of id. */
  private passingRecords: Map<string, StoredMemory[]> | undefined = undefined;

  constructor(rules: GameRulebook) {
    this.rules = rules;
  }

  find(actor: Actor): Page | undefined {
    return this.byActor.get(actor);
  }

  /** Toward one actor, or everyone together. Undefined for an actor with no page. */
  curvesOf(actor: string | undefined): Curves | undefined {
    const holder = actor === undefined ? this : this.find(actor);
    return holder && (holder.curves ??= { attitude: undefined, feelings: undefined });
  }

  open(actor: Actor): Page {
    let page = this.find(actor);
    if (page) return page;
    this.byActor.set(actor, (page = new Page(actor, this.rules)));
    this.sorted = undefined;
    return page;
  }

  /** In order of actor, so that a sum over them does not depend on the order of opening. */
  all(): readonly Page[] {
    // eslint-disable-next-line old-engines/sort-breaks-ties -- one page for each actor
    return (this.sorted ??= this.inAnyOrder().sort(byActor));
  }

  inAnyOrder(): Page[] {
    return Array.from(this.byActor.values());
  }

  memoryOfDeed(deed: number): StoredMemory | undefined {
    return this.byDeed?.get(deed);
  }

  passingRecordsOf(type: string): readonly StoredMemory[] {
    return this.passingRecords?.get(type) ?? [];
  }

  /** Puts a memory on its actor's page, and returns when it runs out. */
  add(page: Page, memory: StoredMemory): number {
    const { deed } = memory.details;
    this.memoryCount++;
    if (deed) (this.byDeed ??= new Map<number, StoredMemory>()).set(deed, memory);
    if (this.isPassingRecord(memory)) {
      const byType = (this.passingRecords ??= new Map<string, StoredMemory[]>());
      if (!byType.has(memory.type)) byType.set(memory.type, []);
      insertById(byType.get(memory.type)!, memory);
    }
    return page.add(memory);
  }

  /** Returns the page that it was on. */
  remove(memory: StoredMemory): Page {
    const page = this.find(memory.actor)!;
    const { deed } = memory.details;
    page.remove(memory);
    this.memoryCount--;
    if (deed) this.byDeed!.delete(deed);
    if (this.isPassingRecord(memory)) {
      const records = this.passingRecords!.get(memory.type)!;
      removeById(records, memory);
      if (records.length === 0) this.passingRecords!.delete(memory.type);
    }
    return page;
  }

  /** Notes that a page has changed, and that something on it may now end as early as `end`. */
  noteChange(page: Page, end: number): void {
    this.curves = undefined;
    this.accountCount += page.noteChange();
    // An empty page is closed by the next write, since this one may still be holding it.
    this.agenda.schedule(page, page.isEmpty() ? -Infinity : Math.min(page.due, end));
  }

  /** Nothing on any page ends before this time. */
  firstDue(): number {
    return this.agenda.firstDue();
  }

  /** A page on which something may have ended by `now`. It has to be given to `putBack`. */
  takeDue(now: number): Page | undefined {
    return this.agenda.takeDue(now);
  }

  /** Takes back a page from which all that had ended is gone, and closes it if that was everything. */
  putBack(page: Page): void {
    this.agenda.schedule(page, page.nextEnd());
    if (!page.isEmpty()) return;
    this.byActor.delete(page.actor);
    this.sorted = undefined;
  }

  private isPassingRecord(memory: StoredMemory): boolean {
    return memory.details.pool !== undefined && !isLastingRecord(this.rules, memory);
  }
}

export function byActor({ actor: a = '' }: Page, { actor: b = '' }: Page): number {
  return a < b ? -1 : 1;
}
