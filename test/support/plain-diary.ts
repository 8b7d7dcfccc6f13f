import { millionths, sum } from './plain-fade.js';

/** Cooldowns and quotas: a list of the first-hand events that counted, searched for each new one. */
export class PlainDiary {
  entries: any[] = [];

  constructor(public rules) {}

  /** The weight that an event may have, or null if it is to be ignored. */
  allow(event, weight) {
    const earlier = this.entries.filter(
      ({ actor, target }) => actor === event.actor && target === event.target,
    );
    const isCooling = ({ type, timestamp, cooldown }) =>
      type === event.type && cooldown && event.timestamp < timestamp + cooldown;
    if (earlier.some(isCooling)) return null;

    for (const name of this.rules.of(event.type).quotas ?? []) {
      const { period, count = Infinity, gain } = this.rules.data.quotas[name];
      const periodOf = ({ timestamp }) => Math.floor(timestamp / period);
      const uses = earlier.filter(({ quota }) => quota === name);
      const isBackdated = uses.some((use) => periodOf(use) > periodOf(event));
      const sameTime = uses.filter((use) => periodOf(use) === periodOf(event));
      if (count < Infinity && (isBackdated || sameTime.length >= count)) return null;
      if (gain === undefined || weight <= 0) continue;
      const left = millionths(gain) - sum(sameTime.map((use) => Math.max(0, use.weight)));
      if (isBackdated || left <= 0) return null;
      weight = Math.min(weight, left);
    }
    return weight;
  }

  note({ type, actor, target, timestamp, weight }, now) {
    const { cooldown, quotas } = this.rules.of(type);
    const entry = { actor, target, timestamp };
    if (cooldown) this.entries.push({ ...entry, type, cooldown, end: timestamp + cooldown });
    for (const quota of quotas ?? []) {
      const { period } = this.rules.data.quotas[quota];
      const periodOf = (time) => Math.floor(time / period);
      const uses = this.entries.filter(
        (use) => use.quota === quota && use.actor === actor && use.target === target,
      );
      if (uses.some((use) => periodOf(use.timestamp) > periodOf(timestamp))) continue;
      const end = (periodOf(Math.max(timestamp, now)) + 3) * period;
      for (const use of uses) use.end = end;
      this.entries.push({ ...entry, quota, weight, end });
    }
  }

  /** What has ended stays ended, if the clock is later set back. */
  dropEnded(now) {
    this.entries = this.entries.filter(({ end }) => now < end);
  }

  forgetActor(actor) {
    this.entries = this.entries.filter((entry) => entry.actor !== actor);
  }
}
