import { millionths, PlainNpc, rounded } from './plain-npc.js';

/** The slow, obvious Community: every round offers every deed over every tie. */
export class PlainCommunity {
  members = new Map<string, PlainNpc>();
  /** "from to" gives the trust. */
  ties = new Map<string, number>();
  deeds: any[] = [];
  nextId = 1;

  constructor(
    public rules,
    public maxDeeds,
    public willTell,
  ) {}

  add(id, options) {
    this.members.set(id, new PlainNpc(options, this.rules));
  }

  remove(id) {
    this.members.delete(id);
    for (const key of this.ties.keys()) if (key.split(' ').includes(id)) this.ties.delete(key);
    for (const deed of this.deeds) deed.had.delete(id);
  }

  witness(event, witnesses, now) {
    const original = {
      ...new PlainNpc({}, this.rules).resolve(event, now),
      deed: this.nextId++,
      hops: 0,
    };
    const deed = { id: original.deed, original, had: new Map() };
    this.deeds.push(deed);
    if (this.deeds.length > this.maxDeeds) {
      const dropped = this.deeds.shift();
      for (const member of this.members.values()) member.release(dropped.id);
    }
    for (const id of new Set<string>(witnesses)) {
      const member = this.members.get(id);
      deed.had.set(id, Infinity);
      const weight = member.appraise(original);
      if (weight !== null) member.learn({ ...original, weight, credence: 1 }, now);
    }
    return deed.id;
  }

  gossip(now) {
    return this.round(
      [...this.ties].map(([key, trust]) => [...key.split(' '), trust]),
      now,
    );
  }

  tell(from, to, now) {
    return this.round([[from, to, this.ties.get(`${from} ${to}`) ?? 1]], now);
  }

  round(ties, now) {
    const known = new Map([...this.members].map(([id, member]) => [id, member.live(now)]));
    const taken = [];
    for (const deed of [...this.deeds].sort(
      (a, b) => a.original.timestamp - b.original.timestamp,
    )) {
      for (const to of [...this.members.keys()].sort()) {
        if (to === deed.original.actor) continue;
        const listener = this.members.get(to);
        const {
          retention = 0.5,
          lossPerHop = 0,
          maxHops = 3,
        } = listener.rule(deed.original.type).hearsay ?? {};
        const appraisal = listener.appraise(deed.original) ?? 0;
        const copies = ties
          .filter((tie) => tie[1] === to)
          .flatMap(([toldBy, , trust]) => {
            const told = known.get(toldBy).find((memory) => memory.deed === deed.id);
            if (!told || told.hops >= maxHops || !this.willTell(toldBy, to, deed.id)) return [];
            const hops = told.hops + 1;
            const credence = told.credence * trust * retention;
            const size = Math.max(
              0,
              Math.abs(rounded(appraisal * credence)) - millionths(lossPerHop) * hops,
            );
            return [
              { ...deed.original, weight: Math.sign(appraisal) * size, hops, toldBy, credence },
            ];
          })
          .sort(
            (a, b) =>
              Math.abs(b.weight) - Math.abs(a.weight) ||
              a.hops - b.hops ||
              (a.toldBy < b.toldBy ? -1 : 1),
          );
        const had = deed.had.get(to) ?? 0;
        if (copies.length === 0 || Math.abs(copies[0].weight) <= Math.abs(had)) continue;
        deed.had.set(to, copies[0].weight);
        listener.drop(listener.all.find((memory) => memory.deed === deed.id));
        if (listener.learn(copies[0], now, had))
          taken.push({ from: copies[0].toldBy, to, deed: deed.id });
      }
    }
    return taken;
  }

  retract(id, now) {
    if (!this.deeds.some((deed) => deed.id === id)) return false;
    this.deeds = this.deeds.filter((deed) => deed.id !== id);
    for (const member of this.members.values()) member.retract(id, now);
    return true;
  }
}
