import { Heap } from '../core/heap.js';

/** One member's bands, and the times between which they hold unless its mind changes. */
export interface Standing {
  readonly id: string;
  /** By actor. */
  readonly bands: number[];
  checkedAt: number;
  due: number;
}

interface Appointment {
  readonly id: string;
  readonly due: number;
}

/** Every member's standing, and who has to be looked at again by when. */
export class Agenda {
  readonly standings = new Map<string, Standing>();
  /** One that is no longer its member's `due` is skipped when it comes up. */
  private appointments = createAppointments();
  private latestCheck = -Infinity;

  /** Notes that a member was read at `now`, and that no band of its can change before `due`. */
  schedule(standing: Standing, now: number, due: number): void {
    standing.checkedAt = now;
    this.latestCheck = Math.max(this.latestCheck, now);
    if (due === standing.due) return;
    standing.due = due;
    if (due < Infinity) this.appointments.push({ id: standing.id, due });
    if (this.appointments.size <= 2 * this.standings.size + 16) return;
    this.appointments = createAppointments();
    this.standings.forEach(({ id, due }) => due < Infinity && this.appointments.push({ id, due }));
  }

  /** The members whose time has come, and those last read at a later time than `now`. */
  takeDue(now: number): string[] {
    const { appointments, standings } = this;
    const ids: string[] = [];
    for (let next = appointments.peek(); next && next.due <= now; next = appointments.peek()) {
      appointments.pop();
      const standing = standings.get(next.id);
      if (standing?.due !== next.due) continue;
      standing.due = Infinity;
      ids.push(next.id);
    }
    if (now < this.latestCheck) {
      standings.forEach(({ id, checkedAt }) => checkedAt > now && ids.push(id));
      this.latestCheck = now;
    }
    return ids;
  }
}

function createAppointments(): Heap<Appointment> {
  return new Heap((a, b) => a.due - b.due);
}
