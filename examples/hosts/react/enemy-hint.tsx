import type { MemoryTracker, PlayerMemory } from 'grudgebook';
import { useCallback, useSyncExternalStore } from 'react';

export function usePlayerMemory(tracker: MemoryTracker): PlayerMemory {
  const subscribe = useCallback((notify: () => void) => tracker.subscribe(notify), [tracker]);
  const read = () => tracker.getMemory();
  return useSyncExternalStore(subscribe, read, read);
}

export function EnemyHint({ tracker }: { tracker: MemoryTracker }) {
  const memory = usePlayerMemory(tracker);
  return <p>{memory.favoursAttack() ? 'The boss raises its shield' : 'The boss watches'}</p>;
}
