/** Marks a tie that runs only the other way, so that removing a member can find it. */
const INCOMING_ONLY = -1;

/** Who talks to whom, and how far each listener trusts each teller. Members are only ids here. */
export class Ties {
  /** For each member, everyone it has a tie with in either direction. */
  private readonly neighbours = new Map<string, Map<string, number>>();

  /** Adds the tie along which `from` tells `to`, or changes its trust. */
  connect(from: string, to: string, trust: number): void {
    this.neighboursOf(from).set(to, trust);
    const back = this.neighboursOf(to);
    if (!back.has(from)) back.set(from, INCOMING_ONLY);
  }

  /** Returns whether there was such a tie. The tie back is left alone. */
  disconnect(from: string, to: string): boolean {
    if (this.trust(from, to) === undefined) return false;
    if (this.trust(to, from) === undefined) {
      this.neighboursOf(from).delete(to);
      this.neighboursOf(to).delete(from);
    } else {
      this.neighboursOf(from).set(to, INCOMING_ONLY);
    }
    return true;
  }

  /** Undefined when `from` has no tie to `to`. */
  trust(from: string, to: string): number | undefined {
    const trust = this.neighbours.get(from)?.get(to);
    return trust === INCOMING_ONLY ? undefined : trust;
  }

  /** Everyone that `from` tells, each with its trust, in no fixed order. */
  listeners(from: string): [to: string, trust: number][] {
    return [...(this.neighbours.get(from) ?? [])].filter(([, trust]) => trust !== INCOMING_ONLY);
  }

  /** Removes every tie to and from a member. */
  isolate(id: string): void {
    for (const other of this.neighboursOf(id).keys()) this.neighboursOf(other).delete(id);
    this.neighbours.delete(id);
  }

  private neighboursOf(id: string): Map<string, number> {
    let neighbours = this.neighbours.get(id);
    if (!neighbours) this.neighbours.set(id, (neighbours = new Map<string, number>()));
    return neighbours;
  }
}
