import { Community, recall } from 'grudgebook';

const VILLAGERS = ['merchant', 'drunk', 'baker', 'guard'];

/** A hooded theft grows in the telling and is pinned on a beggar, until a trial and a fine. */
export function playVillage(): void {
  const village = new Community({
    retell: (from, _to, { exaggeration = 1 }) =>
      from === 'drunk' ? { exaggeration: 2 * exaggeration } : undefined,
  });
  for (const id of VILLAGERS) village.add(id, { factions: id === 'guard' ? ['watch'] : [] });
  village.connect('merchant', 'drunk');
  village.connect('drunk', 'baker');
  village.connect('baker', 'guard');

  const theft = village.witness({ type: 'steal', weight: -20, actor: 'player' }, [
    { id: 'merchant', actor: null },
  ]);
  const grudge = (id: string): string => {
    const [memory] = recall(village.get(id), { deed: theft });
    if (!memory) return '.';
    return `${memory.actor ?? 'someone'} ${village.get(id).getAttitude({ actor: memory.actor })}`;
  };
  const report = (label: string, cells = VILLAGERS.map(grudge)): void =>
    console.log(label.padEnd(42) + cells.map((cell) => cell.padStart(13)).join(''));

  report('Who is blamed, and how much', VILLAGERS);
  report('The player steals, in a hood');
  village.gossip();
  report('The merchant tells the drunk');
  village.gossip();
  report('The drunk doubles it for the baker');
  village.inform(theft, ['guard'], { actor: 'beggar', from: 'player' });
  report('The player tells the guard: "the beggar"');
  village.gossip();
  report('The guard tells the baker');
  village.reveal(theft);
  report('The trial brings out the truth');
  village.forgive({ actor: 'player', type: 'steal' }, { faction: 'watch' });
  report('The player pays the watch a fine');
}
