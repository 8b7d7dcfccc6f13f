import { MemoryTracker, NpcMemory, NpcRules } from 'grudgebook';

// Time is in seconds.
const rules = new NpcRules({ types: { steal: { weight: -16, fade: { halfLife: 10 } } } });

// Outside every scene, so that neither the time nor the memories restart with one.
export const playthrough = {
  seconds: 0,
  tracker: new MemoryTracker(),
  merchant: new NpcMemory({ rules, clock: (): number => playthrough.seconds }),
};

export const save = () => localStorage.setItem('market', JSON.stringify(playthrough));

export function load() {
  const saved = JSON.parse(localStorage.getItem('market') ?? 'null');
  if (!saved) return;
  playthrough.seconds = saved.seconds; // first, since loading may read the clock
  playthrough.tracker.restore(saved.tracker);
  playthrough.merchant.restore(saved.merchant);
}
