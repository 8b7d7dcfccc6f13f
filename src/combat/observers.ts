import { checkBoolean, checkList, checkName, checkObject } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { Tally, type CombatCounters } from './tally.js';

/** One observer, as a `MemoryTrackerSave` holds it. */
export interface ObserverSave {
  /** As it was given to `startObserving`. */
  readonly id: string;
  /** False once it has been stopped. */
  readonly observing: boolean;
  /** What it saw while it was observing. */
  readonly counters: CombatCounters;
}

interface Observer {
  readonly id: string;
  observing: boolean;
  readonly tally: Tally;
}

const MAX_OBSERVERS = 1000;

/** A tally for each enemy, fed only while that enemy is observing. */
export class Observers {
  readonly byId = new Map<string, Observer>();
  /** The same observers: an event can walk an array without allocating an iterator. */
  private readonly all: Observer[] = [];

  /**
   * Snapshots carry over from `previous`, so that one whose counters still match is reused.
   * `data` may be missing, since some stores drop an empty list.
   */
  static fromJSON(data: unknown = [], previous?: Observers): Observers | undefined {
    const observers = new Observers();
    checkList('save.observers', data, MAX_OBSERVERS, (field, item) => {
      const saved = checkObject(field, item, ['id', 'observing', 'counters']);
      const id = checkName(`${field}.id`, saved.id);
      if (observers.byId.has(id)) refuse(`${field}.id`, 'unique', id, true);
      const tally = Tally.fromJSON(`${field}.counters`, saved.counters);
      tally.snapshot = previous?.byId.get(id)?.tally.snapshot;
      observers.add({ id, observing: checkBoolean(`${field}.observing`, saved.observing), tally });
    });
    return observers.all.length > 0 ? observers : undefined;
  }

  start(id: string): void {
    const observer = this.byId.get(id);
    if (observer) observer.observing = true;
    else if (this.all.length < MAX_OBSERVERS) this.add({ id, observing: true, tally: new Tally() });
    else refuse('id', `one of the ${MAX_OBSERVERS} observers a combat can hold`, id, true);
  }

  stop(id: string): void {
    const observer = this.byId.get(id);
    if (observer) observer.observing = false;
  }

  playCard(isAttack: boolean, isSkill: boolean): void {
    for (const { observing, tally } of this.all) if (observing) tally.playCard(isAttack, isSkill);
  }

  gainBlock(): void {
    for (const { observing, tally } of this.all) if (observing) tally.gainBlock();
  }

  endTurn(): void {
    for (const { observing, tally } of this.all) {
      if (observing) tally.endTurn();
      else tally.openTurn();
    }
  }

  toJSON(): ObserverSave[] {
    return this.all.map(({ id, observing, tally }) => ({
      id,
      observing,
      counters: tally.toJSON(),
    }));
  }

  private add(observer: Observer): void {
    this.byId.set(observer.id, observer);
    this.all.push(observer);
  }
}
