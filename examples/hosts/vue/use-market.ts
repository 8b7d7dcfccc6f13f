import { Community, explainAttitude, MemoryTracker, NpcMemory, NpcRules } from 'grudgebook';
import { computed, reactive, ref } from 'vue';

// Time is in days.
const rules = new NpcRules({
  defaults: { fade: { halfLife: 2 } },
  types: { steal: { weight: -16 }, gift: { weight: 4 } },
});

export function useMarket() {
  // The clock reads a ref, so whatever depends on a fade is recomputed when the day changes.
  const day = ref(0);
  const clock = () => day.value;
  const tracker = reactive(new MemoryTracker());
  const hermit = reactive(new NpcMemory({ rules, clock }));
  const town = reactive(new Community({ rules, clock }));
  town.add('merchant');
  town.add('guard');
  town.connect('merchant', 'guard');

  const isAggressive = computed(() => tracker.getMemory().favoursAttack());
  const hermitAttitude = computed(() => hermit.getAttitude());
  const guardAttitude = computed(() => town.get('guard').getAttitude({ actor: 'player' }));
  const tooltip = computed(() => explainAttitude(hermit).reasons);

  return { day, tracker, hermit, town, isAggressive, hermitAttitude, guardAttitude, tooltip };
}
