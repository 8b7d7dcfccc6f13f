import { clamp } from '../core/millionths.js';
import type { Mind } from '../npc/mind.js';
import { Agenda, type Standing } from './agenda.js';
import type { Ladder } from './ladder.js';
import type { Subject } from './subject.js';

/** A move between two bands, by their numbers. An empty name is none. */
export interface Move {
  readonly member: string;
  readonly actor: string;
  readonly from: number;
  readonly to: number;
}

/** Keeps every member's band, and reads only the minds that changed or may have faded over a line. */
export class Lookout {
  readonly subject: Subject;
  readonly ladder: Ladder;
  /** Sorted. The empty string is everyone together. */
  readonly actors: readonly string[];
  agenda = new Agenda();
  private readonly feeling: string | undefined;
  /** After a load, nothing is known of what has changed. */
  private mustReadAll = false;

  constructor(
    subject: Subject,
    ladder: Ladder,
    actors: readonly string[],
    feeling: string | undefined,
  ) {
    this.subject = subject;
    this.ladder = ladder;
    this.actors = actors;
    this.feeling = feeling;
    const now = subject.readTime();
    subject.takeChanges();
    for (const id of subject.ids()) {
      const mind = subject.mindOf(id)!;
      this.read(this.enrol(id, this.presentBands(mind, now)), mind, now, []);
    }
  }

  /** The moves since the last call, by member and then actor. */
  poll(): Move[] {
    const { subject, agenda } = this;
    const now = subject.readTime();
    const changed = subject.takeChanges();
    const due = agenda.takeDue(now);
    const moves: Move[] = [];
    const isAll = !changed || this.mustReadAll;
    if (!isAll && changed.length + due.length === 0) return moves;
    this.mustReadAll = false;
    const ids = isAll
      ? subject.ids().concat(Array.from(agenda.standings.keys()))
      : due.concat(changed);
    new Set(ids).forEach((id) => {
      const mind = subject.mindOf(id);
      if (!mind) agenda.standings.delete(id);
      else
        this.read(
          agenda.standings.get(id) ?? this.enrol(id, this.firstBands(mind)),
          mind,
          now,
          moves,
        );
    });
    // eslint-disable-next-line old-engines/sort-breaks-ties -- one move for each member and actor
    return moves.sort((a, b) =>
      a.member === b.member ? (a.actor < b.actor ? -1 : 1) : a.member < b.member ? -1 : 1,
    );
  }

  /** As of the last poll. Undefined for someone who was no member then, and is none now. */
  bandsOf(id: string): readonly number[] | undefined {
    const mind = this.subject.mindOf(id);
    return this.agenda.standings.get(id)?.bands ?? (mind && this.firstBands(mind));
  }

  /** Takes over saved bands. Where the save cannot say, a member starts from the band it is in. */
  load(saved: ReadonlyMap<string, readonly (number | undefined)[]>): void {
    const { subject } = this;
    const now = subject.readTime();
    this.agenda = new Agenda();
    this.mustReadAll = true;
    saved.forEach((bands, id) => {
      const mind = bands.includes(undefined) ? subject.mindOf(id) : undefined;
      const present = mind && this.presentBands(mind, now);
      this.enrol(
        id,
        bands.map((band, at) => band ?? present?.[at] ?? this.ladder.bandOf(0)),
      );
    });
  }

  private enrol(id: string, bands: number[]): Standing {
    const standing = { id, bands, checkedAt: -Infinity, due: Infinity };
    this.agenda.standings.set(id, standing);
    return standing;
  }

  private presentBands(mind: Mind, now: number): number[] {
    return this.actors.map((actor) => this.ladder.bandOf(this.regard(mind, actor, now)));
  }

  /** Those of a character with no memories. */
  private firstBands(mind: Mind): number[] {
    const start = this.feeling
      ? 0
      : clamp(mind.settings.baseline ?? mind.policy.baseline, mind.policy.min, mind.policy.max);
    return this.actors.map(() => this.ladder.bandOf(start));
  }

  private read(standing: Standing, mind: Mind, now: number, moves: Move[]): void {
    let due = Infinity;
    this.actors.forEach((actor, at) => {
      const from = standing.bands[at]!;
      const to = (standing.bands[at] = this.ladder.move(from, this.regard(mind, actor, now)));
      if (to !== from) moves.push({ member: standing.id, actor, from, to });
      due = Math.min(due, this.staysUntil(mind, actor, now, to));
    });
    this.agenda.schedule(standing, now, due);
  }

  private regard(mind: Mind, actor: string, now: number): number {
    return mind.regard(actor || undefined, now, this.feeling);
  }

  private staysUntil(mind: Mind, actor: string, now: number, band: number): number {
    const { feeling, ladder } = this;
    const { min, max, needsTime } = mind.policy;
    if (!needsTime) return Infinity;
    // An attitude that stops at a limit never leaves a band on that side.
    const low = !feeling && ladder.low(band) <= min ? -Infinity : ladder.low(band);
    const high = !feeling && ladder.high(band) > max ? Infinity : ladder.high(band);
    return mind.score.staysUntil!(mind, actor || undefined, now, feeling, low, high);
  }
}
